//! The puzzles: which one is shown, solving it, and what is said of each theme.

mod course;
mod lessons;
mod solving;

pub(crate) use course::Puzzles;
