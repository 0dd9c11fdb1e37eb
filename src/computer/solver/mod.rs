//! The solver, which proves wins, draws and losses. It is exact, and fast up to 5×5.
//!
//! It counts the marks in each line, which its bounds need and the playing search's patterns lack.

mod attack;
mod board;
mod proofs;
mod prospects;
mod state;
mod traps;
mod tt;

pub(super) use attack::Attack;
pub(super) use proofs::Proofs;
