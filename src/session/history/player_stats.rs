//! What the history says of one person.

use std::collections::{BTreeMap, HashMap};
use std::ops::Add;

use super::PastGame;
use crate::computer::{Level, Verdict};
use crate::game::{Mark, Outcome};
use crate::scores::Name;

const RECENT: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Results {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Results {
    pub(crate) fn games(self) -> usize {
        self.won + self.drawn + self.lost
    }

    fn count(&mut self, result: Verdict) {
        *match result {
            Verdict::Win => &mut self.won,
            Verdict::Draw => &mut self.drawn,
            Verdict::Loss => &mut self.lost,
        } += 1;
    }
}

impl Add for Results {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            won: self.won + other.won,
            drawn: self.drawn + other.drawn,
            lost: self.lost + other.lost,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct PlayerStats {
    pub name: Name,
    pub total: Results,
    /// The last five, newest first.
    pub recent: Vec<Verdict>,
    pub opponents: HashMap<Name, Results>,
    pub levels: BTreeMap<Level, Results>,
    /// The places of their games in the history.
    pub(super) games: Vec<usize>,
}

impl PlayerStats {
    pub(super) fn new(name: Name) -> Self {
        let (total, recent, opponents, levels, games) = Default::default();
        Self { name, total, recent, opponents, levels, games }
    }

    /// Adds the game at `place`, which they played as `mark`. Games come newest first.
    pub(super) fn add(&mut self, place: usize, past: &PastGame, mark: Mark) {
        if self.games.last() != Some(&place) {
            self.games.push(place);
        }
        let opponent = past.names.get(mark.opponent());
        let against = match past.computer {
            Some(level) => self.levels.entry(level).or_default(),
            // A game between two names that were later merged has no result for them.
            None if *opponent == self.name => return,
            None => self.opponents.entry(opponent.clone()).or_default(),
        };
        let result = match past.game.outcome() {
            Some(Outcome::Win(winner)) if winner == mark => Verdict::Win,
            Some(Outcome::Win(_)) => Verdict::Loss,
            _ => Verdict::Draw,
        };
        against.count(result);
        self.total.count(result);
        if self.recent.len() < RECENT {
            self.recent.push(result);
        }
    }
}
