//! What a coach would say: what a move threatens, hints, the review and puzzles. It asks only the engine.

mod attempt;
mod better;
mod caption;
mod check;
mod hint;
mod judgement;
mod knowledge;
mod length;
mod lesson;
mod moment;
mod outlook;
pub mod puzzle;
mod review;
mod shape;
mod story;
mod summary;
#[cfg(test)]
mod tests;
mod threads;
mod threat;

pub(crate) use attempt::Attempt;
pub(crate) use caption::Caption;
pub(crate) use hint::{Advice, Hint, hint};
pub(crate) use judgement::Sign;
pub(crate) use lesson::{Diagnosis, Lesson};
pub(crate) use moment::{Fault, Moment};
pub(crate) use outlook::Outlook;
pub use review::Review;
pub(crate) use shape::Shape;
pub(crate) use story::{Step, Story};

/// Says whether to give up, because the answer is no longer wanted.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);
