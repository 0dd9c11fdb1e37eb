//! Gets a record from what a user gives: the record itself, or the path of its file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{LIMIT, Options, Record, RecordError, move_text, read, read_file};
use crate::text;

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error(transparent)]
    Typed(RecordError),
    #[error("cannot read {0}: {1}")]
    Unreadable(String, io::Error),
    #[error("{0}: {1}")]
    InFile(String, RecordError),
}

/// Moves come first, so a file called `b2` must be given as `./b2`. But `draw_1.sgf` is a
/// file's name, although it reads as a result.
pub(crate) fn open(given: &Path, options: Options) -> Result<Record, OpenError> {
    let is_named_file = given.is_file() && given.extension().is_some();
    let typed = read(&given.to_string_lossy(), options);
    let has_moves = typed.as_ref().is_ok_and(|record| !record.game.moves().is_empty());
    if is_named_file || !has_moves && is_path(given) {
        return from_file(given, options);
    }
    typed.map_err(OpenError::Typed)
}

fn from_file(path: &Path, options: Options) -> Result<Record, OpenError> {
    let name = text::start(&path.to_string_lossy(), 200);
    let unreadable = |error| OpenError::Unreadable(name.clone(), error);
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > LIMIT {
        return Err(OpenError::InFile(name, RecordError::TooLarge));
    }
    from_reader(&name, file, options)
}

/// `name` is for messages.
pub(crate) fn from_reader(
    name: &str,
    file: impl Read,
    options: Options,
) -> Result<Record, OpenError> {
    let (mut bytes, refuse) = (Vec::new(), |cause| OpenError::InFile(name.to_owned(), cause));
    let length = file.take(LIMIT + 1).read_to_end(&mut bytes);
    if length.map_err(|error| OpenError::Unreadable(name.to_owned(), error))? as u64 > LIMIT {
        return Err(refuse(RecordError::TooLarge));
    }
    if bytes.iter().all(is_blank) {
        return Err(refuse(RecordError::Empty));
    }
    read_file(&bytes, options).map_err(refuse)
}

/// White space, or a part of a byte-order mark or of white space in UTF-16.
fn is_blank(byte: &u8) -> bool {
    byte.is_ascii_whitespace() || b"\0\xef\xbb\xbf\xfe\xff".contains(byte)
}

/// Whether `word` names a file, or was meant to: `game.sgf` was, and `1. h8 2.pass` was not.
fn is_path(word: &Path) -> bool {
    let is_letters = |text: &str| !text.is_empty() && text.chars().all(char::is_alphabetic);
    let has_extension = word.extension().and_then(|end| end.to_str()).is_some_and(is_letters);
    let has_folder = word.components().count() > 1;
    let typed = word.to_string_lossy();
    let is_written_out =
        typed.starts_with(['1', '(', '[']) || typed.contains('\n') || move_text::is_link(&typed);
    word.exists() || (has_extension || has_folder) && !is_written_out
}
