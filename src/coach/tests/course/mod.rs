//! Picks the puzzles of `assets/puzzles.txt`, and tests that the file has just those.
//!
//! The puzzles that are still fit stay, since progress goes by position. Any that are missing are
//! picked from games between the lower levels.

mod qualify;

use std::collections::BTreeSet;
use std::{fmt, fs};

use crate::coach::puzzle::{Goal, Motif, Puzzle, course};
use crate::computer::{Engine, Level};
use crate::game::{Game, Mark, Rules};
use qualify::qualify;

const FILE: &str = include_str!("../../../../assets/puzzles.txt");
const HEADER: &str = "\
# Picked by src/coach/tests/course/ from the engine's own games. Each line has a motif, a goal,
# the moves so far with X first, and a right move.
";

/// For each theme and length of a win, how many puzzles the theme has at least, and how many the mixed set has.
const PLAN: [(Motif, Option<u8>, usize, usize); 20] = [
    (Motif::Win, Some(1), 8, 0),
    (Motif::Block, None, 8, 0),
    (Motif::Fork, Some(2), 12, 0),
    (Motif::StopFour, None, 6, 1),
    (Motif::StopThree, None, 8, 1),
    (Motif::FirstMoves, None, 8, 0),
    (Motif::OpenLine, None, 10, 0),
    (Motif::Patience, None, 8, 0),
    (Motif::WhichEnd, None, 10, 2),
    (Motif::SpoilFourThree, None, 7, 0),
    (Motif::OpenFour, Some(2), 18, 2),
    (Motif::FourThree, Some(3), 15, 3),
    (Motif::FourThree, Some(4), 3, 0),
    (Motif::TwoThrees, Some(3), 14, 2),
    (Motif::TwoThrees, Some(4), 2, 0),
    (Motif::Chain, Some(4), 7, 1),
    (Motif::Chain, Some(5), 7, 0),
    (Motif::Chain, Some(6), 4, 0),
    (Motif::Chain, Some(7), 4, 0),
    (Motif::Defence, None, 12, 0),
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

/// As its line in the file, such as `Fork win-in-2 a1b2c3c1 a3`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {} {} {}", self.motif, self.goal, self.game.move_text(), self.answer)
    }
}

#[test]
fn every_line_is_a_comment_or_a_puzzle() {
    assert_eq!(text(course()), FILE);
}

#[test]
fn the_first_puzzle_of_every_other_theme_is_proved_again() {
    let mut firsts = course();
    firsts.dedup_by_key(|puzzle| puzzle.motif);
    for puzzle in firsts.into_iter().step_by(2).filter(|puzzle| puzzle.motif != Motif::Mixed) {
        assert_eq!(qualify(&puzzle.game).unwrap().0, puzzle);
    }
}

#[test]
#[ignore = "a long sweep"]
fn every_puzzle_is_proved_again_and_they_go_from_easy_to_hard() {
    let picked = text(in_order(pick()));
    if picked != FILE {
        let path = tempfile::tempdir().unwrap().keep().join("puzzles.txt");
        fs::write(&path, picked).unwrap();
        panic!("assets/puzzles.txt is out of date; replace it with {}", path.display());
    }
    assert!(course().len() >= 183);
}

fn text(puzzles: Vec<Puzzle>) -> String {
    HEADER.to_owned() + &String::from_iter(puzzles.iter().map(|puzzle| format!("{puzzle}\n")))
}

fn pick() -> Vec<Entry> {
    let keep = |old: Puzzle| {
        let (puzzle, hardness) = qualify(&old.game)?;
        Some(Entry { puzzle, hardness, is_mixed: old.motif == Motif::Mixed })
    };
    let mut entries = Vec::from_iter(course().into_iter().filter_map(keep));
    for rules in [Rules::default(), Rules::GOMOKU] {
        let games =
            entries.iter().map(|entry| &entry.puzzle.game).filter(|game| game.rules() == rules);
        let mut seen = BTreeSet::from_iter(games.map(canonical));
        for seed in 0..GAMES {
            if PLAN.iter().all(|&(motif, length, ..)| vacancy(&entries, motif, length).is_none()) {
                break;
            }
            // One from a game is enough, since two would look alike.
            let new = positions(rules, seed).filter(|game| seen.insert(canonical(game)));
            let found = new.filter_map(|game| qualify(&game)).find_map(|(puzzle, hardness)| {
                let is_mixed =
                    vacancy(&entries, puzzle.motif, win_length(&puzzle))? == Vacancy::Mixed;
                Some(Entry { puzzle, hardness, is_mixed })
            });
            entries.extend(found);
        }
    }
    entries
}

#[derive(PartialEq, Eq)]
enum Vacancy {
    OwnTheme,
    Mixed,
}

/// Where the course lacks a puzzle of this kind.
fn vacancy(entries: &[Entry], motif: Motif, length: Option<u8>) -> Option<Vacancy> {
    let &(.., own, mixed) = PLAN.iter().find(|kind| (kind.0, kind.1) == (motif, length))?;
    let alike = || {
        entries
            .iter()
            .filter(|entry| (entry.puzzle.motif, win_length(&entry.puzzle)) == (motif, length))
    };
    if alike().filter(|entry| !entry.is_mixed).count() < own {
        Some(Vacancy::OwnTheme)
    } else {
        (alike().filter(|entry| entry.is_mixed).count() < mixed).then_some(Vacancy::Mixed)
    }
}

fn win_length(puzzle: &Puzzle) -> Option<u8> {
    if let Goal::Win(moves) = puzzle.goal { Some(moves) } else { None }
}

fn in_order(entries: Vec<Entry>) -> Vec<Puzzle> {
    let (mut mixed, mut themed): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|entry| entry.is_mixed);
    themed.sort_by_key(|entry| (entry.puzzle.motif, win_length(&entry.puzzle), entry.hardness));
    // This order tells nothing of their themes.
    mixed.sort_by_key(|entry| entry.puzzle.game.moves().len());
    let mixed = mixed.into_iter().map(|entry| Puzzle { motif: Motif::Mixed, ..entry.puzzle });
    themed.into_iter().map(|entry| entry.puzzle).chain(mixed).collect()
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
        let squares =
            game.moves().iter().filter_map(|&square| game.rules().image(square, symmetry));
        let marks =
            squares.enumerate().map(|(ply, square)| (square.row(), square.column(), ply % 2));
        let corner = marks
            .clone()
            .fold((last, last), |(top, left), (row, column, _)| (top.min(row), left.min(column)));
        let (top, left) = if game.rules().size() == 3 { (0, 0) } else { corner };
        marks.map(|(row, column, player)| (row - top, column - left, player)).collect()
    };
    (0..Rules::SYMMETRIES).map(image).min()
}
