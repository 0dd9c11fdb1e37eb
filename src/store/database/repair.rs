//! Finding out whether the database is damaged, reading what is left of it, and starting a new one from that.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::types::Value;
use rusqlite::{Connection, OpenFlags, Row, params_from_iter};

use super::connection::migrate;
use super::error::{DatabaseError, Result};
use super::{Database, all_rows, rows, studies};
use crate::disk::{self, Lock};
use crate::session::{PastGame, Study};

/// In bytes.
const SHORTEST_ROW: u64 = 16;

/// What can still be read of a damaged database, the newest first.
pub(crate) struct Salvage {
    /// Finished or not.
    pub games: Vec<PastGame>,
    /// Those that belong to no game, each with the time of its last change.
    pub studies: Vec<(Study, String)>,
}

impl Database {
    /// Reads all of it, since a page that is partly lost may give fewer rows and no error.
    pub(crate) fn check_integrity(&self) -> Result<()> {
        self.read(|connection| {
            let verdict: String =
                connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
            if verdict != "ok" || connection.prepare("PRAGMA foreign_key_check")?.exists([])? {
                return Err(DatabaseError::Damaged);
            }
            rows::select(connection, "TRUE", [], |row| rows::past_game(row).map(|_| ()))?;
            studies::select(connection, "TRUE", [])?;
            Ok(())
        })
    }

    /// What a repair would keep.
    pub(crate) fn salvage(&self) -> Result<Salvage> {
        // With no name, it is a file that SQLite deletes when it is closed.
        let mut connection = Connection::open("")?;
        let copy = connection.transaction()?;
        migrate(&copy)?;
        Wreck::open(self)?.copy_to(&copy)?;
        Ok(Salvage {
            games: rows::select(
                &copy,
                "TRUE ORDER BY time DESC, number DESC",
                [],
                rows::past_game,
            )?,
            studies: studies::own(&copy)?,
        })
    }

    /// Puts a new database, with every row that can be read, in its place. Returns where the old
    /// one is now, and how many games the new one has.
    pub(in crate::store) fn set_aside(&self) -> Result<(PathBuf, u32)> {
        let path = &disk::follow_links(self.path());
        let _lock = Lock::take(path, self.patience())?;
        let (fresh, backup) = (self.at(disk::beside(path, "new")), disk::free_backup_path(path));
        for left_over in [fresh.path(), &journal(fresh.path())] {
            disk::remove(left_over)?;
        }
        let games = fresh.write(|connection| {
            Wreck::open(self)?.copy_to(connection)?;
            Ok(connection.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?)
        })?;
        disk::remove(&journal(fresh.path()))?;

        // With a second name for the old file, the new one can take its place in one step.
        fs::hard_link(path, &backup).or_else(|_| fs::copy(path, &backup).map(|_| ()))?;
        if disk::size(&journal(path))?.is_some() {
            disk::rename(&journal(path), &journal(&backup))?;
        }
        disk::rename(fresh.path(), path)?;
        disk::sync_folder_of(path);
        Ok((backup, games))
    }
}

fn journal(database: &Path) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push("-journal");
    name.into()
}

/// A database that is known to be damaged. What cannot be read of it is passed over.
struct Wreck {
    connection: Connection,
    /// A scan gives up after so many failures.
    most_rows: u64,
}

impl Wreck {
    fn open(database: &Database) -> Result<Self> {
        let connection = database.connect(OpenFlags::empty())?;
        // This lets SQLite read a file that is shorter than its header says.
        connection.pragma_update(None, "writable_schema", true)?;
        // No other program may change it between the scans, and a lock must not pass for damage.
        match connection.execute_batch("BEGIN IMMEDIATE").map_err(DatabaseError::from) {
            Err(error) if !error.is_damage() => return Err(error),
            _ => {}
        }
        let size = disk::size(database.path())?.unwrap_or(0);
        Ok(Self { connection, most_rows: size / SHORTEST_ROW })
    }

    /// Visits the rows of `table` in order. After a failure it goes on with the next number.
    fn scan(&self, table: &str, mut visit: impl FnMut(&Row)) {
        let sql =
            format!("SELECT rowid AS scan_key, * FROM {table} WHERE rowid >= ? ORDER BY rowid");
        let Ok(mut query) = self.connection.prepare(&sql) else { return };
        let (mut next, mut seen) = (1, HashSet::new());
        for _ in 0..=self.most_rows {
            let mut pass = || -> rusqlite::Result<()> {
                let mut rows = query.query([next])?;
                while let Some(row) = rows.next()? {
                    let number: i64 = row.get(0)?;
                    if number >= next && seen.insert(number) {
                        next = number;
                        visit(row);
                    }
                }
                Ok(())
            };
            if pass().is_ok() {
                return;
            }
            next = next.saturating_add(1);
        }
    }

    /// Copies each row that the schema accepts and we can read.
    fn copy_to(&self, fresh: &Connection) -> Result<()> {
        // Tables are listed as they were made, so that a row comes after the one that it refers to.
        let sql = "SELECT name, (SELECT group_concat(name) FROM pragma_table_info(tables.name))
                   FROM sqlite_schema AS tables WHERE type = 'table' ORDER BY rowid";
        for (table, columns) in all_rows::<(String, String)>(fresh, sql, [])? {
            let mut result = Ok(());
            self.scan(&table, |row| {
                let copy = || match table.as_str() {
                    "games" => copy_game(fresh, &columns, row),
                    "players"
                        if !row.get("name").is_ok_and(|name: String| rows::name(&name).is_ok()) =>
                    {
                        Ok(())
                    }
                    "studies" if studies::read(row).is_err() => Ok(()),
                    _ => copy_row(fresh, &table, &columns, row),
                };
                if result.is_ok() {
                    result = copy();
                }
            });
            result?;
        }
        Ok(())
    }
}

/// A player whose own row is lost gets a number for a name. A game that does not replay is left out.
fn copy_game(fresh: &Connection, columns: &str, row: &Row) -> Result<()> {
    let [Ok(number), Ok(x), Ok(o)] = ["number", "x", "o"].map(|column| row.get::<_, i64>(column))
    else {
        return Ok(());
    };
    let sql =
        "INSERT OR IGNORE INTO players (id, name, score_file) VALUES (?1, 'Unknown ' || ?1, x'')";
    for player in [x, o] {
        fresh.prepare_cached(sql)?.execute([player])?;
    }
    copy_row(fresh, "games", columns, row)?;
    match rows::select(fresh, "number = ?", [number], rows::past_game) {
        Err(error) if error.is_damage() => {
            _ = fresh.execute("DELETE FROM games WHERE number = ?", [number])?
        }
        read => _ = read?,
    }
    Ok(())
}

/// A row of an older schema lacks some of the `columns`, which then get their defaults.
fn copy_row(fresh: &Connection, table: &str, columns: &str, row: &Row) -> Result<()> {
    let cells =
        columns.split(',').filter_map(|column| Some((column, row.get::<_, Value>(column).ok()?)));
    let (names, values): (Vec<_>, Vec<_>) = cells.unzip();
    let sql = format!(
        "INSERT INTO {table} ({}) VALUES ({})",
        names.join(","),
        vec!["?"; names.len()].join(",")
    );
    match fresh.prepare_cached(&sql)?.execute(params_from_iter(values)) {
        Err(error)
            if error.sqlite_error_code() != Some(rusqlite::ErrorCode::ConstraintViolation) =>
        {
            Err(error.into())
        }
        _ => Ok(()),
    }
}
