//! The themes of the course, and which of them practises each lesson.

use crate::coach::caption::Caption;
use crate::coach::lesson::Lesson;
use crate::coach::moment::Moment;
use crate::coach::shape::Shape;
use crate::game::Rules;

/// What a puzzle teaches, in the order of the course. Players see it called a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    pub(crate) const ALL: [Self; 17] = {
        use Motif::*;
        [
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
            Mixed,
            OwnGame,
        ]
    };

    /// The theme that practises `lesson` on a large board.
    pub(crate) fn for_lesson(lesson: Lesson) -> Self {
        match lesson {
            Lesson::IgnoredThreat => Self::StopThree,
            Lesson::MissedWin => Self::FourThree,
            Lesson::WeakSquare => Self::FirstMoves,
            Lesson::WastedForcingMove => Self::Patience,
            Lesson::OpenLine => Self::OpenLine,
            Lesson::WrongEnd => Self::WhichEnd,
            Lesson::DoubleThreat => Self::Defence,
        }
    }

    /// The theme that is nearest to what went wrong at `moment`.
    pub(crate) fn for_mistake(moment: &Moment) -> Self {
        let (lesson, is_small) = (moment.diagnosis.lesson, moment.before.rules().win() == 3);
        let win = moment.better_line.key_threat().map(|threat| threat.shape);
        let opening = moment.better_line.steps().first().and_then(|step| step.caption.made());
        let danger =
            Caption::of(&moment.before, moment.played).neglected().map(|danger| danger.shape);
        match (lesson, opening, danger) {
            (Lesson::MissedWin, Some(Shape::Win), _) if is_small => Self::Win,
            (Lesson::IgnoredThreat, _, Some(Shape::Win)) if is_small => Self::Block,
            _ if is_small => Self::Fork,
            (Lesson::MissedWin, Some(Shape::Win | Shape::OpenFour), _) => Self::OpenFour,
            (Lesson::MissedWin, Some(Shape::Four), _) => Self::Chain,
            (Lesson::MissedWin, ..) if win == Some(Shape::TwoThrees) => Self::TwoThrees,
            (Lesson::IgnoredThreat, _, Some(Shape::Win)) => Self::StopFour,
            (Lesson::IgnoredThreat, _, Some(Shape::FourThree | Shape::TwoThrees)) => {
                Self::SpoilFourThree
            }
            (Lesson::OpenLine, ..) if moment.ply() <= Self::FIRST_MARKS => Self::FirstMoves,
            _ => Self::for_lesson(lesson),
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
