//! What can be proved of a position or a move.

use std::fmt;

use crate::game::Square;

/// The result of best play, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}

/// What is proved about a move on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub square: Square,
    pub verdict: Option<Verdict>,
    /// The plies to a win or a loss with best play, this move included.
    pub plies: Option<u16>,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}
