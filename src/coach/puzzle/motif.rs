//! The themes of the course, and which of them practises each lesson.

use strum::{EnumString, VariantArray};

use crate::coach::lesson::Lesson;
use crate::game::Rules;

/// What a puzzle teaches, in the order of the course. Players see it called a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, VariantArray)]
pub(crate) enum Motif {
    Win,
    Block,
    Fork,
    StopFour,
    StopThree,
    FirstMoves,
    OpenLine,
    WhichEnd,
    SpoilFourThree,
    OpenFour,
    FourThree,
    TwoThrees,
    Chain,
    Patience,
    Defence,
    /// Puzzles of the other themes on the large board, which do not say which.
    Mixed,
    OwnGame,
}

impl Motif {
    /// Up to this many marks, a line that is left open belongs to the first moves.
    pub(in crate::coach) const FIRST_MARKS: usize = 5;

    /// The theme that practises `lesson` on a large board.
    pub(crate) fn for_lesson(lesson: Lesson) -> Self {
        match lesson {
            Lesson::IgnoredThreat => Self::StopThree,
            Lesson::MissedWin => Self::FourThree,
            Lesson::WeakSquare => Self::FirstMoves,
            Lesson::WastedForcingMove => Self::Patience,
            Lesson::OpenLine => Self::OpenLine,
            Lesson::DoubleThreat => Self::Defence,
        }
    }

    /// The board that the course has it on.
    pub(super) fn rules(self) -> Rules {
        match self {
            Self::Win | Self::Block | Self::Fork => Rules::default(),
            _ => Rules::GOMOKU,
        }
    }
}
