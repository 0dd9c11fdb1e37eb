//! The two screens on which a game is played to its end: in a series, and for practice.

mod choices;
mod controls;
mod hint;
mod practice;
mod scored;
mod view;

pub(crate) use practice::Practice;
pub(crate) use scored::Play;
