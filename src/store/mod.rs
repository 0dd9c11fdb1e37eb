//! What is kept from one run to the next: games, their series and mistakes, studies, and puzzle progress.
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

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use jiff::ZonedDateTime;

use crate::clock::Clock;
use crate::game::Game;
use crate::session::{Course, Progress, Session, Study};
pub(crate) use backlog::{Change, Due, Order};
use database::RenamesSeen;
pub(crate) use database::{Database, DatabaseError, Filter, Rename, Salvage};
pub(crate) use league::LeagueChange;
use league::Undoable;
use notices::Notices;
use results::Waiting;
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
    /// The scores, the list of games or the lessons have changed.
    Changed,
    Renamed(Rename),
    /// Another window has played on in this game, which now stands like this.
    Overtaken(Box<Session>),
}

pub(crate) struct Store {
    database: Database,
    /// This run's score file. No other is ever created.
    table: PathBuf,
    /// The changes that are not saved yet, oldest first.
    backlog: Vec<Change>,
    orders: Vec<Order>,
    due: Due,
    /// The results that a score file may lack, oldest first.
    waiting: Vec<Waiting>,
    /// Each game as this window last found or left it in the database.
    bases: HashMap<u64, Game>,
    /// The changes to the league that can be taken back, the latest last.
    undoable: Vec<Undoable>,
    renames_seen: RenamesSeen,
    news: Vec<News>,
    notices: Notices,
}

impl Store {
    /// For a look that changes nothing. There are no `folders` if the user has no home.
    pub(crate) fn new(
        folders: Option<&Folders>,
        table: PathBuf,
        patience: Duration,
        clock: Clock,
    ) -> Self {
        Self {
            database: Database::new(folders.map(|folders| folders.data.as_path()), patience, clock),
            table,
            backlog: Vec::new(),
            orders: Vec::new(),
            due: Due::Nothing,
            waiting: Vec::new(),
            bases: HashMap::new(),
            undoable: Vec::new(),
            renames_seen: RenamesSeen::until(clock().timestamp()),
            news: Vec::new(),
            notices: Notices::default(),
        }
    }

    /// Imports the files of earlier releases, and finishes what an earlier run left undone.
    pub(crate) fn open(
        folders: Option<&Folders>,
        choice: TableChoice,
        patience: Duration,
        clock: Clock,
    ) -> Self {
        let (TableChoice::Given(table) | TableChoice::Preferred(table)) = choice.clone();
        let mut store = Self::new(folders, table, patience, clock);
        let imported = store.import_and_upgrade(folders);
        store.choose_table(&choice);
        match imported.and_then(|()| store.settle(patience).database) {
            // The next save or start catches up, and a save tells of a lock that lasts.
            Ok(()) | Err(DatabaseError::Locked) => {}
            Err(error) => store.notices.say(store.database.cannot("read", &error)),
        }
        store
    }

    fn import_and_upgrade(&self, folders: Option<&Folders>) -> database::Result<()> {
        if let Some(folders) = folders {
            for note in import::run(&self.database.with_patience(import::PATIENCE), folders)? {
                self.notices.note(note);
            }
        }
        self.database.upgrade()
    }

    pub(crate) fn now(&self) -> ZonedDateTime {
        (self.database.clock)()
    }

    pub(crate) fn database(&self) -> &Database {
        &self.database
    }

    /// The answer to `question`, or else `None` and a notice.
    pub(crate) fn ask<T>(
        &self,
        question: impl FnOnce(&Database) -> database::Result<T>,
    ) -> Option<T> {
        let tell = |error: &_| self.notices.say(self.database.cannot("read", error));
        question(&self.database).inspect_err(tell).ok()
    }

    pub(crate) fn notices(&self) -> &Notices {
        &self.notices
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
        unsaved.or_else(|| self.ask(|database| database.latest_series(&self.table))?)
    }

    /// The progress in the puzzles, in any window.
    pub(crate) fn progress(&self) -> Progress {
        let unsaved = self.backlog.iter().filter_map(|change| match change {
            Change::Puzzle(tried) => Some(tried.clone()),
            _ => None,
        });
        let tries = self.ask(Database::puzzle_tries).into_iter().flatten().chain(unsaved);
        Progress::new(self.now().time_zone().clone(), tries)
    }

    /// The puzzles of the course and from games, with this `progress` in them.
    pub(crate) fn course(&self, progress: Progress) -> Course {
        let own = self.ask(Database::own_puzzles).unwrap_or_default();
        Course::new(own, progress, self.database.clock)
    }

    /// How many puzzles are due to be solved again.
    pub(crate) fn count_due(&self) -> usize {
        let progress = self.progress();
        if progress.has_repeats() { self.course(progress).count_due() } else { 0 }
    }

    /// The study with this id as it was last kept, if it has been.
    pub(crate) fn study(&self, id: u64) -> Option<Study> {
        let unsaved = self.backlog.iter().rev().find_map(|change| match change {
            Change::Study { study, .. } if study.id == id => Some(Some(study.clone())),
            Change::DeleteStudy(deleted) if *deleted == id => Some(None),
            _ => None,
        });
        unsaved.unwrap_or_else(|| self.ask(|database| database.study(id))?)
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
