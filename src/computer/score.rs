//! The playing search's scores, which are for the player to move.

use std::cmp::Ordering;

/// A win with no move left to make. Each ply that it takes costs one.
pub(super) const WIN: i32 = 30_000;
/// From here up a score is a proved win.
pub(super) const PROVED: i32 = WIN - 1000;
/// No guess goes beyond this.
pub(super) const MOST_LIKELY: i32 = 10_000;
/// A guess of this much gives odds of e to 1.
pub const SCALE: f64 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Proved, in at most so many plies.
    Win(u16),
    Loss(u16),
    /// Proved by the solver.
    Draw,
    Guess(i32),
}

impl Score {
    /// As bad as can be without a proof.
    pub(crate) const HOPELESS: Self = Self::Guess(-MOST_LIKELY);

    pub(super) fn new(score: i32) -> Self {
        let plies = (WIN - score.abs()) as u16;
        match score {
            PROVED.. => Self::Win(plies),
            _ if score <= -PROVED => Self::Loss(plies),
            _ => Self::Guess(score),
        }
    }

    pub(crate) fn is_win(self) -> bool {
        matches!(self, Self::Win(_))
    }

    pub(crate) fn is_loss(self) -> bool {
        matches!(self, Self::Loss(_))
    }

    pub(crate) fn is_proved(self) -> bool {
        !matches!(self, Self::Guess(_))
    }

    /// The same score for whoever has just moved, with that move counted.
    pub(crate) fn before_the_move(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Loss(plies) => Self::Win(plies + 1),
            Self::Draw => Self::Draw,
            Self::Guess(score) => Self::Guess(-score),
        }
    }

    /// The same score for the opponent, once the move has been made.
    pub(crate) fn after_the_move(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies.saturating_sub(1)),
            Self::Loss(plies) => Self::Win(plies.saturating_sub(1)),
            Self::Draw => Self::Draw,
            Self::Guess(score) => Self::Guess(-score),
        }
    }

    /// Higher for a better score. A quick win is better than a slow one, and a slow loss than a quick one.
    fn rank(self) -> (i32, bool) {
        let score = match self {
            Self::Win(plies) => win_in(plies.into()),
            Self::Loss(plies) => -win_in(plies.into()),
            Self::Draw => 0,
            Self::Guess(score) => score,
        };
        (score, self.is_proved())
    }

    /// The share of the points to be expected, from 0 to 1.
    pub fn expectation(self) -> f64 {
        match self {
            Self::Win(_) => 1.0,
            Self::Loss(_) => 0.0,
            Self::Draw => 0.5,
            Self::Guess(score) => 1.0 / (1.0 + (-f64::from(score) / SCALE).exp()),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

pub(super) fn win_in(plies: usize) -> i32 {
    WIN - plies as i32
}
