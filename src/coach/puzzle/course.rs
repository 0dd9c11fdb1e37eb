//! The puzzles in `assets/puzzles.txt`, and the form of its lines.

use std::fmt;

use super::goal::Goal;
use super::motif::Motif;
use super::position::Puzzle;
use crate::game::{Game, Mark, Square};

const COURSE: &str = include_str!("../../../assets/puzzles.txt");

/// By motif, and within each from easy to hard.
pub fn course() -> Vec<Puzzle> {
    COURSE.lines().filter_map(parse).collect()
}

/// `None` for a comment. A test counts the puzzles, so a mistyped line cannot be lost as a comment.
fn parse(line: &str) -> Option<Puzzle> {
    let mut words = line.split(' ');
    let name = words.next()?;
    let motif = Motif::ALL.into_iter().find(|motif| format!("{motif:?}") == name)?;
    let goal = Goal::parse(words.next()?)?;
    let mut game = Game::new(motif.rules(), Mark::X);
    for square in Square::parse_all(words.next()?) {
        game.play(square.ok()?).ok()?;
    }
    Some(Puzzle { motif, goal, game, answer: words.next()?.parse().ok()? })
}

/// As its line in the course, such as `Fork win-in-2 a1b2c3c1 a3`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {} {} {}", self.motif, self.goal, self.game.move_text(), self.answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_a_comment_or_a_puzzle() {
        let lines = Vec::from_iter(COURSE.lines().filter(|line| !line.starts_with('#')));
        assert_eq!(Vec::from_iter(course().iter().map(Puzzle::to_string)), lines);
    }
}
