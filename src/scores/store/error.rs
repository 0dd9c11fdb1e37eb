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
