//! The questions that the screens put to the computer, and its answers.

use crate::coach::puzzle::{Feedback, Puzzle};
use crate::coach::{self, Hint, Outlook, Review, Stop};
use crate::computer::{Engine, Level};
use crate::game::{Game, Square};
use crate::session;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Job {
    Move {
        game: Game,
        level: Level,
        seed: u64,
    },
    Hint(Game),
    /// The next round of this review.
    Review(Review),
    /// The next round of the search for the best moves.
    Outlook(Outlook),
    Judge(Puzzle, Square),
}

#[derive(Clone, Debug)]
pub(super) enum Answer {
    Move(Square),
    Hint(Hint),
    Review(Review),
    Outlook(Outlook),
    Feedback(Feedback),
}

impl Job {
    pub(super) fn answer(&self, engine: &mut Engine, cancelled: Stop) -> Option<Answer> {
        Some(match self {
            Self::Move { game, level, seed } => {
                Answer::Move(session::computers_move(engine, game, *level, *seed, cancelled)?)
            }
            Self::Hint(game) => Answer::Hint(coach::hint(engine, game, cancelled)?),
            Self::Review(review) => {
                let mut review = review.clone();
                review.advance(cancelled);
                Answer::Review(review)
            }
            Self::Outlook(outlook) => {
                let mut outlook = outlook.clone();
                outlook.advance(engine, cancelled);
                Answer::Outlook(outlook)
            }
            Self::Judge(puzzle, square) => Answer::Feedback(puzzle.judge(*square, cancelled)?),
        })
    }
}
