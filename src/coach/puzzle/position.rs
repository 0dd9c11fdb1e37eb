//! A puzzle: a position, what is asked in it, and one right move.

use std::collections::BTreeSet;

use super::goal::Goal;
use super::motif::Motif;
use crate::game::{Game, Rules, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub motif: Motif,
    pub goal: Goal,
    pub game: Game,
    /// There may be other right moves.
    pub answer: Square,
}

impl Puzzle {
    /// The same puzzle turned or mirrored, so that its answer is on another square if it can be.
    /// Each `turn` picks another way to do that.
    pub(crate) fn turned(&self, turn: usize) -> Self {
        let mut images =
            Vec::from_iter((1..Rules::SYMMETRIES).filter_map(|symmetry| self.image(symmetry)));
        if images.iter().any(|image| image.answer != self.answer) {
            let mut answers = BTreeSet::from([self.answer]);
            images.retain(|image| answers.insert(image.answer));
        }
        images.iter().cycle().nth(turn).unwrap_or(self).clone()
    }

    fn image(&self, symmetry: u8) -> Option<Self> {
        let image = |square| self.game.rules().image(square, symmetry);
        let mut game = self.game.rewound_to(0);
        for &square in self.game.moves() {
            game.play(image(square)?).ok()?;
        }
        let goal = match self.goal {
            Goal::Line(one, other) => {
                let (one, other) = (image(one)?, image(other)?);
                Goal::Line(one.min(other), one.max(other))
            }
            goal => goal,
        };
        Some(Self { goal, game, answer: image(self.answer)?, ..*self })
    }
}
