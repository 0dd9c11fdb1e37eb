//! Why the database could not be read or changed.

use std::fmt::Display;
use std::io;

use rusqlite::ErrorCode;

use crate::scores::ScoreFileError;

pub(crate) type Result<T> = std::result::Result<T, DatabaseError>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum DatabaseError {
    #[error("there is no home folder")]
    NoHome,
    #[error("another program has locked it")]
    Locked,
    #[error("it is from a newer version of tictactoe")]
    Newer,
    #[error("it is damaged, or the disk failed to read it")]
    Damaged,
    /// SQLite can read the row, and we cannot.
    #[error("{0} is damaged: {1}")]
    BadRow(String, String),
    #[error("{0}")]
    Sqlite(String),
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The score file refused its part of a change.
    #[error(transparent)]
    ScoreFile(#[from] ScoreFileError),
}

impl DatabaseError {
    pub(super) fn bad_row(row: impl Display, cause: impl Display) -> Self {
        Self::BadRow(row.to_string(), cause.to_string())
    }

    pub(crate) fn is_damage(&self) -> bool {
        matches!(self, Self::Damaged | Self::BadRow(..))
    }
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            // The tables are strict, so only a damaged page gives a value of another type.
            _ if matches!(error, rusqlite::Error::InvalidColumnType(..)) => Self::Damaged,
            _ => Self::Sqlite(match error {
                // Its own text has the whole statement in it.
                rusqlite::Error::SqlInputError { msg, .. } => msg,
                error => error.to_string(),
            }),
        }
    }
}
