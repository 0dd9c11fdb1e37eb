//! Brings the files of earlier releases into the database, each of them once. The files themselves are never changed.

mod columns;
mod history;
mod saved_games;
mod toml_files;

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;

use super::Folders;
use super::database::{self, Database, DatabaseError};
use crate::disk;
use crate::message::Message;

/// Another program may be importing a long history, and that is worth waiting for.
pub(super) const PATIENCE: Duration = Duration::from_secs(20);

/// Why a file was not imported.
enum ImportError {
    /// Nothing was taken from it, and the other files go on.
    File(anyhow::Error),
    Database(DatabaseError),
}

impl From<anyhow::Error> for ImportError {
    fn from(error: anyhow::Error) -> Self {
        Self::File(error)
    }
}

impl From<DatabaseError> for ImportError {
    fn from(error: DatabaseError) -> Self {
        Self::Database(error)
    }
}

/// Imports one file, and returns a message for each part that it left out.
type Importer = fn(&Connection, &Path) -> Result<Vec<Message>, ImportError>;

struct OldFile {
    name: &'static str,
    path: PathBuf,
    import: Importer,
}

/// Imports those that have not been, in one transaction. Returns what is to be said of them.
pub(super) fn run(database: &Database, folders: &Folders) -> database::Result<Vec<Message>> {
    let files = old_files(folders);
    // Usually all have been, and then nothing need be locked or written.
    let are_imported = |connection: &Connection| {
        files.iter().try_fold(true, |all, file| Ok(all && file.is_imported(connection)?))
    };
    if files.is_empty() || database.read(are_imported)? {
        return Ok(Vec::new());
    }
    database.write(|connection| {
        let messages: database::Result<Vec<_>> =
            files.iter().map(|file| file.import(connection)).collect();
        Ok(messages?.concat())
    })
}

/// The history comes first, so that the others can tell which games have ended.
fn old_files(Folders { data, state }: &Folders) -> Vec<OldFile> {
    let files: [(_, _, Importer); 4] = [
        (data, "games.csv", history::import),
        (state, "game.toml", saved_games::import_saved),
        (state, "owed.toml", saved_games::import_owed),
        (data, "puzzles.toml", toml_files::import_puzzles),
    ];
    let files =
        files.map(|(folder, name, import)| OldFile { name, path: folder.join(name), import });
    // If it cannot be told whether one is there, its importer says why.
    files.into_iter().filter(|file| !matches!(disk::size(&file.path), Ok(None))).collect()
}

impl OldFile {
    fn is_imported(&self, connection: &Connection) -> database::Result<bool> {
        Ok(connection
            .prepare("SELECT 1 FROM imported_files WHERE name = ?")?
            .exists([self.name])?)
    }

    fn import(&self, connection: &Connection) -> database::Result<Vec<Message>> {
        // Another program may have imported it while we waited.
        if self.is_imported(connection)? {
            return Ok(Vec::new());
        }
        let size = disk::size(&self.path).map_err(|error| ImportError::File(error.into()));
        match size.and_then(|_| (self.import)(connection, &self.path)) {
            Ok(messages) => {
                connection.execute("INSERT INTO imported_files (name) VALUES (?)", [self.name])?;
                Ok(messages)
            }
            Err(ImportError::File(cause)) => {
                let failure = Message::failed(format!("cannot import {}: {cause:#}", self.name));
                Ok(vec![failure.and("Mend it, or move it away to do without it").about(&self.path)])
            }
            Err(ImportError::Database(error)) => Err(error),
        }
    }
}
