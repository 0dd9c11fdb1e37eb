//! Why a record cannot be shown. Moves are numbered from 1, and each mark is a move.

use super::LIMIT;
use crate::disk::MIB;
use crate::game::{MoveError, ParseSquareError, RulesError, Square};
use crate::text;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RecordError {
    #[error("it is too large for a record (over {} MiB)", LIMIT / MIB)]
    TooLarge,
    #[error("there is no game {wanted}: the record holds {}", text::count(.games, "game"))]
    NoSuchGame { wanted: usize, games: usize },
    #[error("the SGF is damaged, cut short, or followed by other text")]
    DamagedSgf,
    #[error("there is not enough memory to read it")]
    OutOfMemory,
    #[error("the .psq header is damaged, or its line breaks are lost")]
    DamagedHeader,
    #[error("the record is of another game: it says GM[{0}]")]
    OtherGame(i64),
    #[error("the record's board is {0:?}, and ours are square, from 3x3 to 20x20")]
    Board(String),
    #[error(transparent)]
    Rules(#[from] RulesError),

    #[error("it is not moves, SGF or .psq: {0}")]
    UnknownFormat(ParseSquareError),
    #[error("move {0}: {1}")]
    NotASquare(usize, ParseSquareError),
    #[error("move {0}, {1:?}, is not a square of this board")]
    NotAPoint(usize, String),
    #[error("move {0} is numbered {1}, so some moves are missing or repeated")]
    Misnumbered(usize, usize),
    #[error("move {0} is left out")]
    Missing(usize),
    #[error("after move {0} the game's result is given, and {1:?} follows it")]
    AfterTheResult(usize, String),
    #[error("move {0} is a pass, and a game here has none")]
    Pass(usize),
    #[error("move {0} is by the player who has just moved")]
    OutOfTurn(usize),
    #[error("stones are set up or taken off before move {0}, and a game here has only moves")]
    Setup(usize),
    #[error("move {0}, {1}, is illegal: {2}")]
    Illegal(usize, Square, MoveError),
    #[error("move {0}, {1}, is illegal: {1} is off the board; for gomoku, add --size {2} --win 5")]
    NeedsSize(usize, Square, u8),
    #[error(
        "move {0}, {1}, makes six or more in a row and play goes on, so the game had other rules: \
         here five or more win"
    )]
    Overline(usize, Square),
}
