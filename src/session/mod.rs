//! A series with its players, and what is kept of it from one run to the next.

mod records;
mod saved_game;
mod saved_game_store;
mod series;

pub(crate) use records::Records;
pub(crate) use series::{COMPUTER, Session};
