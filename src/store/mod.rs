//! What is kept from one run to the next: games, their series and mistakes, and puzzle progress.
//!
//! The [`Database`] holds all that. A [`Store`] is one program's use of it: it keeps each change
//! until that is saved, and hands each result to the score file.

mod backlog;
mod database;
mod import;
mod league;
mod notices;
mod rename;
mod results;
mod tables;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::time::Duration;

use crate::game::Game;
use crate::session::{Progress, Session};
pub(crate) use backlog::{Change, Due};
pub(crate) use database::{Database, Filter, Rename};
pub(crate) use league::LeagueChange;
use league::Undoable;
use notices::Notices;
pub(crate) use results::is_counted;
pub(crate) use tables::{TableChoice, Whereabouts};

/// The user's own folders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Folders {
    pub data: PathBuf,
    /// Only earlier releases wrote here.
    pub state: PathBuf,
}

/// What a window must catch up with after a save.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum News {
    /// The scores or the list of games have changed.
    Changed,
    Renamed(Rename),
    /// Another window has played on in this game, which now stands like this.
    Overtaken(Box<Session>),
}

pub(crate) struct Store {
    database: Database,
    /// This run's score file. No other is ever created.
    table: PathBuf,
    /// The changes to it that can be taken back, the latest last.
    undoable: Vec<Undoable>,
    /// How long to wait for another program's lock. Saves during play wait less.
    usual_patience: Duration,
    /// The changes that are not saved yet, oldest first.
    backlog: Vec<Change>,
    due: Due,
    /// Each game as this window last found or left it in the database.
    bases: HashMap<u64, Game>,
    /// The games that have ended in this window.
    ended: HashSet<u64>,
    /// The games that this window has added to a score file.
    counted: HashSet<u64>,
    /// The number of the last rename that this window knows of, once the database has been read.
    last_rename: Option<i64>,
    news: Vec<News>,
}

impl Store {
    /// For a look that changes nothing. There are no `folders` if the user has no home.
    pub(crate) fn new(folders: Option<&Folders>, patience: Duration) -> Self {
        Self {
            database: Database::new(folders.map(|folders| folders.data.as_path()), patience),
            table: PathBuf::new(),
            undoable: Vec::new(),
            usual_patience: patience,
            backlog: Vec::new(),
            due: Due::Nothing,
            bases: HashMap::new(),
            ended: HashSet::new(),
            counted: HashSet::new(),
            last_rename: None,
            news: Vec::new(),
        }
    }

    /// Imports the files of earlier releases, and finishes what an earlier run left undone.
    pub(crate) fn open(folders: Option<&Folders>, table: TableChoice, patience: Duration) -> Self {
        let mut store = Self::new(folders, patience);
        if let Some(folders) = folders {
            store.waiting(import::PATIENCE, |store| import::run(&store.database, folders));
        }
        // Any other failure is told by the first question or change that meets it.
        if store.database.is_old().unwrap_or(false)
            && let Err(error) = store.database.write(|_| Ok(()))
        {
            store.notices().note(store.database.cannot("upgrade", &error));
        }
        store.choose_table(table);
        store.settle();
        store.follow_renames();
        store
    }

    /// Does `work` with another `patience` for the locks of other programs.
    fn waiting<T>(&mut self, patience: Duration, work: impl FnOnce(&mut Self) -> T) -> T {
        let usual = std::mem::replace(&mut self.database.patience, patience);
        let result = work(self);
        self.database.patience = usual;
        result
    }

    pub(crate) fn database(&self) -> &Database {
        &self.database
    }

    /// The answer to `question`, or else `None` and a notice.
    pub(crate) fn ask<T>(
        &self,
        question: impl FnOnce(&Database) -> database::Result<T>,
    ) -> Option<T> {
        let tell = |error: &_| self.notices().say(self.database.cannot("read", error));
        question(&self.database).inspect_err(tell).ok()
    }

    pub(crate) fn notices(&self) -> &Notices {
        &self.database.notices
    }

    pub(crate) fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Whether the wins of `session` go to a score file that exists and is not this run's.
    pub(crate) fn counts_elsewhere(&self, session: &Session) -> bool {
        session.computer.is_none() && self.whereabouts(&session.scores) == Whereabouts::OtherTable
    }

    /// The series in which the last move was made, of those that do not count elsewhere.
    pub(crate) fn latest_series(&self) -> Option<Session> {
        let unsaved =
            self.unsaved_games().filter(|session| !self.counts_elsewhere(session)).last().cloned();
        let latest =
            unsaved.or_else(|| self.ask(|database| database.latest_series(&self.table))?)?;
        // A full disk may have kept the end of a game from the database, and not from the scores.
        let is_cut_short =
            latest.game().outcome().is_none() && is_counted(latest.game_id, &latest.scores);
        (!is_cut_short).then_some(latest)
    }

    /// The progress in the puzzles, in any window.
    pub(crate) fn progress(&self) -> Progress {
        let unsaved = self.backlog.iter().filter_map(|change| match change {
            Change::Puzzle(tried) => Some(tried.clone()),
            _ => None,
        });
        self.ask(Database::puzzle_tries).unwrap_or_default().into_iter().chain(unsaved).collect()
    }

    /// The game with this id as it stands now, for this window to go on with.
    pub(crate) fn take_up(&mut self, id: u64) -> Option<Session> {
        if let Some(unsaved) = self.unsaved_games().find(|session| session.game_id == id) {
            return Some(unsaved.clone());
        }
        let session = self.ask(|database| database.session(id))??;
        self.bases.insert(id, session.game().clone());
        Some(session)
    }
}
