//! Names and their wins. Only `files` touches the disk; `docs/scores.md` has the format.

mod companion;
mod files;
mod name;
mod players;
mod row;
mod sheet;
mod store;
mod table;
mod write;

pub(crate) use files::{Standings, load};
pub(crate) use name::{Name, NameError};
pub(crate) use players::Players;
pub(crate) use store::ScoreStore;
pub(crate) use table::{Played, Row, TOP, Table};
pub(crate) use write::listing;
