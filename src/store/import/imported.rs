//! The record of which files and games have been imported.

use std::path::PathBuf;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension};

use crate::disk;
use crate::game::Mark;
use crate::session::PastGame;
use crate::store::database::{Rename, Result, renames, rows};

/// What was left out of this version of a file, or `None` if it has not been imported.
pub(super) fn problems(
    connection: &Connection,
    name: &str,
    stamp: &str,
) -> Result<Option<Vec<String>>> {
    let sql = "SELECT problems FROM imported_files WHERE name = ? AND stamp = ?";
    let problems: Option<String> =
        connection.query_row(sql, [name, stamp], |row| row.get(0)).optional()?;
    Ok(problems.map(|problems| problems.lines().map(String::from).collect()))
}

pub(super) fn add_file(
    connection: &Connection,
    name: &str,
    stamp: &str,
    problems: &[String],
) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO imported_files (name, stamp, problems) VALUES (?, ?, ?)";
    connection.execute(sql, [name, stamp, &problems.join("\n")])?;
    Ok(())
}

/// Records the game that `description` stands for, and returns whether it is new.
pub(super) fn add_game(connection: &Connection, description: &str) -> Result<bool> {
    let mut add = connection.prepare_cached("INSERT OR IGNORE INTO imported_games VALUES (?)")?;
    Ok(add.execute([fingerprint(description).cast_signed()])? > 0)
}

/// Puts an old game into the database, under the names that its players have now.
pub(super) fn put_game(connection: &Connection, mut past: PastGame, time: Timestamp) -> Result<()> {
    for Rename { scores, old, new, .. } in renames::after(connection, Some(0))? {
        let is_theirs = |path: &PathBuf| disk::is_same_file(path, &scores);
        for mark in Mark::ALL {
            let has_name = past.is_person(mark) && *past.names.get(mark) == old;
            if has_name && past.scores.as_ref().is_none_or(is_theirs) {
                *past.names.get_mut(mark) = new.clone();
            }
        }
    }
    rows::put_game(connection, &past, time)
}

/// Whether a finished game with other `moves` has this id already.
pub(super) fn is_other_game(connection: &Connection, id: u64, moves: &str) -> Result<bool> {
    let sql = "SELECT 1 FROM games WHERE id = ? AND moves != ? AND result IS NOT NULL";
    Ok(connection.prepare_cached(sql)?.exists((id.cast_signed(), moves))?)
}

/// FNV-1a. The standard library's hash may change between releases, and this one is stored.
pub(super) fn fingerprint(text: &str) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    text.bytes().fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}
