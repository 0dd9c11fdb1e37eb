//! Which puzzles are solved.

use rusqlite::Connection;

use super::{Database, Result, all_rows};
use crate::session::Solved;

impl Database {
    pub(in crate::store) fn solved(&self) -> Result<Solved> {
        let sql = "SELECT position FROM solved_puzzles ORDER BY number";
        let rows = self.read(|connection| all_rows(connection, sql, []))?;
        Ok(Solved(rows.into_iter().map(|(position,)| position).collect()))
    }

    pub(in crate::store) fn solve_puzzle(&self, position: &str) -> Result<()> {
        self.write(|connection| add_solved(connection, position))
    }
}

pub(in crate::store) fn add_solved(connection: &Connection, position: &str) -> Result<()> {
    connection.execute("INSERT OR IGNORE INTO solved_puzzles (position) VALUES (?)", [position])?;
    Ok(())
}
