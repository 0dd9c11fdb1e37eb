//! The first hint at a puzzle: the marks that matter, and what they have to do with its goal.

use super::goal::Goal;
use super::position::Puzzle;
use crate::coach::caption::Caption;
use crate::coach::lesson::lines_in_words;
use crate::coach::threat::{LiveLine, Sketch};
use crate::game::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub marks: Vec<Square>,
    pub sentence: String,
}

impl Puzzle {
    pub(crate) fn clue(&self) -> Clue {
        let (sketch, mover) = (Sketch::of(&self.game), self.game.turn());
        let (opponent, win) = (mover.opponent(), self.game.rules().win());
        let (danger, answer) =
            (sketch.dangers(opponent).into_iter().next(), Caption::of(&self.game, self.answer));
        let mut open = sketch.lines_to_block(opponent);
        let is_in_danger =
            |line: &LiveLine| danger.as_ref().is_some_and(|danger| line.is_in(danger));
        let blocked = self.goal.line(&self.game).or_else(|| {
            open.find(|line| !is_in_danger(line) && sketch.blocks(self.answer, line, opponent))
        });
        let own = || sketch.main_lines(self.answer, mover);
        let (words, lines) = match (self.goal, &danger, blocked) {
            (Goal::Win(_) | Goal::Threat, ..) => {
                match answer.made().filter(|_| answer.is_forcing()) {
                    Some(shape) => (format!("Make {} with {mover}'s", shape.name(win)), own()),
                    None => (format!("Make no threat yet, but build on {mover}'s"), own()),
                }
            }
            (Goal::Hold | Goal::Safe | Goal::Line(..), Some(_), Some(line))
                if answer.stopped().is_some() =>
            {
                (format!("Stop the threat on a square that also blocks {opponent}'s"), vec![line])
            }
            (_, Some(danger), _) => (
                format!("{opponent} is about to make {} with the", danger.shape.name(win)),
                sketch.main_lines(danger.square, opponent),
            ),
            (_, None, Some(line)) => (format!("Block {opponent}'s"), vec![line]),
            (_, None, None) => (format!("Build on {mover}'s"), own()),
        };
        let marks = Vec::from_iter(lines.iter().flat_map(|line| &line.marks).copied());
        let sentence = match self.goal {
            Goal::Close => "Choose a square that touches a mark, at a side or a corner.".to_owned(),
            _ if marks.is_empty() => "Choose a square that many open lines run through.".to_owned(),
            _ => format!("{words} {}.", lines_in_words(&lines)),
        };
        Clue { marks, sentence }
    }
}
