//! A lesson as it applies to one move: what to say, and what to light on the board.

use super::kind::Lesson;
use crate::computer::coach::shape::Shape;
use crate::game::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnosis {
    pub lesson: Lesson,
    /// What is wrong with the move, to follow its name or its player's.
    pub finding: String,
    /// What the better move does about that, to follow "which".
    pub remedy: Option<String>,
    /// The marks and the empty squares that the finding speaks of.
    pub marks: Vec<Square>,
    pub squares: Vec<Square>,
    /// The threat that the finding names, if the better move stops it.
    pub claim: Option<Claim>,
}

/// After the played move and then `line`, the opponent makes `shape` on `square`. With the better
/// move in place of the played one, they do not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub line: Vec<Square>,
    pub square: Square,
    pub shape: Shape,
}

impl Diagnosis {
    pub(super) fn new(lesson: Lesson, finding: String, remedy: impl Into<Option<String>>) -> Self {
        let (marks, squares) = (Vec::new(), Vec::new());
        Self { lesson, finding, remedy: remedy.into(), marks, squares, claim: None }
    }
}
