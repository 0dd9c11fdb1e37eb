//! What a coach would say: what a move threatens, hints, the review and puzzles. It asks only the engine.

mod caption;
mod hint;
mod judgement;
mod length;
mod lesson;
mod lookahead;
mod moment;
mod outlook;
mod praise;
pub(crate) mod puzzle;
mod review;
mod shape;
mod story;
#[cfg(test)]
mod tests;
pub(crate) mod threat;

pub(crate) use caption::Caption;
pub(crate) use hint::{Hint, hint};
pub(crate) use judgement::Sign;
pub(crate) use lesson::{Diagnosis, Lesson};
pub(crate) use moment::Moment;
pub(crate) use outlook::{Advice, Outlook};
pub use review::Review;
pub(crate) use shape::Shape;
pub(crate) use story::{Step, Story};

/// Says whether to give up, because the answer is no longer wanted.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);
