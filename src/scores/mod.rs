//! Names and their wins. `files`, `save` and `counted` touch the disk; `docs/scores.md` has the format.

mod companion;
mod counted;
mod edit;
mod files;
mod layout;
mod name;
mod players;
mod row;
mod save;
mod sheet;
mod store;
mod table;
mod write;

pub(crate) use counted::{is_counted, read_ids};
pub(crate) use edit::{Edit, edit, reset};
pub(crate) use files::{Standings, load};
pub(crate) use name::{Name, NameError};
pub(crate) use players::Players;
pub(crate) use store::ScoreStore;
pub(crate) use table::{Played, Row, TOP, Table, names};
pub(crate) use write::listing;
