//! The full screen's use of the stored files: what to read again, and what to say once the screen is gone.

use std::time::Duration;

use crate::report::report;
use crate::session::{History, Ledger, Notice, SolvedStore, Stamp};
use crate::tui::Settings;
use crate::tui::app::{App, Event};

/// Short, because keys wait meanwhile; what is not saved now is tried again later.
const LOCK_PATIENCE: Duration = Duration::from_millis(300);

pub(super) struct Storage {
    pub ledger: Ledger,
    solved: Option<SolvedStore>,
    has_unsaved_puzzles: bool,
    /// The history as it was when last read.
    stamp: Stamp,
    /// Notices that the app has not had yet, besides the ledger's.
    waiting: Vec<Notice>,
    /// Notes name a file to look at, so they are repeated on the way out.
    farewell: Vec<String>,
}

impl Storage {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            ledger: Ledger::new(settings.folders.as_ref(), LOCK_PATIENCE),
            solved: settings.folders.as_ref().map(|folders| SolvedStore::new(&folders.data)),
            has_unsaved_puzzles: false,
            stamp: None,
            waiting: Vec::new(),
            farewell: Vec::new(),
        }
    }

    /// The history, unless it is as it was when last asked for.
    pub(super) fn changed_history(&mut self) -> Option<History> {
        let stamp = self.ledger.history_stamp();
        if stamp == self.stamp {
            return None;
        }
        self.stamp = stamp;
        let unreadable = |error| History::new(Vec::new(), vec![format!("{error:#}")]);
        Some(self.ledger.history().unwrap_or_else(unreadable))
    }

    pub(super) fn save_series(&mut self, app: &mut App) {
        if let Some(session) = app.model.take_unsaved() {
            self.ledger.save_series(session);
        }
    }

    pub(super) fn sync_solved(&mut self, app: &mut App) {
        let Some(store) = &self.solved else { return };
        let mut notes = Vec::new();
        let synced = store.sync(&app.model.solved, LOCK_PATIENCE, &mut notes);
        self.waiting.extend(notes.into_iter().map(Notice::Note));
        self.has_unsaved_puzzles = synced.is_err();
        match synced {
            Ok(solved) => app.update(Event::Solved(solved)),
            Err(error) => self.waiting.push(Notice::Failure(format!("{error:#}"))),
        }
    }

    pub(super) fn retry_solved(&mut self, app: &mut App) {
        if self.has_unsaved_puzzles {
            self.sync_solved(app);
        }
    }

    /// Shows the new notices, and returns how many there were.
    pub(super) fn pass_notices(&mut self, app: &mut App) -> usize {
        self.waiting.extend(self.ledger.take_notices());
        let count = self.waiting.len();
        for notice in self.waiting.drain(..) {
            app.update(Event::Notice(notice.to_string()));
            if let Notice::Note(note) = notice
                && !self.farewell.contains(&note)
            {
                self.farewell.push(note);
            }
        }
        count
    }

    /// Saves what is left, and fails if a win is still unsaved.
    pub(super) fn close(self) -> anyhow::Result<()> {
        self.farewell.iter().for_each(report);
        self.waiting.iter().for_each(report);
        self.ledger.close(report)
    }
}
