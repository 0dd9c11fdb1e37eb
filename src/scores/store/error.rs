//! A failure to read or change one of the score files.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[error("cannot {action} {}: {cause}", path.display())]
pub(crate) struct ScoreFileError {
    action: &'static str,
    path: PathBuf,
    cause: io::Error,
}

pub(super) fn cannot(
    action: &'static str,
    path: &Path,
) -> impl FnOnce(io::Error) -> ScoreFileError {
    move |cause| ScoreFileError { action, path: path.to_owned(), cause }
}
