//! The questions that the screens put to the computer, and its answers.

use std::time::Instant;

use crate::computer::{self, Engine, Hint, Judgement, Level, MOVE_TIME, Score};
use crate::game::{Game, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Job {
    Move {
        game: Game,
        level: Level,
        seed: u64,
    },
    Hint(Game),
    /// The last move of `game`, with the best score of the move after it.
    Judge {
        game: Game,
        next: Option<Score>,
    },
}

#[derive(Clone, Debug)]
pub(super) enum Answer {
    Move(Square),
    Hint(Hint),
    Judgement(Judgement),
}

impl Job {
    pub(super) fn answer(
        &self,
        engine: &mut Engine,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Answer> {
        match self {
            Self::Move { game, level, seed } => {
                let started = Instant::now();
                let stop = || cancelled() || started.elapsed() > MOVE_TIME;
                level.choose(engine, game, *seed, &stop).map(Answer::Move)
            }
            Self::Hint(game) => computer::hint(engine, game, cancelled).map(Answer::Hint),
            Self::Judge { game, next } => {
                computer::judge(engine, game, *next, cancelled).map(Answer::Judgement)
            }
        }
    }
}
