//! A game as other programs and people write it down: move text, Piskvork's `.psq`, and SGF.

mod draft;
mod error;
mod move_text;
mod piskvork;
pub(crate) mod sgf;
#[cfg(test)]
mod tests;

use encoding_rs::UTF_8;

use crate::disk::MIB;
use crate::game::{Game, Mark};
use crate::scores::Players;
pub(crate) use error::RecordError;

/// The most bytes that a record may have. A long game with a comment on each move takes a fiftieth.
pub(crate) const LIMIT: u64 = MIB;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub game: Game,
    pub players: Players,
    /// What had to be assumed or left out.
    pub notes: Vec<String>,
}

/// What the user has said about a record.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    /// The record's own size and first mover come before these.
    pub size: Option<u8>,
    pub starter: Mark,
    pub win: Option<u8>,
    /// Which of its games is wanted, from 1.
    pub game: Option<usize>,
    pub large_squares: LargeSquares,
}

/// What to make of bare moves that do not fit 3×3, when no size is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LargeSquares {
    MeanGomoku,
    AreRefused,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            size: None,
            starter: Mark::X,
            win: None,
            game: None,
            large_squares: LargeSquares::MeanGomoku,
        }
    }
}

pub(crate) fn check_size(bytes: usize) -> Result<(), RecordError> {
    if bytes as u64 > LIMIT { Err(RecordError::TooLarge) } else { Ok(()) }
}

/// The text of a file: in UTF-8, in UTF-16 by its mark, or in the encoding that its SGF names.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (text, ..) = sgf::charset(bytes).unwrap_or(UTF_8).decode(bytes);
    // The second byte of a letter that did not decode may read as `\`, and escape SGF's `]`.
    text.replace("\u{fffd}\\", "\u{fffd}")
}

/// Reads `text` in whichever format it starts like.
pub(crate) fn read(text: &str, options: Options) -> Result<Record, RecordError> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let wanted = options.game.unwrap_or(1);
    let (draft, games) = if sgf::starts(text) {
        sgf::read(text, wanted, options.size)?
    } else if piskvork::starts(text) {
        (piskvork::read(text)?, 1)
    } else {
        (move_text::read(text, options)?, 1)
    };
    if wanted > games {
        return Err(RecordError::NoSuchGame { wanted, games });
    }
    let mut record = draft.replay(options)?;
    if games > 1 && options.game.is_none() {
        record.notes.push(format!(
            "this is the first of {games} games; on the command line, --game N picks another"
        ));
    }
    Ok(record)
}
