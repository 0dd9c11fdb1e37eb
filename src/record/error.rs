//! Why a record cannot be shown.

use std::fmt;

use super::{GAME_LIMIT, LIMIT, TEXT_LIMIT};
use crate::disk::MIB;
use crate::game::{Mark, MoveError, ParseSquareError, RulesError, Square, move_number};
use crate::text;

/// Which move is meant. It is numbered as in a review, where X's and O's moves share a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveNumber {
    pub ply: usize,
    pub starter: Mark,
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {} by {}", move_number(self.ply), self.starter.mover_at(self.ply))
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RecordError {
    #[error("it is empty")]
    Empty,
    #[error("it has no moves outside its [ ] tags and {{ }} comments")]
    NoMoves,
    #[error("it is too large for a file of records (over {} MiB)", LIMIT / MIB)]
    TooLarge,
    #[error("it is too large for one game (over {} MiB)", GAME_LIMIT / MIB)]
    GameTooLarge,
    #[error("it is no SGF, and too large for any other record (over {} MiB)", TEXT_LIMIT / MIB)]
    TextTooLarge,
    #[error("there is no game {wanted}: the record holds {}", text::count(.count, "game"))]
    NoSuchGame { wanted: usize, count: usize },
    #[error("the SGF is damaged or cut short")]
    DamagedSgf,
    #[error(
        "the SGF is damaged: a bracket is missing, or other text has got into it, near \"{0}\""
    )]
    MissingBracket(String),
    #[error("there is not enough memory to read it")]
    OutOfMemory,
    #[error("the .psq header is damaged, or its line breaks are lost")]
    DamagedHeader,
    #[error("a comment that starts with {{ has no }} to end it")]
    OpenComment,
    #[error(
        "the link has no moves in it, and nothing is fetched; save the game from the site, and open that"
    )]
    BareLink,
    #[error("the link has more than one list of moves, or moves that differ from the record's")]
    UnclearLink,
    #[error("the link has been shortened with dots, so some of its moves may be missing")]
    ShortenedLink,
    #[error("the record is of another game: it says GM[{0}]")]
    OtherGame(i64),
    #[error("the record's board is \"{0}\", and ours are square, from 3x3 to 20x20")]
    Board(String),
    #[error(transparent)]
    Rules(#[from] RulesError),

    #[error("it is not moves, SGF, .psq or .rec: {0}")]
    UnknownFormat(ParseSquareError),
    #[error("{0} is not a square: give a column letter and a row number, such as b2")]
    OnlyNumbers(String),
    #[error("{0}: {1}")]
    NotASquare(MoveNumber, ParseSquareError),
    #[error("{0}, \"{1}\", is not a square of this board")]
    NotAPoint(MoveNumber, String),
    #[error("{0} is numbered {1}, so some moves are missing or repeated")]
    Misnumbered(MoveNumber, usize),
    #[error("\"{0}\" has no number, although the moves before it have")]
    Unnumbered(String),
    #[error("dots stand in place of {0}, so some moves may be left out")]
    Gap(MoveNumber),
    #[error(
        "\"{0}\" follows a blank line; remove that if this is one game, or put --- there if it is two"
    )]
    AfterBlankLine(String),
    #[error(
        "\"{0}\" stands alone above the moves; remove it if it is a heading, or else join it to the next line"
    )]
    Heading(String),
    #[error("{0} ({1})")]
    InCollection(Box<Self>, String),
    #[error("line {0}: {1}")]
    InLine(usize, Box<Self>),
    #[error("the game has ended, and then \"{0}\" follows it")]
    AfterTheResult(String),
    #[error("{0} is a pass, and a game here has none")]
    Pass(MoveNumber),
    #[error("{0} is missing, since the other player moves twice")]
    OutOfTurn(MoveNumber),
    #[error("stones are set up or taken off before {0}, and a game here has only moves")]
    Setup(MoveNumber),
    #[error("{0}, {1}, is illegal: {2}")]
    Illegal(MoveNumber, Square, MoveError),
    #[error("{0}, {1}, is illegal: {1} is off the board; for gomoku, add --size {2} --win 5")]
    NeedsSize(MoveNumber, Square, u8),
    #[error(
        "{0}, {1}, makes six or more in a row and play goes on, so the game had other rules: \
         here five or more win"
    )]
    Overline(MoveNumber, Square),
}
