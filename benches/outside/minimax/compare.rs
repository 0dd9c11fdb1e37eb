//! Times the value of the empty 4×4 board in our search and in the `minimax` crate.

use std::time::{Duration, Instant};

use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};
use tictactoe::computer::{Engine, Verdict};
use tictactoe::game::{Game, Mark, Rules};

const LINES: [u16; 10] = [0xf, 0xf0, 0xf00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248];

/// Bitboards for the player to move and for the one who just moved.
#[derive(Clone, Copy, Default)]
struct Board {
    mover: u16,
    other: u16,
}

impl minimax::Game for Board {
    type S = Self;
    type M = u16;

    fn generate_moves(board: &Self, moves: &mut Vec<u16>) -> Option<Winner> {
        let winner = Self::get_winner(board);
        if winner.is_none() {
            let taken = board.mover | board.other;
            moves.extend((0..16).map(|bit| 1 << bit).filter(|bit| taken & bit == 0));
        }
        winner
    }

    fn apply(board: &mut Self, bit: u16) -> Option<Self> {
        Some(Self { mover: board.other, other: board.mover | bit })
    }

    fn get_winner(board: &Self) -> Option<Winner> {
        if LINES.iter().any(|line| line & !board.other == 0) {
            Some(Winner::PlayerJustMoved)
        } else {
            (board.mover | board.other == u16::MAX).then_some(Winner::Draw)
        }
    }

    fn zobrist_hash(board: &Self) -> u64 {
        let both = u64::from(board.mover) << 16 | u64::from(board.other);
        (both + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32)
    }
}

/// Only the end of the game counts.
struct Neutral;

impl Evaluator for Neutral {
    type G = Board;

    fn evaluate(&self, _: &Board) -> Evaluation {
        0
    }
}

fn median(work: impl Fn()) -> Duration {
    let mut times = [(); 11].map(|()| {
        let started = Instant::now();
        work();
        started.elapsed()
    });
    times.sort();
    times.into_iter().nth(5).unwrap_or_default()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = Game::new(Rules::new(4, 4)?, Mark::X);
    let ours = median(|| assert_eq!(Engine::value(&game, &|_| 0.0), Some(Verdict::Draw)));
    let theirs = median(|| {
        let mut search =
            IterativeSearch::new(Neutral, IterativeOptions::new().with_table_byte_size(32 << 20));
        search.set_max_depth(16);
        search.choose_move(&Board::default());
        assert_eq!(search.root_value(), 0);
    });
    println!(
        "tictactoe {ours:.2?}, minimax {theirs:.2?}: {:.0} times",
        theirs.div_duration_f64(ours)
    );
    Ok(())
}
