//! What a person takes away from a game: the lesson of each key moment, and a puzzle of it.

use super::position::Puzzle;
use crate::coach::lesson::Lesson;
use crate::coach::review::Review;
use crate::game::Mark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Takeaway {
    pub lesson: Lesson,
    /// The position before the mistake.
    pub puzzle: Puzzle,
}

/// One for each key moment of the `learner`, or else of both players, in a `review` that is done.
pub(crate) fn takeaways(review: &Review, learner: Option<Mark>) -> Vec<Takeaway> {
    let moments =
        review.key_moments(learner).into_iter().filter_map(|ply| review.moments().get(&ply));
    moments
        .map(|moment| Takeaway { lesson: moment.diagnosis.lesson, puzzle: moment.puzzle() })
        .collect()
}
