//! Puzzles: the course, those from a person's own games, and what to say of a try at one.

mod clue;
mod course;
mod feedback;
mod from_games;
mod goal;
mod motif;
mod position;

pub(crate) use clue::Clue;
pub(crate) use course::course;
pub(crate) use feedback::{Feedback, Ruling};
pub(crate) use from_games::{Takeaway, takeaways};
pub(crate) use goal::Goal;
pub(crate) use motif::Motif;
pub(crate) use position::Puzzle;
