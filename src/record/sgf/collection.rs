//! Finds the games in a file, whatever else stands before, between or after them.

use std::borrow::Cow;
use std::iter;

use encoding_rs::{Encoding, UTF_8};

use crate::record::{RecordError, TEXT_LIMIT};

/// How much of the text before a missing bracket a message quotes.
const QUOTED: usize = 24;
/// Only a game's first node has one of these.
const ROOT_PROPERTIES: [&[u8]; 4] = [b"GM[", b"FF[", b"SZ[", b"CA["];

pub(in crate::record) fn is_in(text: &str) -> bool {
    start(text).is_some()
}

/// The text of each game, from its `(` to its `)`, or why it cannot be read.
///
/// The file is cut at each first node before it is decoded. So each game has its own encoding, and a
/// damaged one hides no other. Text that `is_decoded` already is in UTF-8, whatever it says.
pub(in crate::record) fn games(
    file: &[u8],
    is_decoded: bool,
) -> impl Iterator<Item = Result<String, RecordError>> {
    parts(file).flat_map(move |part| match part.len() as u64 {
        ..=TEXT_LIMIT => games_in(&decode(part, if is_decoded { UTF_8 } else { charset(part) })),
        _ => vec![Err(RecordError::GameTooLarge)],
    })
}

fn parts(mut file: &[u8]) -> impl Iterator<Item = &[u8]> {
    iter::from_fn(move || {
        let is_root = |&place: &usize| file.get(place..).is_some_and(starts_with_a_root);
        let part;
        (part, file) = file.split_at((1..file.len()).find(is_root).unwrap_or(file.len()));
        (!part.is_empty()).then_some(part)
    })
}

fn starts_with_a_root(bytes: &[u8]) -> bool {
    let Some(node) =
        bytes.strip_prefix(b"(").and_then(|rest| rest.trim_ascii_start().strip_prefix(b";"))
    else {
        return false;
    };
    let node = node.split(|&byte| byte == b';').next().unwrap_or_default();
    // Inside a comment, the `]` would be escaped.
    let mut properties =
        node.split(|&byte| byte == b']').filter(|property| !property.ends_with(b"\\"));
    properties.any(|property| {
        ROOT_PROPERTIES.iter().any(|name| property.trim_ascii_start().starts_with(name))
    })
}

/// The encoding that a game names, as in `CA[gb2312]`.
fn charset(game: &[u8]) -> &'static Encoding {
    let label = game.split(|&byte| byte == b']').find_map(|property| {
        let place = property.windows(3).position(|bytes| bytes == b"CA[")?;
        property.get(place + 3..)
    });
    // A label that could be read as ASCII is not in UTF-16, whatever it says.
    label.and_then(Encoding::for_label_no_replacement).map_or(UTF_8, Encoding::output_encoding)
}

fn decode<'a>(game: &'a [u8], encoding: &'static Encoding) -> Cow<'a, str> {
    let (text, is_malformed) = encoding.decode_without_bom_handling(game);
    // The second byte of a letter that did not decode may read as `\`, and escape SGF's `]`.
    if is_malformed { text.replace("\u{fffd}\\", "\u{fffd}").into() } else { text }
}

/// There is more than one only if the later ones say nothing of their size, game or encoding.
fn games_in(mut text: &str) -> Vec<Result<String, RecordError>> {
    let mut games = Vec::new();
    loop {
        let (other, rest) = text.split_at(start(text).unwrap_or(text.len()));
        // A `)` too many, or a `(` too few, would leave moves outside the game.
        if other.split(';').skip(1).any(starts_with_a_move) {
            games.pop();
            games.push(Err(RecordError::DamagedSgf));
        }
        match length(rest) {
            _ if rest.is_empty() => return games,
            Ok(length) => {
                let game;
                (game, text) = rest.split_at(length);
                games.push(Ok(game.to_owned()));
            }
            Err(error) => {
                games.push(Err(error));
                return games;
            }
        }
    }
}

/// As `B[hh]` and `Black [hh]` do.
fn starts_with_a_move(node: &str) -> bool {
    let Some(rest) = node.trim_start().strip_prefix(['B', 'W']) else { return false };
    rest.trim_start_matches(|c: char| c.is_ascii_lowercase()).trim_start().starts_with('[')
}

/// Where the first game starts: at a `(;` that a property follows. A smiley such as `(;` alone is none.
fn start(text: &str) -> Option<usize> {
    let is_game = |&place: &usize| {
        let root = text.get(place + 1..).and_then(|rest| rest.trim_start().strip_prefix(';'));
        let property =
            root.unwrap_or_default().trim_start_matches(|c: char| c == ';' || c.is_whitespace());
        let value = property.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        value.len() < property.len() && value.trim_start().starts_with('[')
    };
    text.match_indices('(').map(|(place, _)| place).find(is_game)
}

/// The bytes of the game that `text` starts with. The parser would pass over a damaged move, such as
/// `;Bhh;`, so this checks all that stands outside the brackets.
fn length(text: &str) -> Result<usize, RecordError> {
    let (mut depth, mut is_in_value, mut start) = (0_usize, false, 0);
    let mut bytes = text.bytes().enumerate();
    while let Some((place, byte)) = bytes.next() {
        let since_last = || text.get(start..place).unwrap_or_default();
        let is_sound = match (byte, is_in_value) {
            (b'\\', true) => {
                bytes.next();
                continue;
            }
            (b']', _) => is_in_value && !ends_in_a_move(since_last()),
            (b'[', false) => since_last().trim().chars().all(|c| c.is_ascii_alphanumeric()),
            (b'(' | b')' | b';', false) => since_last().trim().is_empty(),
            _ => continue,
        };
        if !is_sound {
            return Err(missing_bracket(text.get(..=place).unwrap_or_default()));
        }
        match byte {
            b'(' => depth += 1,
            b')' if depth <= 1 => return Ok(place + 1),
            b')' => depth -= 1,
            _ => is_in_value = byte == b'[',
        }
        start = place + 1;
    }
    Err(RecordError::DamagedSgf)
}

/// A value such as `Bob;B[hh` has lost its own `]`, and has swallowed a move.
fn ends_in_a_move(value: &str) -> bool {
    let Some((before, point)) = value.rsplit_once('[') else { return false };
    let Some(before) = before.strip_suffix(['B', 'W']) else { return false };
    let is_point = matches!(point.as_bytes(), [] | [b'a'..=b'z', b'a'..=b'z']);
    is_point && before.ends_with(|c: char| c == ';' || c.is_whitespace())
}

fn missing_bracket(so_far: &str) -> RecordError {
    let skipped = so_far.chars().count().saturating_sub(QUOTED);
    RecordError::MissingBracket(so_far.chars().skip(skipped).collect())
}
