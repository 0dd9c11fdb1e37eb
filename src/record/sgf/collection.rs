//! Finds the games in a text, whatever else stands before, between or after them.

use crate::record::RecordError;

/// How much of the text before a missing bracket a message quotes.
const QUOTED: usize = 24;

pub(in crate::record) fn is_in(text: &str) -> bool {
    start(text).is_some()
}

/// The text of each game, from its `(` to its `)`.
pub(in crate::record) fn games(mut text: &str) -> Result<Vec<&str>, RecordError> {
    let mut games = Vec::new();
    loop {
        let (other, rest) = text.split_at(start(text).unwrap_or(text.len()));
        // A `)` too many, or a `(` too few, would leave moves outside the game.
        if other.split(';').skip(1).any(starts_with_a_move) {
            return Err(RecordError::DamagedSgf);
        }
        if rest.is_empty() {
            return Ok(games);
        }
        let game;
        (game, text) = rest.split_at(length(rest)?);
        games.push(game);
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
