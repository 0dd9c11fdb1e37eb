//! A rename: noting that it has begun, making it, and letting open windows learn of it.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, Params};

use super::{Database, Result, all_rows, tables};
use crate::scores::{self, Edit, Name};
use crate::session::Session;
use crate::{disk, platform, text};

/// Another name for a person in one score file and its games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rename {
    pub scores: PathBuf,
    pub old: Name,
    pub new: Name,
    /// If it takes back a merge, it is only for the players that were merged. These are their ids.
    pub(in crate::store) split: Option<String>,
}

impl Rename {
    pub(in crate::store) fn new(scores: &Path, old: &Name, new: &Name) -> Self {
        Self { scores: scores.to_owned(), old: old.clone(), new: new.clone(), split: None }
    }

    pub(crate) fn apply(&self, session: &mut Session) {
        if disk::is_same_file(&session.scores, &self.scores) {
            match self.split {
                None => session.rename(&self.old, &self.new),
                Some(_) => session.split_off(&self.new),
            }
        }
    }

    pub(in crate::store) fn edit(&self) -> Edit {
        Edit::Rename { old: self.old.clone(), new: self.new.clone() }
    }

    fn parameters(&self) -> impl Params {
        (
            platform::path_to_bytes(&self.scores),
            self.old.as_str(),
            self.new.as_str(),
            self.split.as_deref(),
        )
    }
}

/// How many games a person has.
#[derive(Default)]
pub(in crate::store) struct GameCounts {
    pub finished: u32,
    pub unfinished: u32,
    /// Those of other score files.
    pub elsewhere: u32,
    /// The ids of the rows of `players` that the first two belong to.
    pub players: String,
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
        let (mut counts, mut players) = (Self::default(), Vec::new());
        let paths = tables::paths_of(connection, scores)?;
        for (id, path, finished, unfinished) in rows {
            if paths.contains(&platform::path_from_bytes(path)) {
                counts.finished += finished;
                counts.unfinished += unfinished;
                players.push(id);
            } else {
                counts.elsewhere += finished + unfinished;
            }
        }
        Ok(Self { players: tables::id_list(players), ..counts })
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
                "INSERT INTO pending_renames (score_file, old_name, new_name, split) VALUES (?, ?, ?, ?)";
            connection.execute(sql, rename.parameters())?;
            Ok(())
        })
    }

    /// Takes back a merge that changed no score file.
    pub(in crate::store) fn split_players(&self, rename: &Rename) -> Result<()> {
        self.write(|connection| {
            rename_players(connection, rename, rename.split.as_deref().unwrap_or_default())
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
        let Rename { old, new, split, .. } = rename;
        remove_pending(connection, rename)?;
        if let Some(players) = split {
            // The score file is restored first. If it has not been, the merge stands.
            if scores::load(path)?.table.get(new).is_some() {
                rename_players(connection, rename, players)?;
            }
            return Ok(Some(Vec::new()));
        }
        let in_scores = self
            .notices
            .collect(|notes| scores::edit(path, &rename.edit(), self.patience, notes))?;
        let counts = GameCounts::of(connection, old, path)?;
        rename_players(connection, rename, &counts.players)?;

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

/// Gives the new name to the `players` with these ids, and lets open windows know.
fn rename_players(connection: &Connection, rename: &Rename, players: &str) -> Result<()> {
    let sql = "INSERT INTO renames (score_file, old_name, new_name, split) VALUES (?, ?, ?, ?)";
    let number = connection.prepare(sql)?.insert(rename.parameters())?;
    let sql = "UPDATE players SET name = ?, identity = ?, last_rename = ?
               WHERE id IN (SELECT value FROM json_each('[' || ? || ']'))";
    connection.execute(sql, (rename.new.as_str(), rename.new.identity(), number, players))?;
    Ok(())
}

fn remove_pending(connection: &Connection, rename: &Rename) -> Result<()> {
    let sql =
        "DELETE FROM pending_renames WHERE (score_file, old_name, new_name, split) IS (?, ?, ?, ?)";
    connection.execute(sql, rename.parameters())?;
    Ok(())
}

fn select(connection: &Connection, source: &str, parameters: impl Params) -> Result<Vec<Rename>> {
    let sql = format!("SELECT score_file, old_name, new_name, split FROM {source} ORDER BY number");
    let rename = |(path, old, new, split): (_, String, String, _)| {
        let scores = platform::path_from_bytes(path);
        Some(Rename { scores, old: old.parse().ok()?, new: new.parse().ok()?, split })
    };
    Ok(all_rows(connection, &sql, parameters)?.into_iter().filter_map(rename).collect())
}
