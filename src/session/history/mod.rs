//! Every game that has ended on the full screen. `docs/history.md` has the format.

mod columns;
mod format;
mod past_game;
mod player_stats;
mod store;

use std::collections::HashMap;

use super::series::{COMPUTER, Session};
use crate::computer::Level;
use crate::game::{Mark, Outcome};
use crate::scores::Name;
pub(crate) use past_game::PastGame;
pub(crate) use player_stats::{PlayerStats, Results};
pub(super) use store::HistoryStore;
pub(crate) use store::Stamp;

/// So many wins in a row earn the next level.
const STREAK: usize = 3;

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    /// Newest first.
    games: Vec<PastGame>,
    /// One for each person, whoever played last coming first.
    all_stats: Vec<PlayerStats>,
    places: HashMap<Name, usize>,
    /// What was left out or assumed.
    pub warnings: Vec<String>,
}

impl History {
    /// `games` are in the file's order.
    pub(crate) fn new(mut games: Vec<PastGame>, warnings: Vec<String>) -> Self {
        // A spreadsheet may have sorted them, or else rewritten the times in a form of its own.
        if !games.is_sorted_by_key(|past| past.time) && games.iter().all(|past| past.time.is_some())
        {
            games.sort_by_key(|past| past.time);
        }
        games.reverse();
        let (mut all_stats, mut places) = (Vec::new(), HashMap::new());
        for (number, past) in games.iter().enumerate() {
            for mark in Mark::ALL.into_iter().filter(|&mark| past.is_person(mark)) {
                let name = past.names.get(mark);
                let place = *places.entry(name.clone()).or_insert_with(|| {
                    all_stats.push(PlayerStats::new(name.clone()));
                    all_stats.len() - 1
                });
                all_stats
                    .get_mut(place)
                    .into_iter()
                    .for_each(|stats| stats.add(number, past, mark));
            }
        }
        Self { games, all_stats, places, warnings }
    }

    pub(crate) fn games(&self) -> &[PastGame] {
        &self.games
    }

    pub(crate) fn all_stats(&self) -> &[PlayerStats] {
        &self.all_stats
    }

    pub(crate) fn stats(&self, name: &Name) -> Option<&PlayerStats> {
        self.all_stats.get(*self.places.get(name)?)
    }

    /// The level to offer the person in `session`, who has beaten this one often enough in a row on
    /// this board.
    pub(crate) fn next_level(&self, session: &Session) -> Option<Level> {
        let (level, person) = (session.computer?, COMPUTER.opponent());
        let is_alike = |past: &&PastGame| {
            past.computer == Some(level)
                && past.game.rules() == session.game().rules()
                && past.names.get(person) == session.players.get(person)
        };
        let is_won = |past: &&PastGame| past.game.outcome() == Some(Outcome::Win(person));
        let streak = self.games.iter().filter(is_alike).take_while(is_won).count();
        level.next().filter(|_| streak >= STREAK)
    }

    /// How many games `player` has, or there are in all.
    pub(crate) fn count(&self, player: Option<&Name>) -> usize {
        player
            .map_or(self.games.len(), |name| self.stats(name).map_or(0, |stats| stats.games.len()))
    }

    /// The game at `place` among those, newest first.
    pub(crate) fn get(&self, player: Option<&Name>, place: usize) -> Option<&PastGame> {
        self.games.get(match player {
            Some(name) => *self.stats(name)?.games.get(place)?,
            None => place,
        })
    }
}
