//! The search behind the computer opponent, hints, reviews and `analyze`.
//!
//! It is pure: a [`Budget`] from the caller is its only sense of time.

mod analysis;
mod board;
mod level;
mod lookahead;
mod memo;
mod proof;
mod prospects;
mod review;
mod search;
mod survey;

pub use analysis::{Analysis, Finding, Verdict, analyze, value};
pub(crate) use analysis::{Hint, hint};
pub(crate) use level::best_square;
pub use level::{Level, choose};
pub(crate) use review::{Mistake, review};
pub use search::Budget;
