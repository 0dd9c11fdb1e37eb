//! Reads the manager's lines on a thread of its own, so that `END` is seen during a search.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use crate::disk;

/// How far the thread reads ahead, which is enough to see an `END` behind a few more commands.
const LINES_AHEAD: usize = 64;
/// A script sends `END` together with its last command, and still wants the answer. An `END` that
/// comes within this time of a command is taken for such a one.
const SAME_BATCH: Duration = Duration::from_millis(50);
/// The longest that a search may keep such an `END` waiting.
const GRACE: Duration = Duration::from_secs(1);

pub(super) struct Input {
    lines: Receiver<io::Result<String>>,
    /// When `END` was read.
    end: Arc<OnceLock<Instant>>,
}

impl Input {
    pub(super) fn new(mut source: impl BufRead + Send + 'static) -> io::Result<Self> {
        let ((sender, lines), end) = (mpsc::sync_channel(LINES_AHEAD), Arc::new(OnceLock::new()));
        let seen = Arc::clone(&end);
        thread::Builder::new().spawn(move || {
            while let Some(line) = disk::read_line(&mut source).transpose() {
                if line.as_ref().is_ok_and(|line| line.trim().eq_ignore_ascii_case("END")) {
                    seen.get_or_init(Instant::now);
                    return;
                }
                if sender.send(line).is_err() {
                    return;
                }
            }
        })?;
        Ok(Self { lines, end })
    }

    /// `None` after `END`, or at the end of the input.
    pub(super) fn line(&self) -> io::Result<Option<String>> {
        self.lines.recv().ok().transpose()
    }

    /// Whether `END` has come while a command that `started` then was being carried out.
    pub(super) fn has_interrupted(&self, started: Instant) -> bool {
        self.end.get().is_some_and(|&end| end > started + SAME_BATCH)
    }

    /// Whether a search for a command that `started` then must give way to `END`.
    pub(super) fn must_stop(&self, started: Instant) -> bool {
        self.has_interrupted(started) || self.end.get().is_some() && started.elapsed() > GRACE
    }
}
