//! A simulated child at 3×3, for the ladder's test and its benchmark.

use tictactoe::computer::{Level, choose};
use tictactoe::game::{Game, Mark, Outcome, Rules, Square};

/// Either moves first, takes a win, and otherwise plays at random.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Child {
    NeverBlocks,
    Blocks,
}

impl Child {
    pub(crate) fn wins_in_a_hundred(self, level: Level, games: u64) -> u64 {
        let wins = |&seed: &u64| self.play(level, seed) == Some(Outcome::Win(Mark::X));
        100 * (0..games).filter(wins).count() as u64 / games
    }

    fn play(self, level: Level, seed: u64) -> Option<Outcome> {
        let mut game = Game::new(Rules::default(), Mark::X);
        let mut rng = fastrand::Rng::with_seed(!seed);
        while game.outcome().is_none() {
            let square = match game.turn() {
                Mark::X => self.choose(&game, &mut rng),
                Mark::O => choose(&game, level, seed, &|| false),
            };
            game.play(square?).ok()?;
        }
        game.outcome()
    }

    fn choose(self, game: &Game, rng: &mut fastrand::Rng) -> Option<Square> {
        let wins_for = |mark, moves: &[Square]| {
            let mut game = game.clone();
            moves.iter().all(|&square| game.play(square).is_ok())
                && game.outcome() == Some(Outcome::Win(mark))
        };
        let is_block = |&square: &Square| {
            self == Self::Blocks
                && game.empty_squares().any(|other| wins_for(Mark::O, &[other, square]))
        };
        let win = game.empty_squares().find(|&square| wins_for(Mark::X, &[square]));
        let block = || game.empty_squares().find(is_block);
        win.or_else(block).or_else(|| rng.choice(Vec::from_iter(game.empty_squares())))
    }
}
