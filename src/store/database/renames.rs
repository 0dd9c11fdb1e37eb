//! A rename: noting that it has begun, making it, and letting open windows learn of it.
//!
//! The score file changes just before the commit. If that never comes, the step is made again, which
//! does no harm, because the file no longer has the old name.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rusqlite::{Connection, Params};

use super::tables::{self, id_list};
use super::{Database, DatabaseError, Result, all_rows, rows, wins};
use crate::clock::Clock;
use crate::message::Message;
use crate::scores::{self, Edit, Name};
use crate::session::Session;
use crate::{disk, platform, text};

/// Another name for a person in one score file and its games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rename {
    pub scores: PathBuf,
    pub old: Name,
    pub new: Name,
    pub(in crate::store) scope: Scope,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::store) enum Scope {
    Everyone,
    /// It takes back a merge, and is only for the rows of `players` that were merged in.
    Split(Vec<i64>),
}

/// A window has followed the renames up to this number, and any before this time do not concern it.
#[derive(Clone, Copy)]
pub(in crate::store) struct RenamesSeen {
    number: i64,
    time: Timestamp,
}

/// What came of a try at finishing a rename.
pub(in crate::store) enum Finished {
    /// With a sentence for each place in which the name was changed.
    Done(Vec<String>),
    /// Its score file must first get the results that have the old name.
    NotYet,
}

impl RenamesSeen {
    /// For a window that has just opened, and may not be able to read the database yet.
    pub(in crate::store) fn until(time: Timestamp) -> Self {
        Self { number: 0, time }
    }
}

impl Rename {
    pub(in crate::store) fn new(scores: &Path, old: &Name, new: &Name) -> Self {
        Self {
            scores: scores.to_owned(),
            old: old.clone(),
            new: new.clone(),
            scope: Scope::Everyone,
        }
    }

    pub(crate) fn is_split(&self) -> bool {
        matches!(self.scope, Scope::Split(_))
    }

    pub(crate) fn apply(&self, session: &mut Session) {
        if disk::is_same_file(&session.scores, &self.scores) {
            match self.scope {
                Scope::Everyone => session.rename(&self.old, &self.new),
                Scope::Split(_) => session.split_off(&self.old, &self.new),
            }
        }
    }

    pub(in crate::store) fn edit(&self) -> Edit {
        Edit::Rename { old: self.old.clone(), new: self.new.clone() }
    }

    fn parameters(&self) -> (Vec<u8>, &str, &str, Option<String>) {
        let split = match &self.scope {
            Scope::Everyone => None,
            Scope::Split(players) => Some(id_list(players.iter().copied())),
        };
        (platform::path_to_bytes(&self.scores), self.old.as_str(), self.new.as_str(), split)
    }
}

/// How many games a person has.
#[derive(Default)]
pub(crate) struct GameCounts {
    pub finished: u32,
    pub unfinished: u32,
    /// Those of other score files.
    pub elsewhere: u32,
    /// The rows of `players` that the first two belong to.
    pub players: Vec<i64>,
}

impl GameCounts {
    pub(crate) fn has_games(&self) -> bool {
        self.finished + self.unfinished > 0
    }

