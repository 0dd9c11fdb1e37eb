//! A series with its players, and what is kept from one run to the next: that series, past games,
//! and which puzzles are solved.

mod ending;
mod history;
mod ledger;
mod opponent;
mod saved_game;
mod series;
mod solved;
mod solved_store;
mod state_file;
mod stored_session;

pub(crate) use history::{History, PastGame, PlayerStats, Results, Stamp};
pub(crate) use ledger::{Folders, Ledger, Notice, Progress, Recorded};
pub(crate) use opponent::computers_move;
pub(crate) use series::{COMPUTER, Session, is_computer, title};
pub(crate) use solved::Solved;
pub(crate) use solved_store::SolvedStore;
