//! A game as other programs and people write it down: move text, links, Piskvork's files, and SGF.

mod draft;
mod error;
mod move_text;
mod piskvork;
pub(crate) mod sgf;
mod source;
#[cfg(test)]
mod tests;

use encoding_rs::{Encoding, UTF_8};

use crate::disk::MIB;
use crate::game::{Game, Mark};
use crate::message::Message;
use crate::scores::Players;
use draft::Draft;
pub(crate) use error::RecordError;
pub(crate) use move_text::O_FIRST;
pub(crate) use source::{from_reader, open};

/// The most bytes that a file of records may have. 100,000 games of gomoku take about a quarter.
pub(crate) const LIMIT: u64 = 128 * MIB;
/// The most bytes for a file that is not SGF, and so is decoded as a whole.
const TEXT_LIMIT: u64 = 16 * MIB;
/// The most bytes for one game in it. A long game with a comment on each move takes a fiftieth.
const GAME_LIMIT: u64 = MIB;
/// The study board would grow slow with more.
const MOST_VARIATIONS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub game: Game,
    /// Other lines of play, each from the first move on.
    pub variations: Vec<Game>,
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

/// Reads a file in UTF-8, in UTF-16 by its mark, or in the encodings that its SGF games name.
fn read_file(bytes: &[u8], options: Options) -> Result<Record, RecordError> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return read(&encoding.decode(bytes).0, options);
    }
    let head = bytes.get(..GAME_LIMIT as usize).unwrap_or(bytes);
    if sgf::is_in(&String::from_utf8_lossy(head)) {
        return pick(sgf::games(bytes, false), options, |game| read_sgf(game, options));
    }
    if bytes.len() as u64 > TEXT_LIMIT {
        return Err(RecordError::TextTooLarge);
    }
    read(&UTF_8.decode(bytes).0, options)
}

/// Reads `text` in whichever format it has.
pub(crate) fn read(text: &str, options: Options) -> Result<Record, RecordError> {
    // Some programs end a file with a NUL, or with DOS's mark for its end.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']).trim_end();
    if sgf::is_in(text) {
        return pick(sgf::games(text.as_bytes(), true), options, |game| read_sgf(game, options));
    }
    if text.len() as u64 > TEXT_LIMIT {
        return Err(RecordError::TextTooLarge);
    }
    match text.trim_start() {
        game if piskvork::is_psq(game) => {
            pick([game], options, |game| piskvork::read_psq(sized(game)?, options))
        }
        game if piskvork::is_rec(game) => {
            pick([game], options, |game| piskvork::read_rec(sized(game)?, options))
        }
        _ => pick(move_text::games(text), options, |(line, game)| {
            move_text::read(sized(game)?, line, options)
        }),
    }
}

/// Reads what [`sgf::write_variations`] wrote, however much that is.
pub(crate) fn read_study(text: &str) -> Result<Record, RecordError> {
    sgf::read(text.trim(), Options::default(), usize::MAX)?.replay(Options::default())
}

fn read_sgf(game: Result<String, RecordError>, options: Options) -> Result<Draft, RecordError> {
    sgf::read(sized(&game?)?, options, MOST_VARIATIONS)
}

fn sized(game: &str) -> Result<&str, RecordError> {
    if game.len() as u64 > GAME_LIMIT { Err(RecordError::GameTooLarge) } else { Ok(game) }
}

/// Reads the one of `games` that is wanted. The others are only counted.
fn pick<T>(
    games: impl IntoIterator<Item = T>,
    options: Options,
    read: impl FnOnce(T) -> Result<Draft, RecordError>,
) -> Result<Record, RecordError> {
    let (wanted, mut count, mut found) = (options.game.unwrap_or(1), 0, None);
    for game in games {
        count += 1;
        if count == wanted {
            found = Some(game);
        }
    }
    let game = found.ok_or(RecordError::NoSuchGame { wanted, count })?;
    let record = read(game).and_then(|draft| draft.replay(options));
    if count == 1 || options.game.is_some() {
        return record;
    }
    let hint =
        format!("this is the first of {count} games; on the command line, --game N picks another");
    let mut record =
        record.map_err(|cause| RecordError::InCollection(Box::new(cause), hint.clone()))?;
    record.notes.push(hint);
    Ok(record)
}
