//! Writes `assets/puzzles.txt`. The puzzles that are still fit stay, since progress goes by position.
//! Any that are missing are picked from games between the lower levels.
//!
//! ```sh
//! cargo run --release --example puzzles > target/puzzles.txt
//! ```

use std::collections::BTreeSet;

use tictactoe::computer::coach::puzzle::{Goal, Motif, Puzzle, course, qualify};
use tictactoe::computer::{Engine, Level};
use tictactoe::game::{Game, Mark, Rules, RulesError};

/// How many puzzles of each kind its own theme has at least, and how many the mixed set has.
const PLAN: [(Motif, Goal, usize, usize); 17] = [
    (Motif::Win, Goal::Win(1), 8, 0),
    (Motif::Block, Goal::Hold, 8, 0),
    (Motif::Fork, Goal::Win(2), 12, 0),
    (Motif::StopFour, Goal::Hold, 6, 1),
    (Motif::StopThree, Goal::Hold, 8, 1),
    (Motif::WhichEnd, Goal::Hold, 10, 2),
    (Motif::SpoilFourThree, Goal::Hold, 7, 0),
    (Motif::OpenFour, Goal::Win(2), 18, 2),
    (Motif::FourThree, Goal::Win(3), 15, 3),
    (Motif::FourThree, Goal::Win(4), 3, 0),
    (Motif::TwoThrees, Goal::Win(3), 14, 2),
    (Motif::TwoThrees, Goal::Win(4), 2, 0),
    (Motif::Chain, Goal::Win(4), 7, 1),
    (Motif::Chain, Goal::Win(5), 7, 0),
    (Motif::Chain, Goal::Win(6), 4, 0),
    (Motif::Chain, Goal::Win(7), 4, 0),
    (Motif::Defence, Goal::Hold, 12, 0),
];
/// The most games on each board.
const GAMES: u64 = 600;
const MOST_MARKS: usize = 34;
const RANDOM_PLIES: usize = 4;

struct Entry {
    /// Under the theme that it shows, even in the mixed set.
    puzzle: Puzzle,
    hardness: usize,
    is_mixed: bool,
}

fn main() -> Result<(), RulesError> {
    let keep = |old: Puzzle| {
        let (puzzle, hardness) = qualify(&old.game)?;
        Some(Entry { puzzle, hardness, is_mixed: old.motif == Motif::Mixed })
    };
    let mut entries = Vec::from_iter(course().into_iter().filter_map(keep));
    let mut seen = BTreeSet::from_iter(entries.iter().map(|entry| canonical(&entry.puzzle.game)));
    for rules in [Rules::default(), Rules::new(15, 5)?] {
        for seed in 0..GAMES {
            if PLAN.iter().all(|&(motif, goal, ..)| vacancy(&entries, motif, goal).is_none()) {
                break;
            }
            // One from a game is enough, since two would look alike.
            let new = positions(rules, seed).filter(|game| seen.insert(canonical(game)));
            let found = new.filter_map(|game| qualify(&game)).find_map(|(puzzle, hardness)| {
                let is_mixed = vacancy(&entries, puzzle.motif, puzzle.goal)? == Vacancy::Mixed;
                Some(Entry { puzzle, hardness, is_mixed })
            });
            entries.extend(found);
        }
    }
    print(entries);
    Ok(())
}

#[derive(PartialEq, Eq)]
enum Vacancy {
    OwnTheme,
    Mixed,
}

/// Where the course lacks a puzzle of this kind.
fn vacancy(entries: &[Entry], motif: Motif, goal: Goal) -> Option<Vacancy> {
    let &(.., own, mixed) = PLAN.iter().find(|kind| (kind.0, kind.1) == (motif, goal))?;
    let alike =
        || entries.iter().filter(|entry| (entry.puzzle.motif, entry.puzzle.goal) == (motif, goal));
    if alike().filter(|entry| !entry.is_mixed).count() < own {
        Some(Vacancy::OwnTheme)
    } else {
        (alike().filter(|entry| entry.is_mixed).count() < mixed).then_some(Vacancy::Mixed)
    }
}

fn print(entries: Vec<Entry>) {
    let (mut mixed, mut themed): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|entry| entry.is_mixed);
    themed.sort_by_key(|entry| (entry.puzzle.motif, entry.puzzle.goal, entry.hardness));
    // This order tells nothing of their themes.
    mixed.sort_by_key(|entry| entry.puzzle.game.moves().len());
    println!(
        "# Made by benches/puzzles.rs from the engine's own games. Each line has a motif, a goal,"
    );
    println!("# the moves so far with X first, and a right move.");
    for Entry { puzzle, .. } in themed {
        println!("{puzzle}");
    }
    for Entry { puzzle, .. } in mixed {
        println!("{}", Puzzle { motif: Motif::Mixed, ..puzzle });
    }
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

/// The same for positions that differ only by turning or mirroring, or on the large board by shifting.
fn canonical(game: &Game) -> Option<BTreeSet<(u8, u8, usize)>> {
    let last = game.rules().size() - 1;
    let image = |symmetry: u8| {
        let marks = game.moves().iter().enumerate().map(|(ply, square)| {
            let row = if symmetry & 1 == 0 { square.row() } else { last - square.row() };
            let column = if symmetry & 2 == 0 { square.column() } else { last - square.column() };
            if symmetry & 4 == 0 { (row, column, ply % 2) } else { (column, row, ply % 2) }
        });
        let corner = marks
            .clone()
            .fold((last, last), |(top, left), (row, column, _)| (top.min(row), left.min(column)));
        let (top, left) = if game.rules().size() == 3 { (0, 0) } else { corner };
        marks.map(|(row, column, player)| (row - top, column - left, player)).collect()
    };
    (0..8).map(image).min()
}
