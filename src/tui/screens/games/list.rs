//! The games that the screen lists. Of a long history, only those near the selected one are read.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::disk::MIB;
use crate::message::short_path;
use crate::scores::Name;
use crate::session::{PastGame, Study};
use crate::store::{Database, DatabaseError, Filter, Salvage, Whereabouts};
use crate::tui::model::Model;

/// So many games on each side of the selected one are at hand, which fills the tallest window.
const REACH: usize = 250;
/// A database up to this size is checked whole. In a larger one, damage shows when the list reaches it.
const QUICK_TO_CHECK: u64 = MIB;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GameStatus {
    Unfinished,
    Study,
    Finished,
}

pub(super) struct GameList {
    filter: Filter,
    /// The unfinished games and then the studies. The game that Continue offers is not among them.
    on_top: Vec<(PastGame, GameStatus)>,
    pub leaves_out_latest: bool,
    finished: usize,
    /// Some of the finished games, and the place among them of the first.
    page: Vec<PastGame>,
    start: usize,
    /// Why some games cannot be read.
    pub damage: Option<DatabaseError>,
    /// The score files of those games, where they are, and their short paths.
    tables: HashMap<PathBuf, (Whereabouts, String)>,
    /// The short path of this run's.
    this_table: String,
}

impl GameList {
    /// The games and studies of `player` or of everyone. Of a damaged database, the games that can be read.
    pub(super) fn new(
        player: Option<&Name>,
        row: usize,
        model: &Model,
    ) -> Result<Self, DatabaseError> {
        let mut list = Self {
            filter: Filter::of(player),
            on_top: Vec::new(),
            leaves_out_latest: false,
            finished: 0,
            page: Vec::new(),
            start: 0,
            damage: None,
            tables: HashMap::new(),
            this_table: short_path(model.store.table()),
        };
        let read = list.read_all(row, model);
        list.after_reading(read, model)?;
        Ok(list)
    }

    fn read_all(&mut self, row: usize, model: &Model) -> Result<(), DatabaseError> {
        let database = model.store.database();
        if database.size()? <= QUICK_TO_CHECK {
            database.check_integrity()?;
        }
        self.finished = database.count_games(&self.filter)?;
        self.set_on_top(database.unfinished_games()?, database.own_studies()?, model);
        self.read_page(row, database)
    }

    fn set_on_top(&mut self, games: Vec<PastGame>, studies: Vec<(Study, String)>, model: &Model) {
        let latest = model.series_to_continue().map(|session| session.game_id);
        self.leaves_out_latest = games.iter().any(|past| Some(past.id) == latest);
        let games = games.into_iter().map(|past| (past, GameStatus::Unfinished));
        let studies =
            studies.into_iter().map(|(study, when)| (study.listed(when), GameStatus::Study));
        let is_listed = |(past, _): &(PastGame, _)| {
            Some(past.id) != latest
                && self.filter.player.as_ref().is_none_or(|name| past.has_person(name))
        };
        self.on_top = games.chain(studies).filter(is_listed).collect();
    }

    pub(super) fn len(&self) -> usize {
        self.on_top.len() + self.finished
    }

    pub(super) fn get(&self, row: usize) -> Option<(&PastGame, GameStatus)> {
        match row.checked_sub(self.on_top.len()) {
            None => self.on_top.get(row).map(|(past, status)| (past, *status)),
            Some(place) => {
                Some((self.page.get(place.checked_sub(self.start)?)?, GameStatus::Finished))
            }
        }
    }

    /// Reads the games around `row`, unless they are at hand.
    pub(super) fn read_around(&mut self, row: usize, model: &Model) -> Result<(), DatabaseError> {
        let read = self.read_page(row, model.store.database());
        self.after_reading(read, model)
    }

    fn read_page(&mut self, row: usize, database: &Database) -> Result<(), DatabaseError> {
        let place = row.saturating_sub(self.on_top.len());
        let (first, end) = (place.saturating_sub(REACH), self.finished.min(place + REACH));
        if first < self.start || end > self.start + self.page.len() {
            // Twice as many as are needed now, so that the next keys need no more.
            let places = first.saturating_sub(REACH)..end + REACH;
            (self.start, self.page) = (places.start, database.games(&self.filter, places)?);
        }
        Ok(())
    }

    /// If the `read` has met damage, this lists all that is left. It then finds the games' score files.
    fn after_reading(
        &mut self,
        read: Result<(), DatabaseError>,
        model: &Model,
    ) -> Result<(), DatabaseError> {
        match read {
            Err(damage) if damage.is_damage() => {
                let Salvage { games, studies } = model.store.database().salvage()?;
                let games = games.into_iter().filter(|past| !past.game.moves().is_empty());
                let (finished, unfinished): (Vec<_>, _) =
                    games.partition(|past| past.game.outcome().is_some());
                self.set_on_top(unfinished, studies, model);
                self.page = finished.into_iter().filter(|past| self.filter.matches(past)).collect();
                (self.start, self.finished, self.damage) = (0, self.page.len(), Some(damage));
            }
            read => read?,
        }
        let games = self.on_top.iter().map(|(past, _)| past).chain(&self.page);
        for path in games.filter_map(table_of) {
            if !self.tables.contains_key(path) {
                self.tables
                    .insert(path.to_owned(), (model.store.whereabouts(path), short_path(path)));
            }
        }
        Ok(())
    }

    pub(super) fn has_other_tables(&self) -> bool {
        self.tables.values().any(|(whereabouts, _)| *whereabouts != Whereabouts::ThisTable)
    }

    /// The score file of `past`, unless it is this run's. One with the usual name goes by its folder.
    pub(super) fn table_name(&self, past: &PastGame) -> Option<String> {
        let path = table_of(past).filter(|path| {
            self.tables.get(*path).is_some_and(|(at, _)| *at != Whereabouts::ThisTable)
        })?;
        let name = if path.ends_with("scores.txt") { path.parent()? } else { path };
        Some(crate::text::printable(&name.file_name()?.to_string_lossy()))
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
