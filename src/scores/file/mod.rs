//! The scores on disk. A change to them happens whole or not at all; `commit.rs` says how.

mod archive;
mod commit;
mod counted;
mod error;
mod files;
mod save;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::civil::Date;

use super::format::sheet;
use super::{Edit, Played, Table};
use crate::message::Message;
use crate::{disk, text};
pub(crate) use archive::{Archive, archive_name, archives};
pub(crate) use counted::{counted, parse_ids};
pub(crate) use error::ScoreFileError;
use error::cannot;
pub(crate) use files::{Standings, load, load_with};
use save::{Backup, Save};

/// Adds those of `games` that have not been counted before, and returns their ids.
pub(crate) fn add(
    path: &Path,
    games: &[Played],
    patience: Duration,
    notes: &mut Vec<Message>,
) -> Result<Vec<u64>, ScoreFileError> {
    let save = Save::begin(path, patience)?;
    let has_ids = games.iter().any(|played| played.id.is_some());
    let old_ids = if has_ids { save.counted(notes)? } else { Vec::new() };
    let is_new = |played: &&Played| played.id.is_none_or(|id| !old_ids.contains(&id));
    let games: Vec<_> = games.iter().filter(is_new).collect();
    if games.is_empty() {
        return Ok(Vec::new());
    }
    let mut table = save.table().clone();
    for played in &games {
        table.record(played);
    }
    let new_ids: Vec<_> = games.iter().filter_map(|played| played.id).collect();
    save.back_up(Backup::Foreign, notes)?;
    save.finish(&table, has_ids.then(|| counted::write(&new_ids, &old_ids)))?;
    Ok(new_ids)
}

/// Lists what the score file at `path` lacks without `games`, so that it can be added by hand.
pub(crate) fn describe_unsaved(path: &Path, games: &[Played]) -> Message {
    let mut table = Table::default();
    for played in games {
        table.record(played);
    }
    let wins = Vec::from_iter(table.rows().iter().map(|row| format!("{} {}", row.name, row.wins)));
    Message::failed(format!("these wins were not saved: {}", wins.join(", "))).about(path)
}

/// Makes `edit` and says what it did. If it does not apply, this gives `None`, and touches nothing.
pub(crate) fn edit(
    path: &Path,
    edit: &Edit,
    patience: Duration,
    notes: &mut Vec<Message>,
) -> Result<Option<String>, ScoreFileError> {
    let standings = load(path)?;
    if !edit.applies_to(&standings.table) {
        notes.extend(standings.warnings);
        return Ok(None);
    }
    drop(standings);
    let save = Save::begin(path, patience)?;
    let backup = if edit.merges(save.table()) { Backup::All } else { Backup::Foreign };
    let mut table = save.table().clone();
    let Some(done) = edit.apply(&mut table) else { return Ok(None) };
    save.back_up(backup, notes)?;
    save.finish(&table, None)?;
    Ok(Some(done))
}

/// Archives everyone and leaves an empty table. Returns the archive and the number of its players,
/// or `None` if the table was empty.
pub(crate) fn reset(
    path: &Path,
    date: Date,
    patience: Duration,
    notes: &mut Vec<Message>,
) -> Result<Option<(PathBuf, usize)>, ScoreFileError> {
    let mut save = Save::begin(path, patience)?;
    let count = save.table().rows().len();
    if count == 0 {
        return Ok(None);
    }
    save.back_up(Backup::Foreign, notes)?;
    let archive = save.archive(date)?;
    // If the table is not emptied, no season has ended.
    save.finish(&Table::default(), None).inspect_err(|_| _ = disk::remove(&archive))?;
    Ok(Some((archive, count)))
}

/// Takes back the [`reset`] that made `archive`. Returns whether it could: the table must still be empty.
pub(crate) fn undo_reset(
    path: &Path,
    archive: &Path,
    patience: Duration,
    notes: &mut Vec<Message>,
) -> Result<bool, ScoreFileError> {
    let mut save = Save::begin(path, patience)?;
    let bytes = disk::read(archive, files::COMPANION_LIMIT).map_err(cannot("read", archive))?;
    let Some(bytes) = bytes.filter(|_| save.table().rows().is_empty()) else { return Ok(false) };
    let sheet = sheet::read(&text::decode(&bytes).0);
    save.back_up(Backup::Foreign, notes)?;
    save.keep_unread(sheet.unread);
    save.finish(&Table::ranked(sheet.rows), None)?;
    if let Err(error) = disk::remove(archive) {
        notes.push(cannot("remove", archive)(error).message());
    }
    Ok(true)
}
