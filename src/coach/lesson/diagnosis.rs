//! A lesson as it applies to one move: what to say, what to show, and what to ask for in its place.

use super::kind::Lesson;
use crate::coach::puzzle::Goal;
use crate::game::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnosis {
    pub lesson: Lesson,
    /// What the move did and what is wrong with it, to follow its name or its player's.
    pub finding: String,
    /// What the better move does about that, to follow "which".
    pub remedy: String,
    /// The marks and the empty squares that the finding speaks of.
    pub marks: Vec<Square>,
    pub squares: Vec<Square>,
    /// The moves that bear the finding out, from the reply on.
    pub line: Vec<Square>,
    pub goal: Goal,
    /// The finding is true, but it is hard to see or it changes little.
    pub is_faint: bool,
}

impl Diagnosis {
    pub(super) fn new(lesson: Lesson, goal: Goal, finding: String, remedy: String) -> Self {
        let (marks, squares, line) = Default::default();
        Self { lesson, finding, remedy, marks, squares, line, goal, is_faint: false }
    }

    /// For a finding that the opponent can play on `square` next.
    pub(super) fn about(self, marks: Vec<Square>, square: Square) -> Self {
        Self { marks, squares: vec![square], line: vec![square], ..self }
    }
}
