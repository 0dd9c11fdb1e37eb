//! How long a forced win takes, and the words for that.

use std::fmt;

use crate::computer::{Score, SearchInfo};

/// A person can follow a forced win of this many moves, with help. No lesson rests on a longer one.
pub(super) const SIGHT: u16 = 7;
/// A learner can find one of this many moves without help.
pub(super) const EASY: u16 = 4;
/// A win that is known to take more plies than this seldom turns out to be within sight.
pub(super) const WORTH_SHORTENING: u16 = 19;
/// Whoever moves second may be as good as lost in these plies, and can still learn from each of them.
pub(super) const FIRST_MOVES: usize = 10;

/// Whether `score` is a win or a loss that a person can follow.
pub(super) fn is_within_sight(score: Score) -> bool {
    matches!(score, Score::Win(plies) | Score::Loss(plies) if plies.div_ceil(2) <= SIGHT)
}

/// It counts the winner's moves, the last one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    /// No quicker win exists.
    Exactly(u16),
    AtMost(u16),
}

impl Length {
    /// `None` unless `info` is a win or a loss.
    pub(super) fn of(info: &SearchInfo) -> Option<Self> {
        let (Score::Win(plies) | Score::Loss(plies)) = info.score else { return None };
        let moves = plies.div_ceil(2);
        Some(if info.is_exact { Self::Exactly(moves) } else { Self::AtMost(moves) })
    }

    pub(super) fn moves(self) -> u16 {
        let (Self::Exactly(moves) | Self::AtMost(moves)) = self;
        moves
    }

    /// What to say beside a line in which the win takes so many `moves`.
    pub(super) fn shown_in(self, moves: usize) -> Self {
        match self {
            Self::Exactly(most) if usize::from(most) != moves => Self::AtMost(most),
            length => length,
        }
    }
}

/// To follow "wins".
impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(moves) => write!(f, "in {moves}"),
            Self::AtMost(moves) => write!(f, "in at most {moves}"),
        }
    }
}
