//! Writes `assets/puzzles.txt`: plays the levels against each other, and picks from their positions.
//!
//! ```sh
//! cargo run --release --example puzzles > target/puzzles.txt
//! ```

use std::collections::BTreeSet;

use tictactoe::computer::coach::puzzle::{Goal, Motif, Puzzle, qualify};
use tictactoe::computer::{Engine, Level};
use tictactoe::game::{Game, Mark, Rules, RulesError};

/// How many puzzles of each kind the course has.
const PLAN: [(Motif, Goal, usize); 13] = [
    (Motif::Win, Goal::Win(1), 8),
    (Motif::Block, Goal::Hold, 8),
    (Motif::Fork, Goal::Win(2), 12),
    (Motif::OpenFour, Goal::Win(2), 18),
    (Motif::FourThree, Goal::Win(3), 15),
    (Motif::FourThree, Goal::Win(4), 3),
    (Motif::TwoThrees, Goal::Win(3), 14),
    (Motif::TwoThrees, Goal::Win(4), 2),
    (Motif::Chain, Goal::Win(4), 7),
    (Motif::Chain, Goal::Win(5), 7),
    (Motif::Chain, Goal::Win(6), 4),
    (Motif::Chain, Goal::Win(7), 4),
    (Motif::Defence, Goal::Hold, 20),
];
/// They are picked from this many times as many: those with the fewest marks.
const SHORTLIST: usize = 5;
const SMALL_GAMES: u64 = 600;
const LARGE_GAMES: u64 = 600;
const MOST_MARKS: usize = 34;
const RANDOM_PLIES: usize = 4;

struct Candidate {
    puzzle: Puzzle,
    hardness: usize,
    /// Which game it is from.
    source: usize,
}

fn main() -> Result<(), RulesError> {
    let small = (0..SMALL_GAMES).map(|seed| (Rules::default(), seed));
    let gomoku = Rules::new(15, 5)?;
    let large = (0..LARGE_GAMES).map(|seed| (gomoku, seed));
    let (mut candidates, mut seen) = (Vec::new(), BTreeSet::new());
    for (source, (rules, seed)) in small.chain(large).enumerate() {
        let new = positions(rules, seed).filter(|game| seen.insert(canonical(game)));
        let fit = new.filter_map(|game| qualify(&game));
        candidates.extend(fit.map(|(puzzle, hardness)| Candidate { puzzle, hardness, source }));
    }
    println!(
        "# Made by benches/puzzles.rs from the engine's own games. Each line has a motif, a goal,"
    );
    println!("# the moves so far with X first, and a right move.");
    for Candidate { puzzle, .. } in pick(&candidates) {
        println!("{puzzle}");
    }
    Ok(())
}

/// No two are from one game, since they would look alike. So the rarest kinds choose first.
fn pick(candidates: &[Candidate]) -> Vec<&Candidate> {
    let mut kinds = PLAN.map(|(motif, goal, count)| {
        let is_of_kind =
            |found: &&Candidate| (found.puzzle.motif, found.puzzle.goal) == (motif, goal);
        (Vec::from_iter(candidates.iter().filter(is_of_kind)), count)
    });
    kinds.sort_by_key(|(found, _)| found.len());
    let mut course: Vec<&Candidate> = Vec::new();
    for (mut shortlist, count) in kinds {
        let mut sources = BTreeSet::from_iter(course.iter().map(|picked| picked.source));
        shortlist.sort_by_key(|found| found.puzzle.game.moves().len());
        shortlist.retain(|found| sources.insert(found.source));
        shortlist.truncate(SHORTLIST * count);
        shortlist.sort_by_key(|found| found.hardness);
        // Evenly spread, from the easiest to the hardest.
        let last = shortlist.len().saturating_sub(1);
        let places = BTreeSet::from_iter((0..count).map(|n| n * last / (count - 1)));
        course.extend(places.into_iter().filter_map(|place| shortlist.get(place)));
    }
    course.sort_by_key(|picked| (picked.puzzle.motif, picked.puzzle.goal));
    course
}

/// The early positions of one game between the lower levels. On 3×3 those know too few ways to start.
fn positions(rules: Rules, seed: u64) -> impl Iterator<Item = Game> {
    let levels = [Level::Beginner, Level::Easy, Level::Medium];
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut players = [rng.choice(levels), rng.choice(levels)].into_iter().flatten().cycle();
    let next = move |game: &Game| {
        let square = if rules.size() == 3 && game.moves().len() < RANDOM_PLIES {
            rng.choice(Vec::from_iter(game.empty_squares()))?
        } else {
            players.next()?.choose(&mut Engine::default(), game, seed, &|| false)?
        };
        let mut game = game.clone();
        game.play(square).ok()?;
        Some(game)
    };
    std::iter::successors(Some(Game::new(rules, Mark::X)), next).take(MOST_MARKS + 1)
}

/// The same for positions that differ only by turning or mirroring the board.
fn canonical(game: &Game) -> Option<BTreeSet<(u8, u8, usize)>> {
    let last = game.rules().size() - 1;
    let image = |symmetry: u8| {
        let marks = game.moves().iter().enumerate().map(|(ply, square)| {
            let row = if symmetry & 1 == 0 { square.row() } else { last - square.row() };
            let column = if symmetry & 2 == 0 { square.column() } else { last - square.column() };
            if symmetry & 4 == 0 { (row, column, ply % 2) } else { (column, row, ply % 2) }
        });
        marks.collect()
    };
    (0..8).map(image).min()
}
