//! Opens the database for one transaction, and brings its schema up to date.
//!
//! No connection outlives its transaction. So a window never holds a file that another has set
//! aside, and on NFS it always sees what other machines have written.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, Params, Row, TransactionBehavior};

use super::error::{DatabaseError, Result};
use crate::clock::Clock;
use crate::message::Message;
use crate::{disk, platform};

const FILE_NAME: &str = "tictactoe.db";

/// The script for each version of the schema, which starts from the version before it, and a table
/// that it adds.
const MIGRATIONS: [(&str, &str); 3] = [
    (include_str!("schema-1.sql"), "games"),
    (include_str!("schema-2.sql"), "puzzle_tries"),
    (include_str!("schema-3.sql"), "studies"),
];

/// SQLite's write-ahead log needs shared memory, which NFS lacks, so this is its rollback journal.
/// The journal is kept between transactions, which saves making it for each.
const SETTINGS: &str =
    "PRAGMA journal_mode = PERSIST; PRAGMA journal_size_limit = 262144; PRAGMA foreign_keys = ON;";

/// No page is smaller. SQLite takes a shorter file for an empty one.
const SMALLEST_PAGE: u64 = 512;

#[derive(Clone)]
pub(crate) struct Database {
    /// `None` if the user has no home.
    path: Option<PathBuf>,
    /// How long to wait for another program's lock.
    patience: Duration,
    pub(in crate::store) clock: Clock,
}

impl Database {
    /// It touches nothing yet. The first change makes the file.
    pub(in crate::store) fn new(folder: Option<&Path>, patience: Duration, clock: Clock) -> Self {
        Self { path: folder.map(|folder| folder.join(FILE_NAME)), patience, clock }
    }

    pub(in crate::store) fn with_patience(&self, patience: Duration) -> Self {
        Self { patience, ..self.clone() }
    }

    pub(super) fn at(&self, path: PathBuf) -> Self {
        Self { path: Some(path), ..self.clone() }
    }

    pub(crate) fn path(&self) -> &Path {
        self.path.as_deref().unwrap_or(FILE_NAME.as_ref())
    }

    pub(in crate::store) fn patience(&self) -> Duration {
        self.patience
    }

    /// The bytes of the file, which are 0 if there is none yet.
    pub(crate) fn size(&self) -> Result<u64> {
        let Some(path) = &self.path else { return Ok(0) };
        match disk::size(path)?.unwrap_or(0) {
            1..SMALLEST_PAGE => Err(DatabaseError::Damaged),
            size => Ok(size),
        }
    }

    /// Such as "cannot save the game in the database: CAUSE", for the `action` "save the game in".
    pub(crate) fn cannot(&self, action: &str, error: &DatabaseError) -> Message {
        let failure =
            Message::failed(format!("cannot {action} the database: {error}")).about(self.path());
        match error {
            DatabaseError::ScoreFile(error) => error.message(),
            _ if error.is_damage() => failure.and("Games, on the menu, offers to repair it"),
            _ => failure,
        }
    }

    /// Answers `question`. With no database yet, the answer is empty.
    pub(in crate::store) fn read<T: Default>(
        &self,
        question: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T> {
        if self.size()? == 0 {
            return Ok(T::default());
        }
        let mut connection = self.connect(OpenFlags::empty())?;
        let transaction = connection.transaction()?;
        match version(&transaction)? {
            0 => Ok(T::default()),
            _ => question(&transaction),
        }
    }

    /// Makes all of `change` or none of it.
    pub(in crate::store) fn write<T>(
        &self,
        change: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T> {
        let mut connection = self.create()?;
        // A transaction that reads first could not wait for the lock when it comes to write.
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        migrate(&transaction)?;
        let value = change(&transaction)?;
        disk::strike("commit")?;
        transaction.commit()?;
        disk::strike("committed")?;
        Ok(value)
    }

    /// Brings an older schema up to date.
    pub(in crate::store) fn upgrade(&self) -> Result<()> {
        if self.read(|connection| Ok(version(connection)? < MIGRATIONS.len()))? {
            self.write(|_| Ok(()))?;
        }
        Ok(())
    }

    /// Copies everything to a numbered backup, and returns its path.
    pub(in crate::store) fn back_up(&self) -> Result<PathBuf> {
        let backup = disk::free_backup_path(self.path());
        let name = platform::path_to_bytes(&backup);
        self.connect(OpenFlags::SQLITE_OPEN_CREATE)?
            .execute("VACUUM INTO CAST(? AS TEXT)", [name])?;
        platform::make_private(&backup);
        Ok(backup)
    }

    pub(super) fn connect(&self, flags: OpenFlags) -> Result<Connection> {
        let path = self.path.as_deref().ok_or(DatabaseError::NoHome)?;
        // SQLite reports a read that the disk has failed as damage.
        disk::strike_read().map_err(|_| DatabaseError::Damaged)?;
        let connection =
            Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        connection.busy_timeout(self.patience)?;
        Ok(connection)
    }

    /// Connects in order to write, and makes the file if there is none.
    fn create(&self) -> Result<Connection> {
        let folder = self.path.as_deref().and_then(Path::parent).ok_or(DatabaseError::NoHome)?;
        let is_new = self.size()? == 0;
        platform::create_private_folder(folder)?;
        let connection = self.connect(OpenFlags::SQLITE_OPEN_CREATE)?;
        if is_new {
            platform::make_private(self.path());
        }
        // The settings might change a newer file, which this refuses.
        stated_version(&connection)?;
        connection.execute_batch(SETTINGS)?;
        Ok(connection)
    }
}

/// Gives the database the latest schema.
pub(super) fn migrate(connection: &Connection) -> Result<()> {
    for (script, _) in MIGRATIONS.iter().skip(version(connection)?) {
        connection.execute_batch(script)?;
    }
    if stated_version(connection)? < MIGRATIONS.len() {
        connection.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    }
    Ok(())
}

/// Every row that `sql` gives, each as a tuple.
pub(super) fn all_rows<T>(connection: &Connection, sql: &str, with: impl Params) -> Result<Vec<T>>
where
    T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
{
    let mut query = connection.prepare_cached(sql)?;
    let rows = query.query_map(with, |row| row.try_into())?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

/// How many of the migrations the file has had. One that was restored from a `.dump` does not say, but its tables show it.
fn version(connection: &Connection) -> Result<usize> {
    let mut version = stated_version(connection)?;
    if version == 0 {
        for (_, table) in MIGRATIONS {
            version += usize::from(connection.table_exists(None, table)?);
        }
    }
    Ok(version)
}

fn stated_version(connection: &Connection) -> Result<usize> {
    let version: i32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let known = usize::try_from(version).ok().filter(|&version| version <= MIGRATIONS.len());
    known.ok_or(DatabaseError::Newer)
}
