//! Names and their wins: a pure table, a pure text `format`, and a `store` that touches the disk.

mod edit;
mod format;
mod name;
mod players;
mod store;
mod table;

pub(crate) use edit::Edit;
pub(crate) use format::write::listing;
pub(crate) use name::{Name, NameError};
pub(crate) use players::Players;
pub(crate) use store::{
    Archive, ScoreFileError, Standings, add, archive_name, archives, counted, describe_unsaved,
    edit, load, load_with, parse_ids, reset, undo_reset,
};
pub(crate) use table::{Played, Row, TOP, Table, names};
