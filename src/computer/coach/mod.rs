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
mod threads;
mod threat;

pub use attempt::Attempt;
pub use caption::Caption;
pub use hint::{Advice, Hint, hint};
pub use judgement::Sign;
pub use length::Length;
pub use lesson::{Claim, Diagnosis, Lesson};
pub use moment::{Fault, Moment};
pub use outlook::Outlook;
pub use review::Review;
pub use shape::Shape;
pub use story::{Step, Story};

/// Says whether to give up, because the answer is no longer wanted.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);
