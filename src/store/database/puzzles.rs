//! The tries at puzzles.

use rusqlite::Connection;

use super::{Database, Result, all_rows, rows};
use crate::session::PuzzleTry;

impl Database {
    /// Oldest first.
    pub(in crate::store) fn puzzle_tries(&self) -> Result<Vec<PuzzleTry>> {
        let sql = "SELECT position, time, is_right FROM puzzle_tries ORDER BY number";
        let tries = self.read(|connection| all_rows(connection, sql, []))?;
        let tried = |(position, time, is_right)| {
            Ok(PuzzleTry { position, time: rows::timestamp(time)?, is_right })
        };
        tries.into_iter().map(tried).collect()
    }

    pub(in crate::store) fn add_try(&self, tried: &PuzzleTry) -> Result<()> {
        self.write(|connection| {
            let sql = "INSERT INTO puzzle_tries (position, time, is_right) VALUES (?, ?, ?)";
            connection
                .execute(sql, (&tried.position, tried.time.as_millisecond(), tried.is_right))?;
            Ok(())
        })
    }
}

/// Notes that the puzzle at `position` was solved in an earlier release, unless it has been tried since.
pub(in crate::store) fn add_solved(connection: &Connection, position: &str) -> Result<()> {
    let sql = "INSERT INTO puzzle_tries (position, time, is_right) SELECT ?1, 0, TRUE
               WHERE NOT EXISTS (SELECT * FROM puzzle_tries WHERE position = ?1)";
    connection.execute(sql, [position])?;
    Ok(())
}
