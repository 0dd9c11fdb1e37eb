//! A rename: noting that it has begun, making it, and letting open windows learn of it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, Params};

use super::{Database, Result};
use crate::game::Mark;
use crate::scores::{self, Edit, Name};
use crate::session::{PastGame, Session};
use crate::store::notices::Notices;
use crate::{disk, platform, text};

/// Another name for a person in one score file and its games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rename {
    pub scores: PathBuf,
    pub old: Name,
    pub new: Name,
}

impl Rename {
    pub(crate) fn apply(&self, session: &mut Session) {
        if disk::is_same_file(&session.scores, &self.scores) {
            session.rename(&self.old, &self.new);
        }
    }

    /// For a game that is imported after the rename was made.
    pub(in crate::store) fn apply_to_import(&self, past: &mut PastGame) {
        let is_theirs =
            || past.scores.as_ref().is_none_or(|path| disk::is_same_file(path, &self.scores));
        if past.has_person(&self.old) && is_theirs() {
            for mark in Mark::ALL {
                if past.is_person(mark) && *past.names.get(mark) == self.old {
                    *past.names.get_mut(mark) = self.new.clone();
                }
            }
        }
    }

    pub(in crate::store) fn edit(&self) -> Edit {
        Edit::Rename { old: self.old.clone(), new: self.new.clone() }
    }

    fn parameters(&self) -> impl Params {
        (platform::path_to_bytes(&self.scores), self.old.as_str(), self.new.as_str())
    }
}

/// How many games a person has.
#[derive(Default)]
pub(in crate::store) struct GameCounts {
    pub finished: u32,
    pub unfinished: u32,
    /// Those of other score files.
    pub elsewhere: u32,
    /// The rows of `players` that the first two belong to.
    players: Vec<i64>,
}

impl GameCounts {
    pub(in crate::store) fn has_games(&self) -> bool {
        self.finished + self.unfinished > 0
    }

    fn of(connection: &Connection, name: &Name, scores: &Path) -> Result<Self> {
        let mut query =
            connection.prepare("SELECT id, score_file FROM players WHERE identity = ?")?;
        let (mut rows, mut counts) = (query.query([name.identity()])?, Self::default());
        while let Some(row) = rows.next()? {
            let (id, path): (i64, _) = (row.get(0)?, platform::path_from_bytes(row.get(1)?));
            let sql = "SELECT count(result), count(*) FILTER (WHERE result IS NULL AND moves != '')
                       FROM games WHERE ? IN (x, o)";
            let (finished, unfinished): (u32, u32) =
                connection.query_row(sql, [id], |row| row.try_into())?;
            // An imported game that names no score file follows a rename in any.
            if path.as_os_str().is_empty() || disk::is_same_file(&path, scores) {
                counts.finished += finished;
                counts.unfinished += unfinished;
                counts.players.push(id);
            } else {
                counts.elsewhere += finished + unfinished;
            }
        }
        Ok(counts)
    }
}

impl Database {
    pub(in crate::store) fn game_counts(&self, name: &Name, scores: &Path) -> Result<GameCounts> {
        self.read(|connection| GameCounts::of(connection, name, scores))
    }

    /// From here on, whichever program next settles the score file finishes the rename.
    pub(in crate::store) fn begin_rename(&self, rename: &Rename, patience: Duration) -> Result<()> {
        self.write(patience, |connection| {
            let sql =
                "INSERT INTO pending_renames (score_file, old_name, new_name) VALUES (?, ?, ?)";
            connection.execute(sql, rename.parameters())?;
            Ok(())
        })
    }

    pub(in crate::store) fn cancel_rename(
        &self,
        rename: &Rename,
        patience: Duration,
    ) -> Result<()> {
        self.write(patience, |connection| remove_pending(connection, rename))
    }

    /// The number of the last rename, and those that came after number `last`.
    pub(in crate::store) fn renames_after(
        &self,
        last: Option<i64>,
        patience: Duration,
    ) -> Result<(i64, Vec<Rename>)> {
        self.peek(patience, |connection| {
            let sql = "SELECT ifnull(max(number), 0) FROM renames";
            Ok((connection.query_row(sql, [], |row| row.get(0))?, after(connection, last)?))
        })
    }
}

/// The renames after number `last`. If that is not known there are none, since they may be years old.
pub(in crate::store) fn after(connection: &Connection, last: Option<i64>) -> Result<Vec<Rename>> {
    let Some(last) = last else { return Ok(Vec::new()) };
    select(connection, "renames WHERE number > ?", [last])
}

/// Makes the first rename that is pending for the score file at `path`, and says what it changed.
pub(super) fn finish_next(
    connection: &Connection,
    path: &Path,
    patience: Duration,
    notices: &Notices,
) -> Result<Option<Vec<String>>> {
    let pending = select(connection, "pending_renames", [])?;
    let Some(rename) = pending.iter().find(|rename| disk::is_same_file(&rename.scores, path))
    else {
        return Ok(None);
    };
    let Rename { old, new, .. } = rename;
    let in_scores = notices.collect(|notes| scores::edit(path, &rename.edit(), patience, notes))?;
    let counts = GameCounts::of(connection, old, path)?;
    for id in counts.players {
        let sql = "UPDATE players SET name = ?, identity = ? WHERE id = ?";
        connection.execute(sql, (new.as_str(), new.identity(), id))?;
    }
    remove_pending(connection, rename)?;
    let sql = "INSERT INTO renames (score_file, old_name, new_name) VALUES (?, ?, ?)";
    connection.execute(sql, rename.parameters())?;

    let in_games = [(counts.finished, "past game"), (counts.unfinished, "unfinished game")]
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, kind)| format!("Renamed {old} to {new} in {}.", text::count(count, kind)));
    Ok(Some(in_scores.into_iter().chain(in_games).collect()))
}

fn remove_pending(connection: &Connection, rename: &Rename) -> Result<()> {
    let sql = "DELETE FROM pending_renames WHERE (score_file, old_name, new_name) = (?, ?, ?)";
    connection.execute(sql, rename.parameters())?;
    Ok(())
}

fn select(connection: &Connection, source: &str, parameters: impl Params) -> Result<Vec<Rename>> {
    let sql = format!("SELECT score_file, old_name, new_name FROM {source} ORDER BY number");
    let mut query = connection.prepare_cached(&sql)?;
    let rows = query.query_map(parameters, |row| row.try_into())?;
    let rows: Vec<(Vec<u8>, String, String)> = rows.collect::<rusqlite::Result<_>>()?;
    let rename = |(path, old, new): (_, String, String)| {
        let scores = platform::path_from_bytes(path);
        Some(Rename { scores, old: old.parse().ok()?, new: new.parse().ok()? })
    };
    Ok(rows.into_iter().filter_map(rename).collect())
}
