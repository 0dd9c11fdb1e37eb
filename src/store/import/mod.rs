//! Brings the files of earlier releases into the database. The files themselves are never changed.

mod columns;
mod history;
mod imported;
mod saved_games;
mod toml_files;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use rusqlite::Connection;

use super::Folders;
use super::database::{self, Database, DatabaseError};
use crate::message::{Message, short_path};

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
type Importer = fn(&Connection, &Path) -> Result<Vec<String>, ImportError>;

struct OldFile {
    name: &'static str,
    path: PathBuf,
    /// It changes whenever the file does.
    stamp: String,
    import: Importer,
}

/// Imports whatever is new or has changed, in one transaction, and tells of what cannot be read.
pub(super) fn run(database: &Database, folders: &Folders) {
    let files = old_files(folders);
    if files.is_empty() {
        return;
    }
    // Usually all are known, and then nothing need be locked or written.
    let known = database.read(|connection| {
        files.iter().map(|file| imported::problems(connection, file.name, &file.stamp)).collect()
    });
    let problems: database::Result<Vec<Vec<String>>> = match known {
        Ok(Some(problems)) => Ok(problems),
        Err(DatabaseError::Locked) => Err(DatabaseError::Locked),
        _ => {
            database.write(|connection| files.iter().map(|file| file.import(connection)).collect())
        }
    };
    match problems {
        Ok(problems) => {
            for problem in problems.into_iter().flatten() {
                database.notices.note(Message::note(problem));
            }
        }
        Err(error) => {
            database.notices.note(database.cannot("import the earlier games into", &error))
        }
    }
}

/// The history comes first, so that the others can tell which games have ended.
fn old_files(Folders { data, state }: &Folders) -> Vec<OldFile> {
    let files: [(_, _, Importer); 4] = [
        (data, "games.csv", history::import),
        (state, "game.toml", saved_games::import_saved),
        (state, "owed.toml", saved_games::import_owed),
        (data, "puzzles.toml", toml_files::import_puzzles),
    ];
    let find = |(folder, name, import): (&PathBuf, _, _)| {
        let path = folder.join(name);
        let metadata = fs::metadata(&path).ok()?;
        let modified =
            metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let stamp = format!("{} {}", metadata.len(), modified.unwrap_or_default().as_nanos());
        Some(OldFile { name, path, stamp, import })
    };
    files.into_iter().filter_map(find).collect()
}

impl OldFile {
    fn import(&self, connection: &Connection) -> database::Result<Vec<String>> {
        // Another program may have imported it while we waited.
        if let Some(problems) = imported::problems(connection, self.name, &self.stamp)? {
            return Ok(problems);
        }
        match (self.import)(connection, &self.path) {
            Ok(problems) => {
                imported::add_file(connection, self.name, &self.stamp, &problems)?;
                Ok(problems)
            }
            Err(ImportError::File(cause)) => Ok(vec![format!(
                "cannot import {}: {cause:#}. Mend it, or move it away to do without it ({})",
                self.name,
                short_path(&self.path)
            )]),
            Err(ImportError::Database(error)) => Err(error),
        }
    }
}
