//! A square's place and its name, such as `b2`.

use std::str::FromStr;
use std::{fmt, iter};

/// The side of the largest board.
pub(crate) const MAX_SIDE: u8 = 20;

/// The most characters of a mistake that an error quotes.
const QUOTED: usize = 40;

/// A place on the largest board, from `a1` at the top left to `t20`. Squares sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    column: u8,
}

/// Text that does not name a square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a square: give a column letter and a row number, such as b2")]
pub struct ParseSquareError(String);

impl Square {
    pub(super) const TOP_LEFT: Self = Self { row: 0, column: 0 };

    /// The square at `row` and `column`, both from 0, if some board has it.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        (row < MAX_SIDE && column < MAX_SIDE).then_some(Self { row, column })
    }

    /// The row, from 0 at the top.
    pub fn row(self) -> u8 {
        self.row
    }

    /// The column, from 0 at the left.
    pub fn column(self) -> u8 {
        self.column
    }

    /// The squares in `text`, which may run together, as in `h8i7`.
    pub(crate) fn parse_all(text: &str) -> impl Iterator<Item = Result<Self, ParseSquareError>> {
        let mut rest = text;
        iter::from_fn(move || {
            rest = rest.strip_prefix(',').unwrap_or(rest).trim_ascii_start();
            let digits = rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
            // What is no square is refused whole.
            let (square, after) =
                rest.split_at_checked(1 + digits).filter(|_| digits > 0).unwrap_or((rest, ""));
            rest = after;
            (!square.is_empty()).then(|| square.parse())
        })
    }

    pub(crate) fn column_letter(self) -> char {
        char::from(b'a' + self.column)
    }

    pub(crate) fn row_number(self) -> u8 {
        self.row + 1
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.column_letter(), self.row_number()))
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (letter, number) = match *text.as_bytes() {
                [letter, ones @ b'1'..=b'9'] => (letter, ones - b'0'),
                [letter, tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => {
                    (letter, 10 * (tens - b'0') + (ones - b'0'))
                }
                _ => return None,
            };
            Self::new(number - 1, letter.to_ascii_lowercase().checked_sub(b'a')?)
        };
        parse().ok_or_else(|| ParseSquareError(text.chars().take(QUOTED).collect()))
    }
}
