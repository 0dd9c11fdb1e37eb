//! Names and their wins: a pure table, a pure text `format`, and the `file` that holds them on disk.

mod edit;
mod file;
mod format;
mod name;
mod players;
mod table;

pub(crate) use edit::Edit;
pub(crate) use file::{
    Archive, ScoreFileError, Standings, add, archive_name, archives, counted, describe_unsaved,
    edit, load, load_with, parse_ids, reset, undo_reset,
};
pub(crate) use format::write::listing;
pub(crate) use name::{Name, NameError};
pub(crate) use players::Players;
pub(crate) use table::{Played, Row, TOP, Table, names};
