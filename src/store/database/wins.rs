//! The results that a score file may lack.
//!
//! The score file cannot join a transaction. So a finished game is marked as uncounted until that
//! file has it. To deliver it twice does no harm, because the file knows a game by its id.

use super::tables::id_list;
use super::{Database, Result, rows};
use crate::session::PastGame;

impl Database {
    /// Oldest first.
    pub(in crate::store) fn uncounted(&self) -> Result<Vec<PastGame>> {
        self.read(uncounted)
    }

    pub(in crate::store) fn mark_counted(&self, ids: &[u64]) -> Result<()> {
        let ids = id_list(ids.iter().map(|id| id.cast_signed()));
        self.write(|connection| {
            connection.execute(
                &format!("UPDATE games SET is_uncounted = FALSE WHERE id IN ({ids})"),
                [],
            )?;
            Ok(())
        })
    }
}

pub(super) fn uncounted(connection: &rusqlite::Connection) -> Result<Vec<PastGame>> {
    rows::select(connection, "is_uncounted ORDER BY time, number", [], rows::past_game)
}
