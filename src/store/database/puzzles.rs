//! Which puzzles are solved.

use std::time::Duration;

use rusqlite::Connection;

use super::{Database, Result};
use crate::session::Solved;

impl Database {
    pub(in crate::store) fn solved(&self) -> Result<Solved> {
        self.read(|connection| {
            let mut query =
                connection.prepare("SELECT position FROM solved_puzzles ORDER BY number")?;
            let positions = query.query_map([], |row| row.get(0))?;
            Ok(Solved(positions.collect::<rusqlite::Result<_>>()?))
        })
    }

    pub(in crate::store) fn solve_puzzle(&self, position: &str, patience: Duration) -> Result<()> {
        self.write(patience, |connection| add_solved(connection, position))
    }
}

pub(in crate::store) fn add_solved(connection: &Connection, position: &str) -> Result<()> {
    connection.execute("INSERT OR IGNORE INTO solved_puzzles (position) VALUES (?)", [position])?;
    Ok(())
}
