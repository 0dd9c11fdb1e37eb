//! The two marks, and a pair that holds one value for each.

use std::fmt;

/// What a player puts on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Player 1's mark.
    X,
    /// Player 2's mark.
    O,
}

impl Mark {
    pub(crate) const ALL: [Self; 2] = [Self::X, Self::O];

    /// The other mark.
    pub fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// Who makes the move at `ply`, counted from 0, in a game that this mark starts.
    pub(crate) fn mover_at(self, ply: usize) -> Self {
        if ply.is_multiple_of(2) { self } else { self.opponent() }
    }

    /// Player 1 is X and keeps X.
    pub(crate) fn player_number(self) -> u8 {
        match self {
            Self::X => 1,
            Self::O => 2,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// One value for X and one for O.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ByMark<T> {
    pub x: T,
    pub o: T,
}

impl<T> ByMark<T> {
    pub(crate) fn from_fn(mut value: impl FnMut(Mark) -> T) -> Self {
        Self { x: value(Mark::X), o: value(Mark::O) }
    }

    pub(crate) fn get(&self, mark: Mark) -> &T {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }

    pub(crate) fn get_mut(&mut self, mark: Mark) -> &mut T {
        match mark {
            Mark::X => &mut self.x,
            Mark::O => &mut self.o,
        }
    }
}
