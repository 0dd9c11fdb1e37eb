//! Names and their wins. Only `store` touches the disk; `docs/scores.md` has the format.

mod companion;
mod keeper;
mod name;
mod players;
mod row;
mod sheet;
mod store;
mod table;
mod write;

pub(crate) use keeper::Keeper;
pub(crate) use name::{Name, NameError};
pub(crate) use players::Players;
pub(crate) use store::{Standings, load};
pub(crate) use table::{Played, Row, TOP, Table};
pub(crate) use write::listing;
