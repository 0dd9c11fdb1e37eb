//! A rename: noting that it has begun, making it, and letting open windows learn of it.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, Params};

use super::{Database, Result, all_rows};
use crate::scores::{self, Edit, Name};
use crate::session::Session;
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
        let sql = "SELECT players.id, score_file,
                       count(result), count(*) FILTER (WHERE result IS NULL AND moves != '')
                   FROM players LEFT JOIN games ON players.id IN (x, o)
                   WHERE identity = ? GROUP BY players.id";
        let rows: Vec<(i64, _, u32, u32)> = all_rows(connection, sql, [name.identity()])?;
        let mut counts = Self::default();
        for (id, path, finished, unfinished) in rows {
            let path = platform::path_from_bytes(path);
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
    pub(in crate::store) fn begin_rename(&self, rename: &Rename) -> Result<()> {
        self.write(|connection| {
            let sql =
                "INSERT INTO pending_renames (score_file, old_name, new_name) VALUES (?, ?, ?)";
            connection.execute(sql, rename.parameters())?;
            Ok(())
        })
    }

    pub(in crate::store) fn cancel_rename(&self, rename: &Rename) -> Result<()> {
        self.write(|connection| remove_pending(connection, rename))
    }

    /// Makes the first rename that is pending for the score file at `path`, and says what it changed.
    pub(super) fn finish_next_rename(
        &self,
        connection: &Connection,
        path: &Path,
    ) -> Result<Option<Vec<String>>> {
        let pending = select(connection, "pending_renames", [])?;
        let Some(rename) = pending.iter().find(|rename| disk::is_same_file(&rename.scores, path))
        else {
            return Ok(None);
        };
        let Rename { old, new, .. } = rename;
        let in_scores = self
            .notices
            .collect(|notes| scores::edit(path, &rename.edit(), self.patience, notes))?;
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
            .map(|(count, kind)| {
                format!("Renamed {old} to {new} in {}.", text::count(count, kind))
            });
        Ok(Some(in_scores.into_iter().chain(in_games).collect()))
    }

    /// The number of the last rename, and those that came after number `last`.
    pub(in crate::store) fn renames_after(&self, last: Option<i64>) -> Result<(i64, Vec<Rename>)> {
        self.peek(self.patience, |connection| {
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

fn remove_pending(connection: &Connection, rename: &Rename) -> Result<()> {
    let sql = "DELETE FROM pending_renames WHERE (score_file, old_name, new_name) = (?, ?, ?)";
    connection.execute(sql, rename.parameters())?;
    Ok(())
}

fn select(connection: &Connection, source: &str, parameters: impl Params) -> Result<Vec<Rename>> {
    let sql = format!("SELECT score_file, old_name, new_name FROM {source} ORDER BY number");
    let rename = |(path, old, new): (_, String, String)| {
        let scores = platform::path_from_bytes(path);
        Some(Rename { scores, old: old.parse().ok()?, new: new.parse().ok()? })
    };
    Ok(all_rows(connection, &sql, parameters)?.into_iter().filter_map(rename).collect())
}
