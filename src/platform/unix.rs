//! Signals, job control, hang-ups, locks, file modes and syncing on Unix.

use std::ffi::OsString;
use std::fs::{self, DirBuilder, File, Metadata, Permissions};
use std::io;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::{process, termios};
use signal_hook::consts::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH, SIGXFSZ,
};

use super::Signal;

/// The signals that would otherwise leave the terminal in raw mode.
pub(crate) struct Signals(signal_hook::iterator::Signals);

impl Signals {
    pub(crate) fn catch() -> io::Result<Self> {
        // A key meant for the shell must not stop us in the background while we are ending.
        signal_hook::flag::register(SIGTTIN, Arc::default())?;
        let caught = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH];
        signal_hook::iterator::Signals::new(caught).map(Self)
    }

    /// Hands each signal to `receive`, for as long as the process lives.
    pub(crate) fn forward(mut self, mut receive: impl FnMut(Signal)) {
        for number in self.0.forever() {
            receive(match number {
                SIGTSTP => Signal::Suspend,
                SIGCONT => Signal::Resume,
                SIGWINCH => Signal::Resize,
                _ => ending(number),
            });
        }
    }
}

/// Shells report a death by signal as 128 plus its number.
fn ending(number: i32) -> Signal {
    Signal::End(u8::try_from(128 + number).unwrap_or(u8::MAX))
}

/// Sleeps until the terminal is closed, which may bring no SIGHUP. `None` if that cannot be watched.
pub(crate) fn wait_for_hang_up() -> Option<Signal> {
    // Standard input may be the pipe that a record came through.
    let stdout = io::stdout();
    // Keys do not wake it. Linux reports a hang-up unasked, but macOS watches only what is asked for.
    let mut watched = [PollFd::new(&stdout, PollFlags::HUP)];
    retry_on_intr(|| poll(&mut watched, None)).ok()?;
    let [terminal] = watched;
    terminal.revents().intersects(PollFlags::HUP | PollFlags::ERR).then(|| ending(SIGHUP))
}

/// Whether there is a shell to continue us: one with job control gives each job a group of its own.
pub(crate) fn has_job_control() -> bool {
    process::getsid(None) != Ok(process::getpgrp())
}

/// To set the terminal's mode from the background would stop the process.
pub(crate) fn is_in_foreground() -> bool {
    !termios::tcgetpgrp(io::stdout()).is_ok_and(|group| group != process::getpgrp())
}

/// Stops as Ctrl-Z would.
pub(crate) fn stop_job() {
    // Ctrl-Z stops the whole foreground job: the shell may be waiting for a script that started us.
    let _ = if termios::tcgetpgrp(io::stdout()) == Ok(process::getpgrp()) {
        process::kill_current_process_group(process::Signal::STOP)
    } else {
        process::kill_process(process::getpid(), process::Signal::STOP)
    };
}

/// Makes a write past `ulimit -f` an error that can be reported, where it would be fatal.
pub(crate) fn survive_file_size_limit() {
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}

/// Gives `file` the group and the owner of `model`, as far as this user may.
pub(crate) fn copy_owner(model: &Metadata, file: &File) {
    let _ = fchown(file, None, Some(model.gid()));
    let _ = fchown(file, Some(model.uid()), None);
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// Lets everyone read the lock `file` at `path` whatever the umask, and those write it who may
/// write the `guarded` file: on NFS only a file that is open for writing can be locked.
pub(crate) fn share_lock(path: &Path, file: &File, guarded: &Path) {
    let (Ok(named), Ok(lock)) = (fs::symlink_metadata(path), file.metadata()) else { return };
    // Never through a link, which might lead to something private.
    if named.ino() != lock.ino() || !named.is_file() || lock.nlink() > 1 || lock.len() > 0 {
        return;
    }
    let mut mode = lock.mode() | 0o444;
    if let Ok(model) = fs::metadata(guarded) {
        if model.gid() != lock.gid() {
            let _ = fchown(file, None, Some(model.gid()));
        }
        mode |= model.mode() & 0o222;
    }
    if mode != lock.mode() {
        let _ = file.set_permissions(Permissions::from_mode(mode));
    }
}

/// Makes a folder that only its owner may enter, or closes one that is there already.
pub(crate) fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)?;
    let mode = fs::metadata(path)?.mode();
    if mode & 0o077 != 0 {
        let _ = fs::set_permissions(path, Permissions::from_mode(mode & 0o700));
    }
    Ok(())
}

/// Lets only its owner read a file, where the file system has such modes.
pub(crate) fn make_private(path: &Path) {
    let _ = fs::set_permissions(path, Permissions::from_mode(0o600));
}

/// A path need not be Unicode.
pub(crate) fn path_to_bytes(path: &Path) -> Vec<u8> {
    path.as_os_str().as_bytes().to_vec()
}

pub(crate) fn path_from_bytes(bytes: Vec<u8>) -> PathBuf {
    OsString::from_vec(bytes).into()
}

/// On macOS `sync_all` is `F_FULLFSYNC`, which a network share refuses. It does know `fsync`.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| match Errno::from_io_error(&error) {
        Some(Errno::NOTSUP | Errno::INVAL | Errno::NOTTY) => Ok(rustix::fs::fsync(file)?),
        _ => Err(error),
    })
}
