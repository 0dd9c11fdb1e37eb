//! The size of the board and the length of a winning line, and the geometry that follows from them.

use std::iter;
use std::ops::RangeInclusive;

use super::square::{MAX_SIDE, Square};

/// A step of so many rows down and columns to the right.
pub(crate) type Direction = (i8, i8);

/// Across, down, and the two diagonals.
pub(crate) const DIRECTIONS: [Direction; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

const MIN_SIDE: u8 = 3;

/// A board of N×N that is won by K in a row, with 3 ≤ K ≤ N ≤ 20. The default is 3×3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: u8,
    win: u8,
}

/// A size or a line length out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The board is too small or too large.
    #[error("the board size must be from {MIN_SIDE} to {MAX_SIDE}, not {0}")]
    Size(u8),
    /// The line is too short, or longer than the board.
    #[error("the winning line must be from {MIN_SIDE} to the board size ({size}), not {win}")]
    Win {
        /// The side of the board.
        size: u8,
        /// The length that was asked for.
        win: u8,
    },
}

impl Rules {
    pub(crate) const GOMOKU: Self = Self { size: 15, win: 5 };
    const SIZES: RangeInclusive<u8> = MIN_SIDE..=MAX_SIDE;

    /// A board of `size`×`size` that is won by `win` or more in a row.
    pub fn new(size: u8, win: u8) -> Result<Self, RulesError> {
        if !Self::SIZES.contains(&size) {
            Err(RulesError::Size(size))
        } else if !(MIN_SIDE..=size).contains(&win) {
            Err(RulesError::Win { size, win })
        } else {
            Ok(Self { size, win })
        }
    }

    /// Fills in what was not chosen: the classic size, and a line as long as the board.
    pub(crate) fn or_default(size: Option<u8>, win: Option<u8>) -> Result<Self, RulesError> {
        let size = size.unwrap_or(MIN_SIDE);
        Self::new(size, win.unwrap_or(size))
    }

    /// Reads a side or a line length, before it is known what the other will be.
    pub(crate) fn parse_length(text: &str) -> Result<u8, String> {
        let length = text.parse().ok().filter(|length| Self::SIZES.contains(length));
        length.ok_or_else(|| format!("it must be a number from {MIN_SIDE} to {MAX_SIDE}"))
    }

    /// The side of the board.
    pub fn size(self) -> u8 {
        self.size
    }

    /// How many in a row win.
    pub fn win(self) -> u8 {
        self.win
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.rows().flatten()
    }

    pub(crate) fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Square>> {
        (0..self.size)
            .map(move |row| (0..self.size).filter_map(move |column| Square::new(row, column)))
    }

    pub(crate) fn square_count(self) -> usize {
        usize::from(self.size).pow(2)
    }

    /// The square at `row` and `column`, both from 0, if this board has it.
    pub(crate) fn square(self, row: u8, column: u8) -> Option<Square> {
        Square::new(row, column).filter(|_| row < self.size && column < self.size)
    }

    /// Where `square` comes in reading order, if this board has it.
    pub(crate) fn index(self, square: Square) -> Option<usize> {
        let (row, column) = (square.row(), square.column());
        self.square(row, column)?;
        Some(usize::from(row) * usize::from(self.size) + usize::from(column))
    }

    pub(crate) fn centre(self) -> Square {
        Square::new(self.size / 2, self.size / 2).unwrap_or(Square::TOP_LEFT)
    }

    /// How many ways there are to turn or mirror a board. The one with the number 0 changes nothing.
    pub const SYMMETRIES: u8 = 8;

    /// Where that `symmetry` takes `square`.
    pub fn image(self, square: Square, symmetry: u8) -> Option<Square> {
        let mirrored = |place: u8, bit: u8| {
            if symmetry & bit == 0 { Some(place) } else { (self.size() - 1).checked_sub(place) }
        };
        let (row, column) = (mirrored(square.row(), 1)?, mirrored(square.column(), 2)?);
        if symmetry & 4 == 0 { self.square(row, column) } else { self.square(column, row) }
    }

    /// The square one step away, unless that is off the board.
    pub(crate) fn neighbour(self, from: Square, (down, right): Direction) -> Option<Square> {
        self.square(from.row().checked_add_signed(down)?, from.column().checked_add_signed(right)?)
    }

    /// The squares from `start` to the edge of the board.
    pub(crate) fn ray(self, start: Square, step: Direction) -> impl Iterator<Item = Square> {
        iter::successors(Some(start), move |&square| self.neighbour(square, step))
    }

    /// Every run of squares that is just long enough to win.
    pub(crate) fn lines(self) -> impl Iterator<Item = Vec<Square>> {
        let length = usize::from(self.win);
        self.squares()
            .flat_map(move |start| DIRECTIONS.map(|step| self.ray(start, step).take(length)))
            .map(Vec::from_iter)
            .filter(move |line| line.len() == length)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { size: MIN_SIDE, win: MIN_SIDE }
    }
}
