//! The first hint at a puzzle: the marks that matter, and where they are in words.

use super::motif::Motif;
use super::position::{Goal, Puzzle};
use crate::computer::coach::shape::number;
use crate::computer::coach::threat::{LiveLine, Sketch};
use crate::game::{Game, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub marks: Vec<Square>,
    pub sentence: String,
}

impl Puzzle {
    /// The lines that the answer builds on, or else those that threaten. `None` if it is on no line.
    pub(crate) fn clue(&self) -> Option<Clue> {
        let (sketch, mover) = (Sketch::of(&self.game), self.game.turn());
        let (owner, square) = match self.goal {
            Goal::Win(_) => (mover, self.answer),
            Goal::Hold | Goal::Block => {
                let danger = sketch.dangers(mover.opponent()).into_iter().next();
                (mover.opponent(), danger.map_or(self.answer, |danger| danger.square))
            }
        };
        // To choose between blocks, it helps to know that another line crosses at one of them.
        let crossing =
            sketch.crossing(self.answer, owner).filter(|_| self.motif == Motif::WhichEnd);
        let (square, lines) = match crossing {
            Some(lines) => (self.answer, lines),
            None => (square, sketch.main_lines(square, owner)),
        };
        let sentence = match lines.as_slice() {
            [] => return None,
            [line] => {
                format!("{owner} has {} {}.", marks(line), direction(line, square, &self.game)?)
            }
            _ => format!("Two of {owner}'s lines cross {}.", region(square, &self.game)),
        };
        Some(Clue { marks: lines.into_iter().flat_map(|line| line.marks).collect(), sentence })
    }
}

fn marks(line: &LiveLine) -> String {
    let count = line.marks.len();
    format!("{} mark{}", number(count as u8), if count == 1 { "" } else { "s" })
}

/// Which way `line` runs, given a `square` on it that is empty.
fn direction(line: &LiveLine, square: Square, game: &Game) -> Option<String> {
    let middle = *line.marks.get(line.marks.len() / 2)?;
    Some(match (middle.row() == square.row(), middle.column() == square.column()) {
        (true, _) => format!("in row {}", middle.row_number()),
        (_, true) => format!("in column {}", middle.column_letter()),
        _ => format!("on a diagonal {}", region(middle, game)),
    })
}

/// Where `square` is among the marks. Most games stay in the middle of a large board, so its edges
/// would tell nothing.
fn region(square: Square, game: &Game) -> String {
    let third = |along: fn(Square) -> u8, [low, high]: [&'static str; 2]| {
        let places = || game.moves().iter().chain([&square]).map(|&at| u16::from(along(at)));
        let (first, last) = (places().min()?, places().max()?);
        match 3 * (u16::from(along(square)) - first) {
            offset if offset < last - first => Some(low),
            offset if offset > 2 * (last - first) => Some(high),
            _ => None,
        }
    };
    let sides = [third(Square::row, ["top", "bottom"]), third(Square::column, ["left", "right"])];
    match Vec::from_iter(sides.into_iter().flatten()).as_slice() {
        [] => "in the middle of the marks".to_owned(),
        sides => format!("near the {} of the marks", sides.join(" ")),
    }
}
