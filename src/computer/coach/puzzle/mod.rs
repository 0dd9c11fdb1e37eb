//! Puzzles: the course, those from a person's own games, and what to say of a try at one.

mod course;
mod feedback;
mod from_games;
mod position;
mod qualify;

pub use course::course;
pub use feedback::{Feedback, Ruling};
pub use from_games::from_game;
pub use position::{Goal, Motif, Puzzle};
pub use qualify::qualify;
