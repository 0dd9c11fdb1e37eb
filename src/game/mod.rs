//! The rules of the game, with no I/O, clock or terminal.
//!
//! ```
//! use tictactoe::game::{Game, Mark, MoveError, Outcome, Rules};
//!
//! let mut game = Game::new(Rules::new(4, 3)?, Mark::X);
//! for square in ["a1", "a2", "b1", "b2"] {
//!     game.play(square.parse()?)?;
//! }
//! let b2 = "b2".parse()?;
//! assert_eq!(game.play(b2), Err(MoveError::Filled(b2)));
//!
//! game.play("c1".parse()?)?;
//! assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));
//! assert_eq!(game.winning_squares().len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod mark;
mod play;
mod rules;
mod series;
mod square;
mod variations;

pub(crate) use mark::ByMark;
pub use mark::Mark;
pub(crate) use play::move_number;
pub use play::{Game, MoveError, Outcome};
pub(crate) use rules::{DIRECTIONS, Direction};
pub use rules::{Rules, RulesError};
pub(crate) use series::{First, Series, Tally};
pub(crate) use square::MAX_SIDE;
pub use square::{ParseSquareError, Square};
pub(crate) use variations::{Branch, Variations};
