//! `tictactoe.db`. Each method of [`Database`] is one transaction.

mod connection;
mod error;
mod games;
mod history;
mod mistakes;
mod puzzles;
pub(super) mod renames;
pub(super) mod rows;
mod tables;
mod wins;

pub(crate) use connection::Database;
use connection::all_rows;
pub(crate) use error::{DatabaseError, Result};
pub(super) use games::Saved;
pub(crate) use history::Filter;
pub(super) use puzzles::add_solved;
pub(crate) use renames::Rename;
