//! What outlives the process, the scores, the saved game and the history, and what to tell the players of them.

use std::collections::HashSet;
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::saved_game_store::SavedGameStore;
use super::{History, HistoryStore, PastGame, Session};
use crate::report::report;
use crate::scores::{self, ScoreStore, Standings};

/// Short, because keys wait meanwhile; what is not saved now is tried again later.
const LOCK_PATIENCE: Duration = Duration::from_millis(300);

const REPEAT: &str = "this game has already ended once, so it is not counted again";

pub(crate) struct Ledger {
    /// `None` if the user has no state folder.
    games: Option<SavedGameStore>,
    scores: ScoreStore,
    /// `None` if the user has no data folder.
    history: Option<HistoryStore>,
    /// The history's file as it was when last read.
    stamp: Option<(u64, SystemTime)>,
    history_has_failed: bool,
    /// A failure to save the game is told once, and not again with every move.
    is_failing: bool,
    notices: Vec<String>,
    /// Notices to repeat once the screen is gone, because they name a file to look at.
    farewell: Vec<String>,
}

impl Ledger {
    pub(crate) fn new(state_folder: Option<&Path>, data_folder: Option<&Path>) -> Self {
        Self {
            games: state_folder.map(|folder| SavedGameStore::new(folder, LOCK_PATIENCE)),
            scores: ScoreStore::new(LOCK_PATIENCE),
            history: data_folder.map(|folder| HistoryStore::new(folder, LOCK_PATIENCE)),
            stamp: None,
            history_has_failed: false,
            is_failing: false,
            notices: Vec::new(),
            farewell: Vec::new(),
        }
    }

    pub(crate) fn saved_game(&mut self) -> Option<Session> {
        let saved = self.games.as_ref()?.load().map_err(|error| self.note(format!("{error:#}")));
        saved.ok()?.filter(|session| !self.has_ended(session))
    }

    pub(crate) fn standings(&self, path: &Path) -> Standings {
        self.scores.standings(path)
    }

    /// The history, unless it is as it was when last asked for.
    pub(crate) fn changed_history(&mut self) -> Option<History> {
        let store = self.history.as_ref()?;
        let stamp = store.stamp();
        let unreadable = |error| History::new(Vec::new(), vec![format!("{error:#}")]);
        (std::mem::replace(&mut self.stamp, stamp) != stamp)
            .then(|| store.load().unwrap_or_else(unreadable))
    }

    /// Counts the game that has just ended. Returns `false` if it had been counted before.
    pub(crate) fn count(&mut self, session: &Session) -> bool {
        let mut is_new = true;
        if let Some(played) = session.played() {
            let report = self.scores.record(&session.scores, played);
            report.notes.into_iter().for_each(|note| self.note(note));
            let failures = report.failures.iter();
            self.notices
                .extend(failures.map(|failure| format!("{failure}. It will be tried again.")));
            is_new = !report.repeats.contains(&session.game_id);
        }
        // The win has come first, so no trouble with the history stands in its way.
        if is_new && !self.add_to_history(session) {
            is_new = session.played().is_some();
        }
        if !is_new {
            self.notices.push(REPEAT.to_owned());
        }
        is_new
    }

    /// Keeps the series to be continued: its current game, or the next if that one has ended.
    pub(crate) fn save_game(&mut self, session: &Session) {
        let mut upcoming = session.clone();
        upcoming.next_game();
        if let Some(games) = self.games.as_ref().filter(|_| !self.has_ended(&upcoming)) {
            self.watch(games.save(&upcoming));
        }
    }

    pub(crate) fn has_notices(&self) -> bool {
        !self.notices.is_empty()
    }

    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Saves what is left, once the screen is gone, and fails if any win is still unsaved.
    pub(crate) fn close(self) -> anyhow::Result<()> {
        // A save that was tried again had the same things to say.
        let mut said = HashSet::new();
        self.farewell
            .iter()
            .chain(&self.notices)
            .filter(|&message| said.insert(message))
            .for_each(report);
        self.scores.finish(report)
    }

    /// Whether another window or an earlier run has finished the session's game.
    fn has_ended(&self, session: &Session) -> bool {
        match session.computer {
            None => scores::is_counted(&session.scores, session.game_id),
            Some(_) => self.history.as_ref().is_some_and(|store| store.has_lately(session.game_id)),
        }
    }

    /// Returns `false` if the game is there already.
    fn add_to_history(&mut self, session: &Session) -> bool {
        let Some(store) = &self.history else { return true };
        let mut notes = Vec::new();
        let added = store.add(&PastGame::new(session, &jiff::ZonedDateTime::now()), &mut notes);
        notes.into_iter().for_each(|note| self.note(note));
        added.unwrap_or_else(|error| {
            if !std::mem::replace(&mut self.history_has_failed, true) {
                self.notices.push(format!("{error:#}"));
            }
            true
        })
    }

    /// Shows `note` now, and again once the screen is gone.
    pub(crate) fn note(&mut self, note: String) {
        self.farewell.push(note.clone());
        self.notices.push(note);
    }

    fn watch(&mut self, result: anyhow::Result<()>) {
        let was_failing = std::mem::replace(&mut self.is_failing, result.is_err());
        if let (Err(error), false) = (result, was_failing) {
            self.notices.push(format!("{error:#}"));
        }
    }
}
