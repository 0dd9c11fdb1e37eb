//! Names and their wins: a pure table, a pure text `format`, and a `store` that touches the disk.

mod format;
mod name;
mod players;
mod store;
mod table;

pub(crate) use format::write::listing;
pub(crate) use name::{Name, NameError};
pub(crate) use players::Players;
pub(crate) use store::{Edit, ScoreStore, Standings, edit, is_counted, load, read_ids, reset};
pub(crate) use table::{Played, Row, TOP, Table, names};
