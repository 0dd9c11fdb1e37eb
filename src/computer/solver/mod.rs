//! The solver, which proves wins, draws and losses. It is exact, and fast up to 5×5.
//!
//! It counts the marks in each line, which its bounds need and the playing search's patterns lack.

mod board;
mod proof;
mod prospects;
mod root_moves;
mod state;
mod tt;
mod verdict;

pub(super) use proof::Attack;
pub(super) use root_moves::{RootMove, RootMoves};
pub(super) use state::Solver;
pub use verdict::Verdict;
