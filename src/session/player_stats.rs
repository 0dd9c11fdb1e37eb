//! What the history says of one person.

use std::collections::{BTreeMap, HashMap};
use std::ops::Add;

use super::COMPUTER;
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

#[derive(Clone, Debug, Default)]
pub(crate) struct PlayerStats {
    pub total: Results,
    /// The last five, newest first.
    pub recent: Vec<Verdict>,
    pub opponents: HashMap<Name, Results>,
    pub levels: BTreeMap<Level, Results>,
}

/// Games are added newest first.
impl PlayerStats {
    /// Adds a game that they played as `mark`.
    pub(crate) fn add_against(&mut self, opponent: &Name, mark: Mark, outcome: Outcome) {
        let result = self.add(mark, outcome);
        self.opponents.entry(opponent.clone()).or_default().count(result);
    }

    pub(crate) fn add_against_computer(&mut self, level: Level, outcome: Outcome) {
        let result = self.add(COMPUTER.opponent(), outcome);
        self.levels.entry(level).or_default().count(result);
    }

    fn add(&mut self, mark: Mark, outcome: Outcome) -> Verdict {
        let result = match outcome {
            Outcome::Win(winner) if winner == mark => Verdict::Win,
            Outcome::Win(_) => Verdict::Loss,
            Outcome::Draw => Verdict::Draw,
        };
        self.total.count(result);
        if self.recent.len() < RECENT {
            self.recent.push(result);
        }
        result
    }
}
