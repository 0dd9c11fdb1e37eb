//! The tags that game sites put above the moves, such as `[Black "Ann"]`.

use crate::game::{ByMark, Mark, Rules, Square};
use crate::record::RecordError;
use crate::record::draft::gomoku_on;
use crate::record::error::MoveNumber;
use crate::text;

/// A word processor makes curly quotes of straight ones.
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

#[derive(Default)]
pub(super) struct Tags {
    /// By the seat: X's is that of whoever began.
    pub names: ByMark<String>,
    pub rules: Option<Rules>,
    /// The name of the rules, such as `Renju`.
    pub variant: String,
    pub result: String,
}

impl Tags {
    pub(super) fn add(&mut self, key: &str, value: &str) -> Result<(), RecordError> {
        match key.to_ascii_lowercase().as_str() {
            "black" => self.names.x = value.to_owned(),
            "white" => self.names.o = value.to_owned(),
            "result" => self.result = value.to_owned(),
            "size" | "boardsize" => self.rules = Some(board(value)?),
            // PlayOK's, in which the size follows the number of the game.
            "gametype" => {
                self.rules = value.split(',').nth(1).map(board).transpose()?.or(self.rules)
            }
            "fen" => return Err(RecordError::Setup(MoveNumber { ply: 0, starter: Mark::X })),
            "rule" | "rules" | "variant" => self.variant = value.to_owned(),
            _ => {}
        }
        Ok(())
    }
}

/// The key and the value of the tag that `line` starts with, and the rest of the line.
pub(super) fn split_first(line: &str) -> Option<(&str, &str, &str)> {
    // A mail quotes its lines with `>`.
    let line = line.trim_start_matches(|c: char| c == '>' || c.is_whitespace());
    let (key, rest) = line.strip_prefix('[')?.split_once(QUOTES)?;
    let is_end = |&(place, _): &(usize, &str)| {
        rest.get(..place).is_some_and(|value| value.ends_with(QUOTES))
    };
    let (value, rest) = rest.split_at(rest.match_indices(']').find(is_end)?.0);
    let (key, value, rest) = (key.trim(), value.strip_suffix(QUOTES)?, rest.strip_prefix(']')?);
    let has_key = key.starts_with(char::is_alphabetic)
        && key.parse::<Square>().is_err()
        && key.chars().all(|c| c.is_alphanumeric() || "_- ".contains(c));
    // A tag that has lost its `]` must not swallow what stands before the next one.
    let has_another_tag = value.split_once('[').is_some_and(|(_, more)| more.contains(QUOTES));
    (has_key && !has_another_tag).then_some((key, value, rest))
}

/// What follows the tags that `line` starts with.
pub(super) fn after_all(mut line: &str) -> &str {
    while let Some((.., rest)) = split_first(line) {
        line = rest;
    }
    line
}

/// From `19` or `19x19`.
fn board(value: &str) -> Result<Rules, RecordError> {
    let (width, height) = value.split_once(['x', '×']).unwrap_or((value, value));
    match (width.trim().parse(), height.trim().parse()) {
        (Ok(width), Ok(height)) => gomoku_on(width, height),
        _ => Err(RecordError::Board(text::excerpt(value))),
    }
}
