//! The games that the screen lists. Of a long history, only those near the selected one are read.

use crate::scores::Name;
use crate::session::PastGame;
use crate::store::{self, Database, Filter};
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
    }
}
