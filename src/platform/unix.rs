//! Signals, job control, hang-ups and file owners on Unix.

use std::fs::{File, Metadata};
use std::io;
use std::os::unix::fs::{MetadataExt, fchown};
use std::sync::Arc;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::{process, termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

use super::Signal;

/// The signals that would otherwise leave the terminal in raw mode.
pub(crate) struct Signals(signal_hook::iterator::Signals);

impl Signals {
    pub(crate) fn catch() -> io::Result<Self> {
        let caught = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT];
        signal_hook::iterator::Signals::new(caught).map(Self)
    }

    /// Hands each signal to `receive`, for as long as the process lives.
    pub(crate) fn forward(mut self, mut receive: impl FnMut(Signal)) {
        for number in self.0.forever() {
            receive(match number {
                SIGTSTP => Signal::Suspend,
                SIGCONT => Signal::Resume,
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
    let stdin = io::stdin();
    // With no events requested, keys do not wake it.
    let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
    retry_on_intr(|| poll(&mut watched, None)).ok()?;
    let [terminal] = watched;
    terminal.revents().intersects(PollFlags::HUP | PollFlags::ERR).then(|| ending(SIGHUP))
}

/// Stops as Ctrl-Z would, and returns whether a [`Signal::Resume`] is to follow.
pub(crate) fn stop_job() -> bool {
    // Ctrl-Z stops the whole foreground job: the shell may be waiting for a script that started us.
    if termios::tcgetpgrp(io::stdin()) == Ok(process::getpgrp()) {
        process::kill_current_process_group(process::Signal::STOP).is_ok()
    } else {
        process::kill_process(process::getpid(), process::Signal::STOP).is_ok()
    }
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
