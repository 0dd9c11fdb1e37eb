//! A series with its players, and what is kept from one run to the next: that series, and past games.

mod history;
mod ledger;
mod saved_game;
mod saved_game_store;
mod series;

pub(crate) use history::{History, HistoryStore, PastGame, PlayerStats, Results};
pub(crate) use ledger::Ledger;
pub(crate) use series::{COMPUTER, Session, title};
