//! Puzzles: the course, those from a person's own games, and what to say of a try at one.

mod clue;
mod course;
mod feedback;
mod from_games;
mod goal;
mod motif;
mod position;
mod qualify;

pub(crate) use clue::Clue;
pub use course::course;
pub(crate) use feedback::{Feedback, Ruling};
pub(crate) use from_games::{Takeaway, takeaways};
pub use goal::Goal;
pub use motif::Motif;
pub use position::Puzzle;
pub use qualify::qualify;
