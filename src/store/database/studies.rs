//! Studies, each of which is stored as the SGF that a file would have.

use jiff::ZonedDateTime;
use rusqlite::{Connection, Params, Row};

use super::error::DatabaseError;
use super::{Database, Result};
use crate::game::{Square, Variations};
use crate::record::{self, sgf};
use crate::session::{Study, local_time};

impl Database {
    pub(in crate::store) fn study(&self, id: u64) -> Result<Option<Study>> {
        self.read(|connection| find(connection, id))
    }

    /// Those that belong to no game, each with the time of its last change. The newest is first.
    pub(crate) fn own_studies(&self) -> Result<Vec<(Study, String)>> {
        self.read(own)
    }

    /// The id of the latest study that is of the same game as `variations`, and has all their lines.
    pub(crate) fn study_with(&self, variations: &Variations) -> Result<Option<u64>> {
        let studies =
            self.read(|connection| select(connection, "is_main_fixed ORDER BY number DESC", []))?;
        Ok(studies
            .iter()
            .find(|(study, _)| study.variations.includes(variations))
            .map(|(study, _)| study.id))
    }

    /// Keeps the lines that another window has added too, apart from those that start with the `removed` moves.
    pub(in crate::store) fn save_study(
        &self,
        study: &Study,
        removed: Option<&[Square]>,
        time: &ZonedDateTime,
    ) -> Result<()> {
        self.write(|connection| {
            let mut variations = find(connection, study.id)?.unwrap_or_else(|| study.clone()).variations;
            variations.add_all(study.variations.lines().cloned());
            if let Some(stem) = removed {
                variations.remove(stem);
            }
            let sgf = sgf::write_variations(&variations, &study.players.names());
            let sql = "INSERT OR REPLACE INTO studies (id, local_time, sgf, is_main_fixed) VALUES (?, ?, ?, ?)";
            connection.execute(sql, (study.id.cast_signed(), local_time(time), sgf, variations.is_main_fixed))?;
            Ok(())
        })
    }

    pub(in crate::store) fn delete_study(&self, id: u64) -> Result<()> {
        self.write(|connection| {
            connection.execute("DELETE FROM studies WHERE id = ?", [id.cast_signed()])?;
            Ok(())
        })
    }
}

pub(super) fn own(connection: &Connection) -> Result<Vec<(Study, String)>> {
    select(connection, "id NOT IN (SELECT id FROM games) ORDER BY number DESC", [])
}

fn find(connection: &Connection, id: u64) -> Result<Option<Study>> {
    Ok(select(connection, "id = ?", [id.cast_signed()])?.pop().map(|(study, _)| study))
}

pub(super) fn select(
    connection: &Connection,
    condition: &str,
    parameters: impl Params,
) -> Result<Vec<(Study, String)>> {
    let mut query = connection.prepare(&format!("SELECT * FROM studies WHERE {condition}"))?;
    query.query_and_then(parameters, read)?.collect()
}

/// With the time of its last change.
pub(super) fn read(row: &Row) -> Result<(Study, String)> {
    let record = record::read_study(&row.get::<_, String>("sgf")?)
        .map_err(|cause| DatabaseError::bad_row("a study", cause))?;
    let mut study = Study::new(
        row.get::<_, i64>("id")?.cast_unsigned(),
        record.game,
        record.variations,
        record.players,
    );
    study.variations.is_main_fixed = row.get("is_main_fixed")?;
    Ok((study, row.get("local_time")?))
}
