//! A game's variations, or lines of play that the user has set up from nothing or from a record.

use super::PastGame;
use crate::game::{First, Game, Variations};
use crate::scores::Players;

#[derive(Clone, Debug)]
pub(crate) struct Study {
    /// That of its game, if the store has one.
    pub id: u64,
    pub variations: Variations,
    pub players: Players,
}

impl Study {
    pub(crate) fn new(id: u64, main: Game, others: Vec<Game>, players: Players) -> Self {
        let mut variations = Variations::new(main);
        variations.add_all(others);
        Self { id, variations, players }
    }

    /// Its main line, as a list of games shows it. It was last changed at `when`.
    pub(crate) fn listed(&self, when: String) -> PastGame {
        let (names, game) = (self.players.names(), self.variations.main().clone());
        PastGame {
            id: self.id,
            when,
            names,
            computer: None,
            first: First::default(),
            game,
            scores: None,
        }
    }
}
