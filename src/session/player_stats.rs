//! What one season's games say of one person.

use std::collections::{BTreeMap, HashMap};
use std::ops::{Add, AddAssign};

use super::PastGame;
use crate::coach::Lesson;
use crate::computer::{Level, Verdict};
use crate::game::{Mark, Outcome};
use crate::scores::Name;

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

    /// So many games with this `outcome`, for whoever played `mark`.
    pub(crate) fn of(mark: Mark, outcome: Outcome, count: usize) -> Self {
        match verdict(mark, outcome) {
            Verdict::Win => Self { won: count, ..Self::default() },
            Verdict::Draw => Self { drawn: count, ..Self::default() },
            Verdict::Loss => Self { lost: count, ..Self::default() },
        }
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

impl AddAssign for Results {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

#[derive(Clone, Debug)]
pub(crate) struct RecentGame {
    pub result: Verdict,
    pub opponent: String,
    pub when: String,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PlayerStats {
    /// The latest results against people, or failing those against the computer. The newest is first.
    pub recent: Vec<RecentGame>,
    /// The commonest in their latest mistakes against the computer.
    pub lesson: Option<Lesson>,
    pub opponents: HashMap<Name, Results>,
    pub levels: BTreeMap<Level, Results>,
}

impl PlayerStats {
    /// How many of the latest games a card shows.
    pub(crate) const RECENT: usize = 10;

    /// Takes in the `latest` games of `name`.
    pub(crate) fn set_recent(&mut self, name: &Name, latest: &[PastGame]) {
        let result = |past: &PastGame| {
            let mark = if past.names.x == *name { Mark::X } else { Mark::O };
            let is_against_themselves = past.computer.is_none() && past.names.x == past.names.o;
            let result = verdict(mark, past.game.outcome().filter(|_| !is_against_themselves)?);
            Some(RecentGame { result, opponent: past.title(mark.opponent()), when: past.when() })
        };
        self.recent = latest.iter().filter_map(result).collect();
    }

    pub(crate) fn against_people(&self) -> Results {
        self.opponents.values().copied().fold(Results::default(), Add::add)
    }

    pub(crate) fn against_computer(&self) -> Results {
        self.levels.values().copied().fold(Results::default(), Add::add)
    }

    pub(crate) fn add_against(&mut self, opponent: &Name, results: Results) {
        *self.opponents.entry(opponent.clone()).or_default() += results;
    }

    pub(crate) fn add_against_computer(&mut self, level: Level, results: Results) {
        *self.levels.entry(level).or_default() += results;
    }
}

fn verdict(mark: Mark, outcome: Outcome) -> Verdict {
    match outcome {
        Outcome::Win(winner) if winner == mark => Verdict::Win,
        Outcome::Win(_) => Verdict::Loss,
        Outcome::Draw => Verdict::Draw,
    }
}
