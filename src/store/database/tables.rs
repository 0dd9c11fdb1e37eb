//! Which games belong to which score file, and to which of its seasons.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension};

use super::{Database, Result, all_rows, rows};
use crate::session::{PastGame, Season, Session};
use crate::store::Whereabouts;
use crate::{disk, platform, scores};

impl Database {
    /// The score file of the last game between two people, finished or not.
    pub(in crate::store) fn last_table(&self) -> Result<Option<PathBuf>> {
        // A game that was imported from the history has no series.
        let sql = "SELECT score_file FROM players WHERE score_file != x'' AND id = ifnull(
                       (SELECT x FROM series JOIN games ON games.number = game WHERE level IS NULL ORDER BY series.number DESC),
                       (SELECT x FROM games WHERE result IS NOT NULL AND level IS NULL ORDER BY time DESC, number DESC))";
        let path = self
            .read(|connection| Ok(connection.query_row(sql, [], |row| row.get(0)).optional()?))?;
        Ok(path.map(platform::path_from_bytes))
    }

    /// The series in which the last move was made, apart from those that count in another `table`.
    pub(in crate::store) fn latest_series(&self, table: &Path) -> Result<Option<Session>> {
        self.read(|connection| {
            let players = players_where(connection, |path| Whereabouts::of(path, table) != Whereabouts::OtherTable)?;
            let latest = format!(
                "number = (SELECT game FROM series JOIN games ON games.number = game
                           WHERE level IS NOT NULL OR +x IN ({players}) ORDER BY series.number DESC)"
            );
            Ok(rows::select(connection, &latest, [], rows::session)?.pop())
        })
    }

    /// Makes the results that wait for the score file `gone` wait for `table` instead.
    pub(in crate::store) fn redirect_results(&self, gone: &Path, table: &Path) -> Result<()> {
        self.write(|connection| {
            let condition = "is_uncounted AND score_file = ?";
            for past in rows::select(
                connection,
                condition,
                [platform::path_to_bytes(gone)],
                rows::past_game,
            )? {
                rows::put_players(
                    connection,
                    &PastGame { scores: Some(table.to_owned()), ..past },
                )?;
            }
            Ok(())
        })
    }

    /// When the seasons of the score file at `table` ended, each with the name of its archive if it has one.
    pub(in crate::store) fn season_ends(
        &self,
        table: &Path,
    ) -> Result<Vec<(Timestamp, Option<String>)>> {
        self.read(|connection| {
            let (paths, mut ends) = (paths_of(connection, table)?, Vec::new());
            for (path, time, archive) in all_rows(connection, "SELECT * FROM season_ends", [])? {
                if paths.contains(&platform::path_from_bytes(path)) {
                    ends.push((rows::timestamp(time)?, archive));
                }
            }
            Ok(ends)
        })
    }

    pub(in crate::store) fn end_season(
        &self,
        table: &Path,
        time: Timestamp,
        archive: Option<&Path>,
    ) -> Result<()> {
        self.write(|connection| {
            let end = (
                platform::path_to_bytes(table),
                time.as_millisecond(),
                archive.map(scores::archive_name),
            );
            connection.execute("INSERT INTO season_ends VALUES (?, ?, ?)", end)?;
            Ok(())
        })
    }

    /// Forgets the end of the season whose table was last put in `archive`.
    pub(in crate::store) fn reopen_season(&self, table: &Path, archive: &Path) -> Result<()> {
        self.write(|connection| {
            let sql = "DELETE FROM season_ends WHERE rowid = (SELECT max(rowid) FROM season_ends WHERE score_file = ? AND archive = ?)";
            connection.execute(sql, (platform::path_to_bytes(table), scores::archive_name(archive)))?;
            Ok(())
        })
    }

    /// The time of the last game that `table` has counted in `season`, if any of those was a win.
    pub(in crate::store) fn last_counted(
        &self,
        table: &Path,
        season: &Season,
    ) -> Result<Option<Timestamp>> {
        self.read(|connection| {
            let sql = format!(
                "SELECT iif(max(result != 'draw'), max(time), NULL) FROM games
                 WHERE {} AND level IS NULL AND NOT is_uncounted",
                in_season(connection, table, season)?
            );
            connection
                .query_row(&sql, [], |row| row.get::<_, Option<i64>>(0))?
                .map(rows::timestamp)
                .transpose()
        })
    }

    /// The first game between people that `table` has had in `season`.
    pub(crate) fn first_game(&self, table: &Path, season: &Season) -> Result<Option<PastGame>> {
        self.read(|connection| {
            let games = in_season(connection, table, season)?;
            let first = format!(
                "number = (SELECT number FROM games WHERE {games} AND level IS NULL ORDER BY time)"
            );
            Ok(rows::select(connection, &first, [], rows::past_game)?.pop())
        })
    }
}

/// The condition for the games that ended in `season`: those of `table`, and all against the computer.
pub(super) fn in_season(connection: &Connection, table: &Path, season: &Season) -> Result<String> {
    let (start, end) = (season.start.as_millisecond(), season.end().as_millisecond());
    let paths = paths_of(connection, table)?;
    let players = players_where(connection, |path| paths.iter().any(|own| own == path))?;
    Ok(format!(
        "result IS NOT NULL AND +time > {start} AND +time <= {end} AND (level IS NOT NULL OR +x IN ({players}))"
    ))
}

/// The paths by which the database knows the score file at `table`.
///
/// It may have been renamed from one that is gone from its folder, or moved from one whose games it has
/// counted. An imported game that names no score file has an empty path, and belongs to any.
pub(super) fn paths_of(connection: &Connection, table: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = score_files(connection, "players")?;
    paths.retain(|path| Whereabouts::of(path, table) != Whereabouts::OtherTable);
    let is_own = |path: &PathBuf| {
        path.as_os_str().is_empty()
            || path.parent() == table.parent()
            || disk::is_same_file(path, table)
    };
    if !paths.iter().all(is_own) {
        let ids = id_list(scores::counted(table)?.into_iter().map(u64::cast_signed));
        let earlier = score_files(connection, &format!("whole_games WHERE id IN ({ids})"))?;
        paths.retain(|path| is_own(path) || earlier.contains(path));
    }
    Ok(paths)
}

fn score_files(connection: &Connection, source: &str) -> Result<Vec<PathBuf>> {
    let rows = all_rows(connection, &format!("SELECT DISTINCT score_file FROM {source}"), [])?;
    Ok(rows.into_iter().map(|(path,)| platform::path_from_bytes(path)).collect())
}

/// The ids of the players whose score file `is_wanted`.
fn players_where(connection: &Connection, is_wanted: impl Fn(&Path) -> bool) -> Result<String> {
    let sql = "SELECT score_file, group_concat(id) FROM players GROUP BY score_file";
    let rows: Vec<(Vec<u8>, String)> = all_rows(connection, sql, [])?;
    let wanted = |(path, ids)| is_wanted(&platform::path_from_bytes(path)).then_some(ids);
    Ok(Vec::from_iter(rows.into_iter().filter_map(wanted)).join(","))
}

/// As SQL's `IN` takes them.
pub(super) fn id_list(ids: impl IntoIterator<Item = i64>) -> String {
    Vec::from_iter(ids.into_iter().map(|id| id.to_string())).join(",")
}
