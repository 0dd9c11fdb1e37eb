//! The first hint at a puzzle: the marks that matter, and what they have to do with its goal.

use super::position::{Goal, Puzzle};
use crate::computer::coach::lesson::lines_in_words;
use crate::computer::coach::shape::Shape;
use crate::computer::coach::threat::{LiveLine, Sketch};
use crate::game::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub marks: Vec<Square>,
    pub sentence: String,
}

impl Puzzle {
    /// `None` if there is nothing to say short of the answer.
    pub(crate) fn clue(&self) -> Option<Clue> {
        let (sketch, mover) = (Sketch::of(&self.game), self.game.turn());
        let (opponent, win) = (mover.opponent(), self.game.rules().win());
        let danger = sketch.dangers(opponent).into_iter().next();
        let mut open = sketch.open_lines(opponent).into_iter().map(|(line, _)| line);
        let is_in_danger =
            |line: &LiveLine| danger.as_ref().is_some_and(|danger| line.is_in(danger));
        let blocked = self.line().or_else(|| {
            open.find(|line| !is_in_danger(line) && sketch.blocks(self.answer, line, opponent))
        });
        let (words, lines) = match (self.goal, &danger, blocked) {
            (Goal::Close, ..) => {
                let (marks, sentence) = (
                    self.game.moves().to_vec(),
                    "Choose a square that touches a mark, at a side or a corner.".to_owned(),
                );
                return Some(Clue { marks, sentence });
            }
            (Goal::Win(_), ..) => {
                let words = match sketch.threat(self.answer, mover).map(|threat| threat.shape) {
                    Some(shape) if shape >= Shape::OpenThree => {
                        format!("Make {} with {mover}'s", shape.name(win))
                    }
                    _ => format!("Start with a quiet move that builds on {mover}'s"),
                };
                (words, sketch.main_lines(self.answer, mover))
            }
            (Goal::Hold | Goal::Last, Some(_), Some(line)) => {
                (format!("Stop the threat on a square that also blocks {opponent}'s"), vec![line])
            }
            (_, Some(danger), _) => (
                format!("{opponent} is about to make {} with the", danger.shape.name(win)),
                sketch.main_lines(danger.square, opponent),
            ),
            (_, None, Some(line)) => (format!("Block {opponent}'s"), vec![line]),
            (_, None, None) => {
                (format!("Build on {mover}'s"), sketch.main_lines(self.answer, mover))
            }
        };
        let sentence = format!("{words} {}.", lines_in_words(&lines));
        let marks = Vec::from_iter(lines.into_iter().flat_map(|line| line.marks));
        (!marks.is_empty()).then_some(Clue { marks, sentence })
    }
}
