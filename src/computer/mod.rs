//! The computer: a solver that proves, a search that plays, and the levels that use them.
//!
//! It is pure: a [`Budget`] from the caller is its only sense of time. `docs/engine.md` has its design.

mod budget;
mod cell_set;
mod engine;
mod level;
mod manner;
mod score;
mod search;
mod shortlist;
mod solver;
mod verdict;

pub(crate) use budget::Effort;
pub use budget::{Budget, Limits};
pub use engine::{Analysis, Engine, Finding, SearchInfo, tuning};
pub use level::{Level, choose};
pub use score::{SCALE, Score};
pub use verdict::Verdict;
