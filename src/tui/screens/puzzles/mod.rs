//! The puzzles: which one is shown, solving it, and what is said of each theme.

mod collection;
mod course;
pub(super) mod themes;

pub(crate) use collection::Collection;
pub(crate) use course::Puzzles;