    fn of(connection: &Connection, name: &Name, scores: &Path) -> Result<Self> {
        let sql = "SELECT players.id, score_file,
                       count(result), count(*) FILTER (WHERE result IS NULL AND moves != '')
                   FROM players LEFT JOIN games ON players.id IN (x, o)
                   WHERE identity = ? GROUP BY players.id";
        let rows: Vec<(i64, _, u32, u32)> = all_rows(connection, sql, [name.identity()])?;
        let (mut counts, paths) = (Self::default(), tables::paths_of(connection, scores)?);
        for (id, path, finished, unfinished) in rows {
            if paths.contains(&platform::path_from_bytes(path)) {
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
    pub(crate) fn game_counts(&self, name: &Name, scores: &Path) -> Result<GameCounts> {
        self.read(|connection| GameCounts::of(connection, name, scores))
    }

    /// From here on, whichever program saves next finishes the rename.
    pub(in crate::store) fn begin_rename(&self, rename: &Rename) -> Result<()> {
        self.write(|connection| {
            let sql = "INSERT INTO pending_renames (score_file, old_name, new_name, split) VALUES (?, ?, ?, ?)";
            connection.execute(sql, rename.parameters())?;
            Ok(())
        })
    }

    pub(in crate::store) fn cancel_rename(&self, rename: &Rename) -> Result<()> {
        self.write(|connection| remove_pending(connection, rename).map(|_| ()))
    }

    /// Oldest first.
    pub(in crate::store) fn pending_renames(&self) -> Result<Vec<Rename>> {
        self.read(|connection| select(connection, "pending_renames", []))
    }

    /// Makes a pending `rename`, unless another window has.
    pub(in crate::store) fn finish_rename(
        &self,
        rename: &Rename,
        notes: &mut Vec<Message>,
    ) -> Result<Finished> {
        let Rename { scores: path, old, new, scope } = rename;
        self.write(|connection| {
            let is_its_table = |scores: &PathBuf| disk::is_same_file(scores, path);
            if wins::uncounted(connection)?
                .iter()
                .any(|past| past.scores.as_ref().is_some_and(is_its_table))
            {
                return Ok(Finished::NotYet);
            }
            if !remove_pending(connection, rename)? {
                return Ok(Finished::Done(Vec::new()));
            }
            if let Scope::Split(players) = scope {
                // The score file is restored first. If it has not been, the merge stands.
                if scores::load(path)?.table.get(new).is_some() {
                    rename_players(connection, rename, players, self.clock)?;
                }
                return Ok(Finished::Done(Vec::new()));
            }
            let counts = GameCounts::of(connection, old, path)?;
            let in_scores = scores::edit(path, &rename.edit(), self.patience(), notes)?;
            rename_players(connection, rename, &counts.players, self.clock)?;
            let in_games = [(counts.finished, "past game"), (counts.unfinished, "unfinished game")]
                .into_iter()
                .filter(|&(count, _)| count > 0)
                .map(|(count, kind)| {
                    format!("Renamed {old} to {new} in {}.", text::count(count, kind))
                });
            Ok(Finished::Done(in_scores.into_iter().chain(in_games).collect()))
        })
    }

    /// Takes back a merge in the games, once the score file is as it was.
    pub(in crate::store) fn split_players(&self, rename: &Rename) -> Result<()> {
        let Scope::Split(players) = &rename.scope else { return Ok(()) };
        self.write(|connection| {
            remove_pending(connection, rename)?;
            rename_players(connection, rename, players, self.clock)
        })
    }

    /// The renames that have not been `seen`, which they then are.
    pub(in crate::store) fn new_renames(&self, seen: &mut RenamesSeen) -> Result<Vec<Rename>> {
        let (number, renames) = self.read(|connection| {
            let sql = "SELECT ifnull(max(number), 0) FROM renames";
            Ok((connection.query_row(sql, [], |row| row.get(0))?, after(connection, *seen)?))
        })?;
        // From here on the number is enough, and another machine's clock may be behind ours.
        *seen = RenamesSeen { number, time: Timestamp::MIN };
        Ok(renames)
    }
}

pub(super) fn after(connection: &Connection, seen: RenamesSeen) -> Result<Vec<Rename>> {
    select(
        connection,
        "renames WHERE number > ? AND time > ?",
        [seen.number, seen.time.as_millisecond()],
    )
}

/// What the player is called now who had this `name` in the score file at `table` at that `time`.
pub(super) fn name_now(
    connection: &Connection,
    name: &Name,
    table: &Path,
    time: Timestamp,
) -> Result<Name> {
    let mut names = vec![name.clone()];
    for Rename { scores, old, new, scope } in after(connection, RenamesSeen { number: 0, time })? {
        match scope {
            _ if names.last() != Some(&old) || !disk::is_same_file(&scores, table) => {}
            Scope::Split(_) if !names.contains(&new) => {}
            Scope::Everyone | Scope::Split(_) => names.push(new),
        }
    }
    Ok(names.pop().unwrap_or(name.clone()))
}

/// Gives the new name to the `players` with these ids, and lets open windows know.
fn rename_players(
    connection: &Connection,
    rename: &Rename,
    players: &[i64],
    clock: Clock,
) -> Result<()> {
    let (path, old, new, split) = rename.parameters();
    let sql =
        "INSERT INTO renames (score_file, old_name, new_name, split, time) VALUES (?, ?, ?, ?, ?)";
    let number = connection.prepare(sql)?.insert((
        path,
        old,
        new,
        split,
        clock().timestamp().as_millisecond(),
    ))?;
    let players = id_list(players.iter().copied());
    let sql = format!(
        "UPDATE players SET name = ?, identity = ?, last_rename = ? WHERE id IN ({players})"
    );
    connection.execute(&sql, (new, rename.new.identity(), number))?;
    Ok(())
}

/// Returns whether it was still pending.
fn remove_pending(connection: &Connection, rename: &Rename) -> Result<bool> {
    let sql =
        "DELETE FROM pending_renames WHERE (score_file, old_name, new_name, split) IS (?, ?, ?, ?)";
    Ok(connection.execute(sql, rename.parameters())? > 0)
}

fn select(connection: &Connection, source: &str, parameters: impl Params) -> Result<Vec<Rename>> {
    let sql = format!("SELECT score_file, old_name, new_name, split FROM {source} ORDER BY number");
    let rename = |(path, old, new, split): (_, String, String, Option<String>)| {
        let players =
            split.map(|ids| ids.split_terminator(',').map(str::parse).collect()).transpose();
        let players = players
            .map_err(|cause: std::num::ParseIntError| DatabaseError::bad_row("a rename", cause))?;
        let scope = players.map_or(Scope::Everyone, Scope::Split);
        Ok(Rename {
            scores: platform::path_from_bytes(path),
            old: rows::name(&old)?,
            new: rows::name(&new)?,
            scope,
        })
    };
    all_rows(connection, &sql, parameters)?.into_iter().map(rename).collect()
}
