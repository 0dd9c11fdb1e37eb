//! The engine's and the search's figures in `docs/performance.md`. Run with `cargo bench`.

use std::fmt;

use divan::Bencher;
use tictactoe::coach::Review;
use tictactoe::computer::{self, Engine, Level, Limits};
use tictactoe::game::{Game, Mark, Rules};

const GAMES_REVIEWED: usize = 9;

fn main() {
    divan::main();
}

/// A size, a line length and the moves so far.
struct Case(u8, u8, &'static str);

impl Case {
    #[expect(clippy::unwrap_used, reason = "a mistyped case should stop the run")]
    fn game(&self) -> Game {
        let mut game = Game::new(Rules::new(self.0, self.1).unwrap(), Mark::X);
        for square in self.2.split_whitespace() {
            game.play(square.parse().unwrap()).unwrap();
        }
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

/// The first games of about so many `plies` between `beginner` and `easy`, which are full of mistakes.
fn weak_games(plies: usize) -> Vec<Game> {
    let play = |seed| {
        let mut game = Case(15, 5, "").game();
        for level in [Level::Beginner, Level::Easy].into_iter().cycle() {
            let Some(square) = computer::choose(&game, level, seed, &|| false) else { break };
            game.play(square).ok()?;
        }
        (game.moves().len().abs_diff(plies) <= 2).then_some(game)
    };
    (0..).filter_map(play).take(GAMES_REVIEWED).collect()
}

/// Each sample reviews another game.
fn review_until(bencher: Bencher, plies: usize, is_enough: fn(&Review) -> bool) {
    let mut games = weak_games(plies).into_iter().cycle();
    bencher.with_inputs(|| games.next().map(Review::new)).bench_local_refs(|review| {
        while let Some(review) =
            review.as_mut().filter(|review| !review.is_done() && !is_enough(review))
        {
            review.advance(&|| false);
        }
    });
}

#[divan::bench(sample_count = GAMES_REVIEWED as u32, sample_size = 1, args = [30, 60])]
fn review_to_the_turning_point(bencher: Bencher, plies: usize) {
    review_until(bencher, plies, |review| review.turning_point().is_some());
}

#[divan::bench(sample_count = GAMES_REVIEWED as u32, sample_size = 1, args = [30, 60])]
fn whole_review(bencher: Bencher, plies: usize) {
    review_until(bencher, plies, |_| false);
}
