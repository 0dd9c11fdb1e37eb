//! `tictactoe.db`. Each method of [`Database`] is one transaction.

mod connection;
mod error;
mod games;
mod history;
mod mistakes;
mod puzzles;
mod renames;
mod repair;
pub(super) mod rows;
mod studies;
mod tables;
mod wins;

pub(crate) use connection::Database;
use connection::all_rows;
pub(crate) use error::{DatabaseError, Result};
pub(super) use games::Saved;
pub(crate) use history::Filter;
pub(super) use puzzles::add_solved;
pub(crate) use renames::Rename;
pub(super) use renames::{Finished, RenamesSeen, Scope};
pub(crate) use repair::Salvage;
