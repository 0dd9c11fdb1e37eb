//! Opens the database for one transaction, and deals with one that is missing, newer or damaged.
//!
//! No connection outlives its transaction. So a window never holds a file that another has set
//! aside, and on NFS it always sees what other machines have written.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, Params, Row, TransactionBehavior};

use super::error::{DatabaseError, Result};
use crate::disk::{self, Lock};
use crate::message::{Message, short_path};
use crate::platform;
use crate::store::notices::Notices;

const FILE_NAME: &str = "tictactoe.db";

/// The script for each version of the schema, which starts from the version before it.
const MIGRATIONS: [&str; 3] =
    [include_str!("schema-1.sql"), include_str!("schema-2.sql"), include_str!("schema-3.sql")];

/// SQLite's write-ahead log needs shared memory, which NFS lacks, so this is its rollback journal.
/// The journal is kept between transactions, with room for the next.
const SETTINGS: &str =
    "PRAGMA journal_mode = PERSIST; PRAGMA journal_size_limit = 262144; PRAGMA foreign_keys = ON;";

/// Twice what the end of a game writes to the journal.
const JOURNAL_ROOM: u64 = 128 << 10;

pub(crate) struct Database {
    /// `None` if the user has no home.
    path: Option<PathBuf>,
    /// How long to wait for another program.
    pub(in crate::store) patience: Duration,
    pub(in crate::store) notices: Notices,
}

impl Database {
    /// It touches nothing yet. The first change makes the file.
    pub(in crate::store) fn new(folder: Option<&Path>, patience: Duration) -> Self {
        let path = folder.map(|folder| folder.join(FILE_NAME));
        Self { path, patience, notices: Notices::default() }
    }

    pub(crate) fn path(&self) -> &Path {
        self.path.as_deref().unwrap_or(FILE_NAME.as_ref())
    }

    pub(in crate::store) fn exists(&self) -> bool {
        self.path.as_deref().is_some_and(Path::exists)
    }

    /// Such as "cannot save the game in the database: CAUSE", for the `action` "save the game in".
    pub(crate) fn cannot(&self, action: &str, error: &DatabaseError) -> Message {
        match error {
            DatabaseError::ScoreFile(error) => error.message(),
            _ => {
                Message::failed(format!("cannot {action} the database: {error}")).about(self.path())
            }
        }
    }

    /// Answers `question`. With no database yet, the answer is empty.
    pub(in crate::store) fn read<T: Default>(
        &self,
        question: impl Fn(&Connection) -> Result<T>,
    ) -> Result<T> {
        self.surviving_damage(|| self.peek(self.patience, &question))
    }

    /// The same with another `patience`, and a damaged file stays where it is.
    pub(super) fn peek<T: Default>(
        &self,
        patience: Duration,
        question: impl Fn(&Connection) -> Result<T>,
    ) -> Result<T> {
        if !self.exists() {
            return Ok(T::default());
        }
        let mut connection = self.connect(OpenFlags::empty(), patience)?;
        let transaction = connection.transaction()?;
        match version(&transaction)? {
            0 => Ok(T::default()),
            _ => question(&transaction),
        }
    }

    /// Makes all of `change` or none of it.
    pub(in crate::store) fn write<T>(
        &self,
        change: impl Fn(&Connection) -> Result<T>,
    ) -> Result<T> {
        self.surviving_damage(|| {
            let mut connection = self.create()?;
            // A transaction that reads first could not wait for the lock when it comes to write.
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            for (number, script) in (1..).zip(MIGRATIONS).skip(version(&transaction)?) {
                transaction.execute_batch(script)?;
                transaction.pragma_update(None, "user_version", number)?;
            }
            let value = change(&transaction)?;
            self.reserve_journal();
            disk::strike("commit")?;
            transaction.commit()?;
            disk::strike("committed")?;
            Ok(value)
        })
    }

    /// Whether the file has an older schema, which the next write brings up to date.
    pub(in crate::store) fn is_old(&self) -> Result<bool> {
        self.read(|connection| Ok(version(connection)? < MIGRATIONS.len()))
    }

    /// Copies everything to a numbered backup, and says where that is.
    pub(in crate::store) fn back_up(&self) -> Result<()> {
        let backup = disk::free_backup_path(self.path());
        let name = platform::path_to_bytes(&backup);
        let connection = self.connect(OpenFlags::SQLITE_OPEN_CREATE, self.patience)?;
        connection.execute("VACUUM INTO CAST(? AS TEXT)", [name])?;
        platform::make_private(&backup);
        let text = format!("the games as they were are kept in {}", short_path(&backup));
        self.notices.note(Message::note(text));
        Ok(())
    }

    fn connect(&self, flags: OpenFlags, patience: Duration) -> Result<Connection> {
        let path = self.path.as_deref().ok_or(DatabaseError::NoHome)?;
        let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE;
        let connection = Connection::open_with_flags(path, flags)?;
        connection.busy_timeout(patience)?;
        Ok(connection)
    }

    /// Connects in order to write, and makes the file if there is none.
    fn create(&self) -> Result<Connection> {
        let folder = self.path.as_deref().and_then(Path::parent).ok_or(DatabaseError::NoHome)?;
        platform::create_private_folder(folder)?;
        let connection = self.connect(OpenFlags::SQLITE_OPEN_CREATE, self.patience)?;
        // Asked before the settings, which might change a newer file.
        if version(&connection)? == 0 {
            platform::make_private(self.path());
        }
        connection.execute_batch(SETTINGS)?;
        Ok(connection)
    }

    /// Fills the journal up with zeros while the disk has room, so that a game can end when it has
    /// none. Only the holder of the write lock may do this. SQLite ignores what follows its own part.
    fn reserve_journal(&self) {
        let mut journal = self.path().as_os_str().to_owned();
        journal.push("-journal");
        let Ok(mut file) = File::options().append(true).open(journal) else { return };
        let length = file.metadata().map_or(JOURNAL_ROOM, |metadata| metadata.len());
        let _ = io::copy(&mut io::repeat(0).take(JOURNAL_ROOM.saturating_sub(length)), &mut file);
    }

    /// If `attempt` finds the file damaged, this sets the file aside and tries again without it.
    fn surviving_damage<T>(&self, attempt: impl Fn() -> Result<T>) -> Result<T> {
        match attempt() {
            Err(DatabaseError::Damaged) => {
                self.set_aside()?;
                attempt()
            }
            result => result,
        }
    }

    fn set_aside(&self) -> Result<()> {
        let lock = Lock::take(self.path(), self.patience)?;
        // Another window may have replaced it by now, and the new one must stay.
        let verdict = self.peek(self.patience, |connection| {
            let verdict: String =
                connection.query_row("PRAGMA integrity_check", [], |row| row.get(0))?;
            if verdict == "ok" { Ok(()) } else { Err(DatabaseError::Damaged) }
        });
        if !matches!(verdict, Err(DatabaseError::Damaged)) {
            return verdict;
        }
        let backup = lock.set_aside(self.path())?;
        let text = "the database is damaged. It is set aside, with its games and any wins that waited in it";
        self.notices.note(Message::failed(text).about(&backup));
        Ok(())
    }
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

/// How many of the migrations the file has had.
fn version(connection: &Connection) -> Result<usize> {
    let version: i32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let known = usize::try_from(version).ok().filter(|&version| version <= MIGRATIONS.len());
    known.ok_or(DatabaseError::Newer)
}
