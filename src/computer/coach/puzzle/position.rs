//! A puzzle: a position, what is asked in it, and one right move.

use crate::computer::coach::shape::Shape;
use crate::computer::coach::threat::{Sketch, Threat};
use crate::game::{Game, Rules, Square};

/// What a puzzle teaches, in the order of the course. Players see it called a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Motif {
    Win,
    Block,
    Fork,
    OpenFour,
    FourThree,
    TwoThrees,
    Chain,
    Defence,
    OwnGame,
}

impl Motif {
    pub const ALL: [Self; 9] = {
        use Motif::*;
        [Win, Block, Fork, OpenFour, FourThree, TwoThrees, Chain, Defence, OwnGame]
    };

    /// The board that the course has it on.
    pub(super) fn rules(self) -> Rules {
        match self {
            Self::Win | Self::Block | Self::Fork => Rules::default(),
            _ => Rules::GOMOKU,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    /// With at most so many moves, the last one included.
    Win(u8),
    /// Stop what the opponent threatens.
    Hold,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub motif: Motif,
    pub goal: Goal,
    pub game: Game,
    /// There may be other right moves.
    pub answer: Square,
}

impl Puzzle {
    /// The marks that matter: those that the answer builds on, or else those that threaten.
    pub fn clue(&self) -> Vec<Square> {
        let (sketch, mover) = (Sketch::of(&self.game), self.game.turn());
        let threats = match self.goal {
            Goal::Win(_) => Vec::from_iter(sketch.threat(self.answer, mover)),
            Goal::Hold => {
                let mut dangers = sketch.dangers(mover.opponent());
                // Beside a four, nothing else matters yet.
                if dangers.iter().any(|danger| danger.shape == Shape::Win) {
                    dangers.retain(|danger| danger.shape == Shape::Win);
                }
                dangers
            }
        };
        threats.iter().flat_map(Threat::basis).collect()
    }
}
