//! What a coach would say: hints and the review. It asks only the engine.

mod hint;
mod review;

pub use hint::{Hint, hint};
pub use review::{Judgement, Mistake, judge};
