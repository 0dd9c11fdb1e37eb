//! The computer as Player 2, for both dialects.

use crate::computer::{Engine, Level};
use crate::game::{Series, Square};
use crate::session::{COMPUTER, computers_move};

pub(crate) struct Opponent {
    level: Level,
    seed: u64,
    engine: Engine,
}

impl Opponent {
    pub(crate) fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, engine: Engine::default() }
    }

    /// Plays if it is its turn, and says where, with rows and columns counted from `origin`.
    pub(super) fn play(&mut self, series: &mut Series, origin: u8) -> Option<String> {
        let square = self.choose(series)?;
        series.game.play(square).ok()?;
        Some(format!(
            "Computer plays row {}, column {}\n",
            square.row() + origin,
            square.column() + origin
        ))
    }

    fn choose(&mut self, series: &Series) -> Option<Square> {
        let game = Some(&series.game).filter(|game| game.turn() == COMPUTER)?;
        computers_move(&mut self.engine, game, self.level, series.seed(self.seed), &|| false)
    }
}
