//! Reads the manager's lines on a thread of its own, so that a search can be stopped.

use std::io::{self, BufRead};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use crate::disk;

/// How far the thread reads ahead. On undo, Yixin-Board sends the stones twice before its `YXSTOP`.
const LINES_AHEAD: usize = 1024;
/// A script sends `END` together with its last command, and still wants the answer. An `END` or a `START` that
/// comes within this time of a command is taken for such a one.
const SAME_BATCH: Duration = Duration::from_millis(50);
/// The longest that a search may keep such an `END` waiting.
const GRACE: Duration = Duration::from_secs(1);

pub(super) struct Input {
    lines: Receiver<io::Result<String>>,
    ahead: Arc<Ahead>,
}

/// What the thread has seen among the lines that are not taken yet.
#[derive(Default)]
struct Ahead {
    /// When `END` was read.
    end: OnceLock<Instant>,
    /// When the latest `START` was.
    start: Mutex<Option<Instant>>,
    stops: AtomicUsize,
}

impl Input {
    pub(super) fn new(mut source: impl BufRead + Send + 'static) -> io::Result<Self> {
        let ((sender, lines), ahead) = (mpsc::sync_channel(LINES_AHEAD), Arc::<Ahead>::default());
        let seen = Arc::clone(&ahead);
        thread::Builder::new().spawn(move || {
            while let Some(line) = disk::read_line(&mut source).transpose() {
                if is(&line, "END") {
                    seen.end.get_or_init(Instant::now);
                    return;
                }
                if is(&line, "START")
                    && let Ok(mut start) = seen.start.lock()
                {
                    *start = Some(Instant::now());
                }
                seen.stops.fetch_add(is(&line, "YXSTOP").into(), Ordering::Relaxed);
                if sender.send(line).is_err() {
                    return;
                }
            }
        })?;
        Ok(Self { lines, ahead })
    }

    /// `None` after `END`, or at the end of the input.
    pub(super) fn line(&self) -> io::Result<Option<String>> {
        let line = self.lines.recv().ok();
        let is_stop = line.as_ref().is_some_and(|line| is(line, "YXSTOP"));
        self.ahead.stops.fetch_sub(is_stop.into(), Ordering::Relaxed);
        line.transpose()
    }

    /// Whether `END` has come while a command that `started` then was being carried out.
    pub(super) fn has_interrupted(&self, started: Instant) -> bool {
        self.ahead.end.get().is_some_and(|&end| end > started + SAME_BATCH)
    }

    /// Whether a search for a command that `started` then must give way to `END`, `YXSTOP` or a new game.
    pub(super) fn must_stop(&self, started: Instant) -> bool {
        let start = self.ahead.start.lock().ok().and_then(|start| *start);
        start.is_some_and(|start| start > started + SAME_BATCH)
            || self.ahead.stops.load(Ordering::Relaxed) > 0
            || self.has_interrupted(started)
            || self.ahead.end.get().is_some() && started.elapsed() > GRACE
    }
}

fn is(line: &io::Result<String>, command: &str) -> bool {
    line.as_ref().is_ok_and(|line| super::first_word(line).0.eq_ignore_ascii_case(command))
}
