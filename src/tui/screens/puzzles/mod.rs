//! The puzzles: which one is shown, and what is said of each theme.

mod collection;
mod course;
mod themes;

pub(crate) use collection::Collection;
pub(crate) use course::Puzzles;
pub(super) use themes::task;
