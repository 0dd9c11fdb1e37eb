//! A game as other programs and people write it down: move text, links, Piskvork's files, and SGF.

mod draft;
mod error;
mod move_text;
mod piskvork;
pub(crate) mod sgf;
mod source;
#[cfg(test)]
mod tests;

use encoding_rs::UTF_8;

use crate::disk::MIB;
use crate::game::{Game, Mark};
use crate::message::Message;
use crate::scores::Players;
pub(crate) use error::RecordError;
pub(crate) use source::{from_reader, open};

/// The most bytes that a file of records may have. 100,000 games of gomoku take about a quarter.
pub(crate) const LIMIT: u64 = 128 * MIB;
/// The most bytes for one game in it. A long game with a comment on each move takes a fiftieth.
const GAME_LIMIT: u64 = MIB;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub game: Game,
    pub players: Players,
    pub is_board_assumed: bool,
    /// What else had to be assumed or left out.
    pub notes: Vec<String>,
}

impl Record {
    /// For standard error. The screen shows an assumed board beside the rules instead.
    pub(crate) fn all_notes(&self) -> Vec<Message> {
        let (size, win) = (self.game.rules().size(), self.game.rules().win());
        let board = self.is_board_assumed.then(|| {
            format!("the record gives no size, and is read as {size}x{size} with {win} in a row")
        });
        board.iter().chain(&self.notes).map(Message::note).collect()
    }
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

/// The text of a file: in UTF-8, in UTF-16 by its mark, or in the encoding that its SGF names.
fn decode(bytes: &[u8]) -> String {
    let (text, ..) = sgf::charset(bytes).unwrap_or(UTF_8).decode(bytes);
    // The second byte of a letter that did not decode may read as `\`, and escape SGF's `]`.
    text.replace("\u{fffd}\\", "\u{fffd}")
}

/// Reads `text` in whichever format it has.
pub(crate) fn read(text: &str, options: Options) -> Result<Record, RecordError> {
    if text.len() as u64 > LIMIT {
        return Err(RecordError::TooLarge);
    }
    // Some programs end a file with a NUL, or with DOS's mark for its end.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']).trim();
    type ReadFormat = fn(&str, Options) -> Result<draft::Draft, RecordError>;
    let (games, read): (_, ReadFormat) = if sgf::is_in(text) {
        (sgf::games(text)?, sgf::read)
    } else if piskvork::is_psq(text) {
        (vec![text], piskvork::read_psq)
    } else if piskvork::is_rec(text) {
        (vec![text], piskvork::read_rec)
    } else {
        (move_text::games(text), move_text::read)
    };
    let (wanted, count) = (options.game.unwrap_or(1), games.len());
    let game =
        games.get(wanted.wrapping_sub(1)).ok_or(RecordError::NoSuchGame { wanted, count })?;
    if game.len() as u64 > GAME_LIMIT {
        return Err(RecordError::GameTooLarge);
    }
    let mut record = read(game, options)?.replay(options)?;
    if count > 1 && options.game.is_none() {
        record.notes.push(format!(
            "this is the first of {count} games; on the command line, --game N picks another"
        ));
    }
    Ok(record)
}
