//! A series with its players, and what is kept from one run to the next: that series, and past games.

mod history;
mod records;
mod saved_game;
mod saved_game_store;
mod series;

pub(crate) use history::{Entry, History, HistoryStore, Record, Results};
pub(crate) use records::Records;
pub(crate) use series::{COMPUTER, Session, title};
