//! Tic-tac-toe on any board from 3×3 to 20×20.
//!
//! The library's interface is [`game`], the rules. Items hidden from these docs serve the program,
//! its tests and its benchmarks; they are no part of the interface and may change in any release.

mod brain;
mod cli;
mod clock;
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod computer;
mod disk;
pub mod game;
mod line;
mod message;
mod platform;
mod record;
mod report;
mod scores;
mod session;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod tui;

#[doc(hidden)]
pub use cli::run;
