//! Tic-tac-toe on any board from 3×3 to 20×20.

#[doc(hidden)]
pub mod computer;
mod disk;
pub mod game;
mod platform;
mod report;
mod scores;
#[cfg(test)]
mod testing;
mod text;
