//! Hands the score file what it is owed: first the results, and then any rename.
//!
//! The score file cannot join a transaction, so it changes just before the commit. If that never
//! comes, the step is made again, which does no harm: the file knows a game by its id, and after a
//! rename it no longer has the old name.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use super::{Database, Result, all_rows, rows};
use crate::scores::{self, Played};
use crate::session::Session;
use crate::{disk, platform};

/// What one transaction did to a score file.
#[derive(Default)]
pub(in crate::store) struct Settled {
    /// The ids of the games that it lacked and now has.
    pub added: Vec<u64>,
    /// A sentence for each place in which a name was changed, if a rename was pending.
    pub renamed: Option<Vec<String>>,
}

impl Database {
    /// The score files that are owed a result or a rename.
    pub(in crate::store) fn owed_files(&self) -> Result<Vec<PathBuf>> {
        let sql = "SELECT score_file FROM whole_games WHERE is_uncounted
                   UNION SELECT score_file FROM pending_renames";
        let rows = self.peek(self.patience, |connection| all_rows(connection, sql, []))?;
        Ok(rows.into_iter().map(|(path,)| platform::path_from_bytes(path)).collect())
    }

    /// The results that the score file at `path` may lack, oldest first.
    pub(in crate::store) fn uncounted(
        &self,
        path: &Path,
        patience: Duration,
    ) -> Result<Vec<Played>> {
        self.peek(patience, |connection| self.select_uncounted(connection, path))
    }

    /// Gives the score file at `path` its results, and the first rename that is pending for it.
    pub(in crate::store) fn settle(&self, path: &Path) -> Result<Settled> {
        self.write(|connection| {
            let games = self.select_uncounted(connection, path)?;
            let mut added = Vec::new();
            if !games.is_empty() {
                added = self
                    .notices
                    .collect(|notes| scores::add(path, &games, self.patience, notes))?;
            }
            for id in games.iter().filter_map(|played| played.id) {
                let sql = "UPDATE games SET is_uncounted = FALSE WHERE id = ?";
                connection.execute(sql, [id.cast_signed()])?;
            }
            let renamed = self.finish_next_rename(connection, path)?;
            Ok(Settled { added, renamed })
        })
    }

    fn select_uncounted(&self, connection: &Connection, path: &Path) -> Result<Vec<Played>> {
        let games =
            self.select(connection, "is_uncounted ORDER BY time, number", [], rows::session)?;
        let theirs = games.iter().filter(|session| disk::is_same_file(&session.scores, path));
        Ok(theirs.filter_map(Session::played).collect())
    }
}
