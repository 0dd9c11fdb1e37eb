//! The game that `review` and `analyze` are asked about: from arguments, a file or standard input.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::args::{Args, Moves};
use super::{Usage, settings, usage};
use crate::record::{self, LargeSquares, Options, Record};
use crate::text;

pub(super) fn read(
    args: &Args,
    moves: &Moves,
    large_squares: LargeSquares,
) -> Result<Record, Usage> {
    let starter = args.first.unwrap_or_default().opener();
    let game = moves.game.map(usize::from);
    let options = Options { size: args.size, win: args.win, starter, game, large_squares };
    let mut record = if moves.are_on_stdin() {
        from_file("standard input", Ok(io::stdin()), options)?
    } else {
        from_words(&moves.words, options)?
    };
    if args.size == Some(record.game.rules().win()) {
        record.notes.extend(settings::long_line(args.size, args.win));
    }
    Ok(record)
}

/// Moves come first, so that a file called `b2` does not hide the square.
fn from_words(words: &[PathBuf], options: Options) -> Result<Record, Usage> {
    let typed = Vec::from_iter(words.iter().map(|word| word.to_string_lossy())).join(" ");
    match (record::read(&typed, options), words) {
        (Err(_), [path]) if is_path(path) => {
            from_file(&text::start(&typed, 200), File::open(path), options)
        }
        (Err(_), [first, _, ..]) if first.is_file() => Err(usage("give one file at a time")),
        (typed, _) => typed.map_err(usage),
    }
}

/// Whether `word` names a file, or was meant to: `game.sgf` was, and `1. h8 2.pass` was not.
fn is_path(word: &Path) -> bool {
    let is_letters = |text: &str| !text.is_empty() && text.chars().all(char::is_alphabetic);
    let has_extension = word.extension().and_then(|end| end.to_str()).is_some_and(is_letters);
    let has_folder = word.components().count() > 1;
    let is_written_out = word.to_string_lossy().starts_with(['1', '(', '[']);
    word.exists() || (has_extension || has_folder) && !is_written_out
}

fn from_file(name: &str, file: io::Result<impl Read>, options: Options) -> Result<Record, Usage> {
    let mut bytes = Vec::new();
    file.and_then(|file| file.take(record::LIMIT + 1).read_to_end(&mut bytes))
        .map_err(|error| usage(format_args!("cannot read {name}: {error}")))?;
    let refuse = |cause: &dyn Display| usage(format_args!("{name}: {cause}"));
    record::check_size(bytes.len()).map_err(|error| refuse(&error))?;
    let text = record::decode(&bytes);
    if text.trim().is_empty() {
        return Err(refuse(&"it is empty"));
    }
    let mut record = record::read(&text, options).map_err(|error| refuse(&error))?;
    record.notes = record.notes.iter().map(|note| format!("{name}: {note}")).collect();
    Ok(record)
}
