//! The one owner of results. A finished game is written down first, and stays owed until the
//! scores, the history and the saved series each have it.

mod journal;
mod owed;
mod rename;
mod settle;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, mem};

use super::history::{HistoryStore, Stamp};
use super::saved_game::SavedGame;
use super::{History, PastGame, Session};
use crate::scores::{self, Standings};
use journal::Journal;
use owed::{Destination, Owed};
pub(crate) use rename::Progress;

/// The user's own folders, for the saved series and for the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Folders {
    pub state: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    pub(crate) fn history(&self) -> PathBuf {
        HistoryStore::file(&self.data)
    }
}

/// What the players should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// What was left out or set aside, and where it is now.
    Note(String),
    /// What did not work this time.
    Failure(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recorded {
    Now,
    /// Another window or an earlier run has finished the same game.
    Before,
}

struct UserFiles {
    journal: Journal,
    saved_game: SavedGame,
    history: HistoryStore,
}

#[derive(Default)]
pub(crate) struct Ledger {
    /// Without them, as in line mode, games go to the score files alone.
    files: Option<UserFiles>,
    /// How long to wait for someone else's lock.
    patience: Duration,
    /// The owed games that are not in the journal, and would be lost with the process.
    unwritten: Vec<Owed>,
    /// The series as it stands, if it could not be saved, and the id of the game that was there.
    unsaved_series: Option<(Session, Option<u64>)>,
    /// The games that have ended in this run.
    recorded: HashSet<u64>,
    notices: Vec<Notice>,
    /// What has been said since the last game ended. Each move would say it again.
    said: HashSet<String>,
}

impl Ledger {
    pub(crate) fn new(folders: Option<&Folders>, patience: Duration) -> Self {
        let files = folders.map(|Folders { state, data }| UserFiles {
            journal: Journal::new(state),
            saved_game: SavedGame::new(state),
            history: HistoryStore::new(data),
        });
        Self { files, patience, ..Self::default() }
    }

    /// Records the game that has just ended in `session`.
    pub(crate) fn record(&mut self, session: &Session) -> Recorded {
        if self.has_ended(session) {
            let words = "this game has already ended once, so it is not counted again";
            self.notices.push(Notice::Failure(words.to_owned()));
            return Recorded::Before;
        }
        let mut to = BTreeSet::from_iter(session.ranked_players().map(|_| Destination::Scores));
        if self.files.is_some() {
            to.extend([Destination::History, Destination::Series]);
        }
        let replaces = self.files.as_ref().and_then(|files| files.saved_game.game_id());
        self.unwritten.push(Owed { session: session.clone(), when: PastGame::now(), replaces, to });
        self.recorded.insert(session.game_id);
        self.said.clear();
        // An older game's trouble with another score file can wait for the way out.
        for failure in self.settle_within(self.patience) {
            if failure.games.iter().any(|game| game.id() == session.game_id) {
                self.say(Notice::Failure(format!("{:#}. It will be tried again.", failure.cause)));
            }
        }
        Recorded::Now
    }

    /// The series to continue, once any interrupted save has been finished.
    pub(crate) fn saved_series(&mut self) -> Option<Session> {
        self.settle();
        match self.files.as_ref()?.saved_game.load(self.patience) {
            Ok(saved) => saved.filter(|session| !self.has_ended(session)),
            Err(error) => {
                self.say(Notice::Note(format!("{error:#}")));
                None
            }
        }
    }

    /// Keeps the series to be continued: its current game, or the next if that one has ended.
    pub(crate) fn save_series(&mut self, session: &Session) {
        // Keys wait meanwhile, and this comes with every move.
        self.settle_within(Duration::ZERO);
        let upcoming = session.at_next_game();
        self.unsaved_series = None;
        if let Some(files) = &self.files
            && !self.has_ended(&upcoming)
            && let Err(error) = files.saved_game.save(&upcoming, self.patience)
        {
            self.unsaved_series = Some((upcoming, files.saved_game.game_id()));
            self.say(Notice::Failure(format!("{error:#}. It will be tried again.")));
        }
    }

    fn retry_series(&self) -> anyhow::Result<()> {
        match (&self.files, &self.unsaved_series) {
            (Some(files), Some((session, replaces))) if !self.has_ended(session) => {
                files.saved_game.save_over(*replaces, session, self.patience)
            }
            _ => Ok(()),
        }
    }

    /// The scores with the owed wins counted in.
    pub(crate) fn standings(&self, path: &Path) -> Standings {
        let mut standings = scores::load(path).unwrap_or_else(|error| Standings {
            warnings: vec![error.to_string()],
            is_unreadable: true,
            ..Standings::default()
        });
        for game in self.owed_to_scores(path) {
            if let Some(played) = game.session.played() {
                standings.table.record(&played);
            }
        }
        standings
    }

    /// How many games wait for the score file at `path`.
    pub(crate) fn waiting_for(&self, path: &Path) -> anyhow::Result<usize> {
        if let Some(files) = &self.files {
            files.journal.load()?;
        }
        Ok(self.owed_to_scores(path).len())
    }

    pub(crate) fn history(&self) -> anyhow::Result<History> {
        self.files.as_ref().map_or(Ok(History::default()), |files| files.history.load())
    }

    pub(crate) fn recent_games(&self) -> History {
        self.files.as_ref().map(|files| files.history.load_recent()).unwrap_or_default()
    }

    /// Changes whenever the history does.
    pub(crate) fn history_stamp(&self) -> Stamp {
        self.files.as_ref()?.history.stamp()
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    /// The journal knows a game while it is owed. After that the score file's list does, or for a
    /// game against the computer the history.
    fn has_ended(&self, session: &Session) -> bool {
        let id = session.game_id;
        if self.owed().iter().any(|game| game.id() == id) {
            return true;
        }
        match (&self.files, session.computer) {
            (None, _) => self.recorded.contains(&id),
            (Some(_), None) => scores::counted(&session.scores).is_ok_and(|ids| ids.contains(&id)),
            (Some(files), Some(_)) => files.history.has_lately(id),
        }
    }

    /// Everything that any window owes, oldest first. Settling tells of a journal that cannot be read.
    fn owed(&self) -> Vec<Owed> {
        let written = self.files.as_ref().and_then(|files| files.journal.load().ok());
        let mut owed = written.unwrap_or_default();
        owed::join(&mut owed, &self.unwritten);
        owed
    }

    fn owed_to_scores(&self, path: &Path) -> Vec<Owed> {
        let mut owed = self.owed();
        owed.retain(|game| game.to.contains(&Destination::Scores) && game.session.counts_in(path));
        if !owed.is_empty() {
            // A kill may have come between a win and its receipt.
            let counted = scores::counted(path).unwrap_or_default();
            owed.retain(|game| !counted.contains(&game.id()));
        }
        owed
    }

    fn say(&mut self, notice: Notice) {
        if self.said.insert(notice.to_string()) {
            self.notices.push(notice);
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Note(words) | Self::Failure(words)) = self;
        f.write_str(words)
    }
}
