//! The puzzles: which one is shown, and what is said of each theme.

mod screen;
mod themes;

pub(crate) use screen::Puzzles;
pub(super) use themes::task;
