//! The engine's and the search's figures in `docs/performance.md`. Run with `cargo bench`.

use std::fmt;

use divan::Bencher;
use tictactoe::computer::{self, Engine, Level, Limits};
use tictactoe::game::{Game, Mark, Rules};

fn main() {
    divan::main();
}

/// A size, a line length and the moves so far.
struct Case(u8, u8, &'static str);

impl Case {
    #[expect(clippy::unwrap_used, reason = "a mistyped case should stop the run")]
    fn game(&self) -> Game {
        let mut game = Game::new(Rules::new(self.0, self.1).unwrap(), Mark::X);
        self.2.split_whitespace().for_each(|square| game.play(square.parse().unwrap()).unwrap());
        game
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0} with {1} {2}", self.0, self.1, self.2)
    }
}

fn unlimited(_nodes: u64) -> f64 {
    0.0
}

#[divan::bench(sample_count = 10)]
fn walk_all_3x3_games() -> u32 {
    fn count(game: &mut Game) -> u32 {
        let mut games = 0;
        for square in game.rules().squares() {
            if game.play(square).is_ok() {
                games += if game.outcome().is_some() { 1 } else { count(game) };
                game.undo();
            }
        }
        games
    }
    count(&mut Case(3, 3, "").game())
}

#[divan::bench]
fn fill_a_20x20_board(bencher: Bencher) {
    let mut squares: Vec<_> = Case(20, 20, "").game().empty_squares().collect();
    fastrand::Rng::with_seed(1).shuffle(&mut squares);
    let play = |mut game: Game| squares.iter().try_for_each(|&square| game.play(square));
    bencher.with_inputs(|| Case(20, 20, "").game()).bench_values(play);
}

/// The 5×5 positions with moves are among the slowest of the 996 that have up to three marks.
#[divan::bench(sample_count = 10, args = [
    Case(4, 4, ""), Case(5, 4, ""), Case(5, 4, "c1 a2 e3"), Case(5, 5, ""),
    Case(6, 4, ""), Case(6, 5, ""), Case(20, 20, ""),
])]
fn value(bencher: Bencher, case: &Case) {
    let game = case.game();
    bencher.bench(|| Engine::value(&game, &unlimited));
}

#[divan::bench(sample_count = 10, args = [
    Case(3, 3, ""), Case(4, 3, ""), Case(4, 4, ""), Case(5, 4, ""), Case(5, 4, "c1 a2"),
])]
fn every_square(bencher: Bencher, case: &Case) {
    let game = case.game();
    bencher.bench(|| Engine::default().analyze(&game, &unlimited));
}

#[divan::bench(sample_count = 5, args = [
    Case(5, 4, "c1 a2"), Case(7, 5, "d4"), Case(15, 5, "h8 h9 i8"), Case(20, 5, "k11 l12 k12"),
    Case(12, 6, "f6 g7"), Case(20, 10, "k11 l12"), Case(20, 18, "k11 l12"),
])]
fn expert_move(bencher: Bencher, case: &Case) {
    let game = case.game();
    bencher.bench(|| computer::choose(&game, Level::Expert, 0, &|| false));
}

#[divan::bench(sample_count = 5)]
fn search_a_million_nodes(bencher: Bencher) {
    let game = Case(15, 5, "h8 h9 j10").game();
    bencher.bench(|| Engine::default().search(&game, Limits::new(&|nodes| nodes as f64 / 1e6)));
}

/// Of the first game of 60 to 64 plies that medium plays against itself.
#[divan::bench(sample_count = 3)]
fn review_60_moves(bencher: Bencher) {
    let play = |seed| {
        let mut game = Case(15, 5, "").game();
        while let Some(square) = computer::choose(&game, Level::Medium, seed, &|| false) {
            game.play(square).ok()?;
        }
        (60..=64).contains(&game.moves().len()).then_some(game)
    };
    let game = (0..).find_map(play);
    bencher.with_inputs(|| game.clone()).bench_values(|game| {
        let (mut game, mut engine, mut next) = (game?, Engine::default(), None);
        while let Some(judgement) = computer::judge(&mut engine, &game, next, &|| false) {
            next = Some(judgement.best);
            game.undo();
        }
        next
    });
}
