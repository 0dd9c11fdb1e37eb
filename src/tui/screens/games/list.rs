//! The games that the screen lists. Of a long history, only those near the selected one are read.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::message::short_path;
use crate::scores::Name;
use crate::session::PastGame;
use crate::store::{self, Database, Filter, Whereabouts};
use crate::tui::model::Model;

/// So many games on each side of the selected one are at hand, which fills the tallest window.
const REACH: usize = 250;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GameStatus {
    Unfinished,
    /// It ended and is in the scores, but its last move could not be saved.
    CutShort,
    Finished,
}

pub(super) struct GameList {
    filter: Filter,
    /// They come first. The one that Continue offers is not among them.
    unfinished: Vec<(PastGame, GameStatus)>,
    pub leaves_out_latest: bool,
    finished: usize,
    /// Some of the finished games, and the place among them of the first.
    page: Vec<PastGame>,
    start: usize,
    /// The score files of those games, where they are, and their short paths.
    tables: HashMap<PathBuf, (Whereabouts, String)>,
    /// The short path of this run's.
    this_table: String,
}

impl GameList {
    /// The games of `player` or of everyone. `None` if they cannot be read.
    pub(super) fn new(player: Option<&Name>, model: &Model) -> Option<Self> {
        let filter = Filter::of(player);
        let latest = model.series_to_continue().map(|session| session.game_id);
        let mut unfinished = model.store.ask(Database::unfinished_games)?;
        let leaves_out_latest = unfinished.iter().any(|past| Some(past.id) == latest);
        unfinished.retain(|past| {
            Some(past.id) != latest && player.is_none_or(|name| past.has_person(name))
        });
        let with_status = |past: PastGame| {
            let is_counted =
                past.scores.as_ref().is_some_and(|path| store::is_counted(past.id, path));
            (past, if is_counted { GameStatus::CutShort } else { GameStatus::Unfinished })
        };
        Some(Self {
            unfinished: unfinished.into_iter().map(with_status).collect(),
            finished: model.store.ask(|games| games.count_games(&filter))?,
            leaves_out_latest,
            filter,
            page: Vec::new(),
            start: 0,
            tables: HashMap::new(),
            this_table: short_path(model.store.table()),
        })
    }

    pub(super) fn len(&self) -> usize {
        self.unfinished.len() + self.finished
    }

    pub(super) fn get(&self, row: usize) -> Option<(&PastGame, GameStatus)> {
        match row.checked_sub(self.unfinished.len()) {
            None => self.unfinished.get(row).map(|(past, status)| (past, *status)),
            Some(place) => {
                Some((self.page.get(place.checked_sub(self.start)?)?, GameStatus::Finished))
            }
        }
    }

    /// Reads the games around `row`, unless they are at hand.
    pub(super) fn read_around(&mut self, row: usize, model: &Model) {
        let place = row.saturating_sub(self.unfinished.len());
        let (first, end) = (place.saturating_sub(REACH), self.finished.min(place + REACH));
        if first < self.start || end > self.start + self.page.len() {
            // Twice as many as are needed now, so that the next keys need no more.
            let places = first.saturating_sub(REACH)..end + REACH;
            if let Some(page) = model.store.ask(|games| games.games(&self.filter, places.clone())) {
                (self.start, self.page) = (places.start, page);
            }
        }
        let games = self.unfinished.iter().map(|(past, _)| past).chain(&self.page);
        for path in games.filter_map(table_of) {
            if !self.tables.contains_key(path) {
                self.tables
                    .insert(path.to_owned(), (model.store.whereabouts(path), short_path(path)));
            }
        }
    }

    pub(super) fn has_other_tables(&self) -> bool {
        self.tables.values().any(|(whereabouts, _)| *whereabouts != Whereabouts::ThisTable)
    }

    /// The score file of `past`, unless it is this run's.
    pub(super) fn table_name(&self, past: &PastGame) -> Option<&str> {
        let (whereabouts, name) = self.tables.get(table_of(past)?)?;
        (*whereabouts != Whereabouts::ThisTable).then_some(name)
    }

    /// Where the result of `past` went or will go, unless that is this run's score file.
    pub(super) fn table_note(&self, past: &PastGame, status: GameStatus) -> Option<String> {
        let (whereabouts, name) = self.tables.get(table_of(past)?)?;
        Some(match (whereabouts, status) {
            (Whereabouts::ThisTable, _) => return None,
            (Whereabouts::OtherTable, GameStatus::Unfinished) => format!("A win will go to {name}"),
            (Whereabouts::Gone, GameStatus::Unfinished) => {
                format!("Its score file is gone, so a win will go to {}", self.this_table)
            }
            _ => format!("It was played on {name}"),
        })
    }
}

/// A game against the computer counts in no score file.
fn table_of(past: &PastGame) -> Option<&Path> {
    past.scores.as_deref().filter(|_| past.computer.is_none())
}
