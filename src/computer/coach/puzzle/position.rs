//! A puzzle: a position, what is asked in it, and one right move.

use std::fmt;

use super::motif::Motif;
use crate::game::{Game, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    /// With at most so many moves, the last one included.
    Win(u8),
    /// Find a move that does not lose.
    Hold,
    /// Stop the threat that is on the board, in a position that is lost in the long run.
    Block,
}

impl Goal {
    /// Reads what `Display` writes.
    pub(crate) fn parse(word: &str) -> Option<Self> {
        match word {
            "hold" => Some(Self::Hold),
            "block" => Some(Self::Block),
            _ => Some(Self::Win(word.strip_prefix("win-in-")?.parse().ok()?)),
        }
    }
}

/// As it is stored, such as `win-in-3`.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(moves) => write!(f, "win-in-{moves}"),
            Self::Hold => f.write_str("hold"),
            Self::Block => f.write_str("block"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub motif: Motif,
    pub goal: Goal,
    pub game: Game,
    /// There may be other right moves.
    pub answer: Square,
}
