//! The questions that the screens put to the search, and its answers.

use crate::computer::{self, Hint, Level, Mistake};
use crate::game::{Game, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Job {
    Move { game: Game, level: Level, seed: u64 },
    Hint(Game),
    Review(Game),
}

#[derive(Clone, Debug)]
pub(super) enum Answer {
    Move(Square),
    Hint(Hint),
    Review(Vec<Mistake>),
}

impl Job {
    pub(super) fn answer(&self, cancelled: &dyn Fn() -> bool) -> Option<Answer> {
        match self {
            Self::Move { game, level, seed } => {
                computer::choose(game, *level, *seed, cancelled).map(Answer::Move)
            }
            Self::Hint(game) => computer::hint(game, cancelled).map(Answer::Hint),
            Self::Review(game) => Some(Answer::Review(computer::review(game, cancelled))),
        }
    }
}
