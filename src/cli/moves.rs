//! The game that `review` and `analyze` are asked about: from arguments, a file or standard input.

use std::io;
use std::path::PathBuf;

use super::args::{Args, RecordArgs};
use super::{Usage, settings, usage};
use crate::record::{self, LargeSquares, Options, Record};

pub(super) fn read(
    args: &Args,
    moves: &RecordArgs,
    large_squares: LargeSquares,
) -> Result<Record, Usage> {
    let starter = args.first.unwrap_or_default().opener();
    let game = moves.game.map(usize::from);
    let options = Options { size: args.size, win: args.win, starter, game, large_squares };
    let mut record = if moves.are_on_stdin() {
        record::from_reader("standard input", io::stdin(), options).map_err(usage)?
    } else {
        from_words(&moves.words, options)?
    };
    if args.size == Some(record.game.rules().win()) {
        record.notes.extend(settings::long_line(args.size, args.win));
    }
    Ok(record)
}

fn from_words(words: &[PathBuf], options: Options) -> Result<Record, Usage> {
    if let [word] = words {
        return record::open(word, options).map_err(usage);
    }
    let typed = Vec::from_iter(words.iter().map(|word| word.to_string_lossy())).join(" ");
    record::read(&typed, options).map_err(|error| match words.first() {
        Some(first) if first.is_file() => usage("give one file at a time"),
        _ => usage(error),
    })
}
