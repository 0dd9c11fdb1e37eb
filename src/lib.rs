//! Tic-tac-toe on any board from 3×3 to 20×20.

pub mod game;
#[cfg(test)]
mod testing;
