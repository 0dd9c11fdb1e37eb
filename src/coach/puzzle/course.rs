//! The puzzles in `assets/puzzles.txt`.

use super::goal::Goal;
use super::motif::Motif;
use super::position::Puzzle;
use crate::game::{Game, Mark, Square};

const COURSE: &str = include_str!("../../../assets/puzzles.txt");

/// By motif, and within each from easy to hard.
pub(crate) fn course() -> Vec<Puzzle> {
    COURSE.lines().filter_map(parse).collect()
}

/// `None` for a comment. A test writes the lines back, so a mistyped one cannot be lost as a comment.
fn parse(line: &str) -> Option<Puzzle> {
    let mut words = line.split(' ');
    let motif: Motif = words.next()?.parse().ok()?;
    let goal = Goal::parse(words.next()?)?;
    let mut game = Game::new(motif.rules(), Mark::X);
    for square in Square::parse_all(words.next()?) {
        game.play(square.ok()?).ok()?;
    }
    Some(Puzzle { motif, goal, game, answer: words.next()?.parse().ok()? })
}
