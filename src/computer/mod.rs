//! The computer: a solver that proves, a search that plays, and the levels, hints and reviews made of them.
//!
//! It is pure: a [`Budget`] from the caller is its only sense of time. `docs/computer.md` has its design.

mod analysis;
mod cell_set;
mod engine;
mod eval;
mod hint;
mod level;
mod limits;
mod manner;
mod movepick;
mod pattern;
mod position;
mod reason;
mod review;
mod score;
mod search;
mod solver;
mod tt;
pub mod tuning;
mod vcf;

pub(crate) use analysis::best_move;
pub use analysis::{Analysis, Finding, analyze, value};
pub use engine::{Engine, SearchInfo};
pub use hint::{Hint, hint};
pub use level::{Level, choose};
pub(crate) use limits::MOVE_TIME;
pub use limits::{Budget, Limits};
pub use reason::Reason;
pub use review::{Judgement, Mistake, judge};
pub use score::{SCALE, Score};
pub use solver::Verdict;
