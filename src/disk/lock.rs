//! The lock on a stored file, and what its holder may do: replace it and keep backups.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::{beside, check_writable, read, step};
use crate::platform;

const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// The sole right to write one file and the files beside it, until dropped.
pub(crate) struct Lock {
    guarded: PathBuf,
    _held: File,
}

impl Lock {
    /// Locks `path`, waiting at most `patience` for another holder.
    pub(crate) fn take(path: &Path, patience: Duration) -> io::Result<Self> {
        // A lock follows the file and not its name, so it needs a file that is never replaced or
        // removed. Otherwise two programs could hold a lock each.
        let lock_path = beside(path, "lock");
        let file = open_lock(&lock_path, path).map_err(naming(&lock_path))?;
        let started = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self { guarded: path.to_owned(), _held: file }),
                Err(TryLockError::Error(error)) => return Err(naming(&lock_path)(error)),
                Err(TryLockError::WouldBlock) if started.elapsed() >= patience => {
                    return Err(io::Error::new(
                        ErrorKind::TimedOut,
                        "another program holds the lock",
                    ));
                }
                Err(TryLockError::WouldBlock) => thread::sleep(POLL_INTERVAL),
            }
        }
    }

    /// Writes `bytes` to `staged`, a new file that is to take the place of `path`.
    pub(crate) fn stage(&self, staged: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // A new companion or backup is as private as the file that it belongs to.
        let model = fs::metadata(path).or_else(|_| fs::metadata(&self.guarded)).ok();
        let file = step::create(staged, model).map_err(naming(staged))?;
        step::write(&file, bytes)?;
        step::sync(&file)
    }

    /// Makes `bytes` the whole of `path` in one step, or fails and leaves it as it was.
    pub(crate) fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        check_writable(path)?;
        // One fixed name, safe under the lock, so that kills cannot pile up temporary files.
        let temporary = beside(&self.guarded, "tmp");
        step::remove(&temporary).map_err(naming(&temporary))?;
        let staged = self.stage(&temporary, path, bytes);
        if let Err(error) = staged.and_then(|()| step::rename(&temporary, path)) {
            let _ = step::remove(&temporary);
            return Err(error);
        }
        step::sync_folder_of(path);
        Ok(())
    }

    /// Keeps `bytes`, the contents of `path`, in a numbered backup, and returns the backup's path.
    pub(crate) fn back_up(&self, path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
        // A save that is tried again finds its earlier backup and makes no second one.
        let same = |backup: &Path| {
            read(backup, bytes.len() as u64).is_ok_and(|found| found.as_deref() == Some(bytes))
        };
        let backup = backup_path(path, same);
        self.replace(&backup, bytes)?;
        Ok(backup)
    }

    /// Moves `path` out of the way to a numbered backup, and returns the backup's path.
    pub(crate) fn set_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let backup = free_backup_path(path);
        step::rename(path, &backup)?;
        Ok(backup)
    }
}

fn open_lock(path: &Path, guarded: &Path) -> io::Result<File> {
    // Windows cannot lock a file that is open only for appending.
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
    file.inspect(|file| platform::share_lock(path, file, guarded))
        // On a local disk another user's lock file serves as well when it is only readable.
        .or_else(|error| File::open(path).map_err(|_| error))
}

/// For an error that is about another file than the one that the caller will name.
fn naming(path: &Path) -> impl FnOnce(io::Error) -> io::Error {
    let name = path.file_name().unwrap_or_default().display();
    move |error| io::Error::new(error.kind(), format!("{error}, for {name}"))
}

pub(crate) fn free_backup_path(path: &Path) -> PathBuf {
    backup_path(path, |_| false)
}

/// The first of `path.1.bak`, `path.2.bak` and so on that is free or `reusable`.
fn backup_path(path: &Path, reusable: impl Fn(&Path) -> bool) -> PathBuf {
    (1..u64::MAX)
        .map(|number| beside(path, &format!("{number}.bak")))
        .find(|backup| fs::symlink_metadata(backup).is_err() || reusable(backup))
        .unwrap_or_default()
}
