//! A failure to read or change one of the score files.

use std::io;
use std::path::{Path, PathBuf};

use crate::message::Message;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub(crate) struct ScoreFileError {
    action: &'static str,
    path: PathBuf,
    cause: io::Error,
}

impl ScoreFileError {
    /// Whether another try would fail too. That is so of a folder in a file's place, and not of a disk's error.
    pub(super) fn is_lasting(&self) -> bool {
        self.cause.raw_os_error().is_none() || self.cause.kind() == io::ErrorKind::PermissionDenied
    }

    pub(crate) fn message(&self) -> Message {
        let Self { action, path, cause } = self;
        Message::failed(format!("cannot {action} the score file: {cause}")).about(path)
    }
}

impl From<ScoreFileError> for Message {
    fn from(error: ScoreFileError) -> Self {
        error.message()
    }
}

pub(super) fn cannot(
    action: &'static str,
    path: &Path,
) -> impl FnOnce(io::Error) -> ScoreFileError {
    move |cause| ScoreFileError { action, path: path.to_owned(), cause }
}
