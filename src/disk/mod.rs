//! Careful file handling: bounded reads, locks, and replacement that a crash cannot tear.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use crate::platform;

pub(crate) const MIB: u64 = 1 << 20;

/// `path` with `.suffix` added to its name.
pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}

/// The file that `path` leads to through any symlinks, whether or not it exists yet.
pub(crate) fn follow_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    // The bound ends a loop of links; opening the result then names the fault.
    std::iter::successors(Some(path.to_owned()), follow).take(64).last().unwrap_or_default()
}

/// Opens a regular file to read. Anything else, such as a pipe, might never answer.
pub(crate) fn open(path: &Path) -> io::Result<File> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    File::open(path)
}

/// The bytes of a regular file of at most `limit` bytes, or `None` if there is no such file.
pub(crate) fn read(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let Some(file) = unless_missing(open(path))? else { return Ok(None) };
    let size = file.metadata()?.len();
    check_size(size, limit)?;
    let mut bytes = Vec::with_capacity(size as usize + 1);
    let length = file.take(limit + 1).read_to_end(&mut bytes)?;
    check_size(length as u64, limit)?;
    Ok(Some(bytes))
}

pub(crate) fn check_size(length: u64, limit: u64) -> io::Result<()> {
    if length > limit {
        let cause = format!("it is too large (over {} MiB)", limit / MIB);
        return Err(io::Error::new(ErrorKind::FileTooLarge, cause));
    }
    Ok(())
}

/// Fails on a file that exists and may not be written, which a rename would replace regardless.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    let Some(metadata) = unless_missing(fs::metadata(path))? else { return Ok(()) };
    if metadata.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    File::options().write(true).open(path).map(drop)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    unless_missing(fs::remove_file(path)).map(drop)
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        result => result.map(Some),
    }
}

/// What a write must outlive.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Survives {
    /// The end of the process, which needs no wait for the disk.
    Kill,
    PowerCut,
}

/// The sole right to write one file and the files beside it, until dropped.
pub(crate) struct Lock {
    guarded: PathBuf,
    _held: File,
}

impl Lock {
    /// Locks `path`, waiting at most `patience` for another holder.
    pub(crate) fn take(path: &Path, patience: Duration) -> io::Result<Self> {
        // A lock follows the file and not its name, so it needs a file that is never replaced.
        let lock_path = beside(path, "lock");
        let started = Instant::now();
        loop {
            let error = match open_lock(&lock_path).map(|file| (file.try_lock(), file)) {
                Ok((Ok(()), file)) => return Ok(Self { guarded: path.to_owned(), _held: file }),
                Ok((Err(TryLockError::WouldBlock), _)) => {
                    format!("another program holds the lock {}", lock_path.display())
                }
                Ok((Err(TryLockError::Error(error)), _)) | Err(error) => {
                    return Err(naming(&lock_path)(error));
                }
            };
            if started.elapsed() >= patience {
                return Err(io::Error::new(ErrorKind::TimedOut, error));
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Makes `bytes` the whole of `path` in one step, or fails and leaves it as it was.
    pub(crate) fn replace(&self, path: &Path, bytes: &[u8], survives: Survives) -> io::Result<()> {
        check_writable(path)?;
        // One fixed name, safe under the lock, so that kills cannot pile up temporary files.
        let temporary = beside(&self.guarded, "tmp");
        remove(&temporary).map_err(naming(&temporary))?;
        let write = || {
            let mut file = File::create_new(&temporary).map_err(naming(&temporary))?;
            // A new companion or backup is as private as the file that it belongs to.
            if let Ok(model) = fs::metadata(path).or_else(|_| fs::metadata(&self.guarded)) {
                platform::copy_owner(&model, &file);
                file.set_permissions(model.permissions())?;
            }
            file.write_all(bytes)?;
            if survives == Survives::PowerCut {
                platform::sync(&file)?;
            }
            fs::rename(&temporary, path)
        };
        write().inspect_err(|_| drop(fs::remove_file(&temporary)))?;
        if let (Survives::PowerCut, Some(folder)) = (survives, path.parent()) {
            // The rename has happened, so to fail now would make the caller repeat its change.
            let _ = File::open(folder).and_then(|folder| platform::sync(&folder));
        }
        Ok(())
    }

    /// Keeps `bytes`, the contents of `path`, in a numbered backup, and returns the backup's path.
    pub(crate) fn back_up(&self, path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
        // A save that is tried again finds its earlier backup and makes no second one.
        let same = |backup: &Path| {
            read(backup, bytes.len() as u64).is_ok_and(|found| found.as_deref() == Some(bytes))
        };
        let backup = backup_path(path, same);
        self.replace(&backup, bytes, Survives::PowerCut)?;
        Ok(backup)
    }

    /// Moves `path` out of the way to a numbered backup, and returns the backup's path.
    pub(crate) fn set_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let backup = backup_path(path, |_| false);
        fs::rename(path, &backup)?;
        Ok(backup)
    }
}

fn open_lock(path: &Path) -> io::Result<File> {
    // Windows cannot lock a file that is open only for appending.
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
    file.inspect(|file| platform::let_everyone_read(path, file))
        // Another user's lock file serves as well when it is only readable.
        .or_else(|error| File::open(path).map_err(|_| error))
}

/// For an error that is about another file than the one that the caller will name.
fn naming(path: &Path) -> impl FnOnce(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

/// The first of `path.1.bak`, `path.2.bak` and so on that is free or `reusable`.
fn backup_path(path: &Path, reusable: impl Fn(&Path) -> bool) -> PathBuf {
    (1..u64::MAX)
        .map(|number| beside(path, &format!("{number}.bak")))
        .find(|backup| fs::symlink_metadata(backup).is_err() || reusable(backup))
        .unwrap_or_default()
}
