//! Moves as people write them: `h8i9`, `h8_i9`, or `1. h8 i9 2. i8?? g8 1-0`.

use super::draft::{Draft, usual_size};
use super::{LargeSquares, Options, RecordError};
use crate::game::{Rules, Square};
use crate::text;

/// Words that may close a game. They say nothing that a review needs.
const RESULTS: [&str; 9] = ["1-0", "0-1", "1:0", "0:1", "1/2-1/2", "½-½", "*", "resign", "resigns"];

pub(super) fn read(text: &str, options: Options) -> Result<Draft, RecordError> {
    let moves = squares(text)?;
    Ok(Draft::new(rules(&moves, options)?, moves))
}

fn squares(text: &str) -> Result<Vec<Square>, RecordError> {
    // A word processor makes a dash of a hyphen, and one character of three dots.
    let text = text.replace(['–', '—'], "-").replace('…', "...");
    let (mut moves, mut has_ended) = (Vec::new(), false);
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        if RESULTS.iter().any(|result| result.eq_ignore_ascii_case(word)) {
            has_ended = true;
            continue;
        }
        if has_ended {
            return Err(RecordError::AfterTheResult(moves.len() + 1));
        }
        if word.eq_ignore_ascii_case("pass") || word == "--" {
            return Err(RecordError::Pass(moves.len() + 1));
        }
        let word = without_number(word, moves.len())?.trim_end_matches('.');
        for square in word.split(['-', '?', '!']).flat_map(Square::parse_all) {
            moves.push(square.map_err(|error| RecordError::NotASquare(moves.len() + 1, error))?);
        }
    }
    Ok(moves)
}

/// A copy of the Moves panel brings its frame along.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '_' | '|' | '\u{2500}'..='\u{257f}')
}

/// `word` without a number such as `3.` or `3)` before it, which may count single moves or pairs.
fn without_number(word: &str, played: usize) -> Result<&str, RecordError> {
    let Some((digits, rest)) = word.split_once(['.', ')']) else { return Ok(word) };
    match digits.parse::<usize>() {
        Err(_) => Ok(word),
        Ok(number) if number == played + 1 || number == played / 2 + 1 => {
            Ok(rest.trim_start_matches('.'))
        }
        Ok(_) => Err(RecordError::Misnumbered(played + 1, text::excerpt(digits))),
    }
}

fn rules(moves: &[Square], options: Options) -> Result<Rules, RecordError> {
    let is_large = |&(_, &square): &(usize, &Square)| Rules::default().index(square).is_none();
    let first_large = (1..).zip(moves).find(is_large).filter(|_| options.size.is_none());
    let Some((number, &square)) = first_large else {
        return Ok(Rules::or_default(options.size, options.win)?);
    };
    let furthest = moves.iter().map(|square| square.row().max(square.column())).max();
    let size = usual_size(furthest.unwrap_or(0));
    match options.large_squares {
        LargeSquares::MeanGomoku => Ok(Rules::new(size, Rules::GOMOKU.win())?),
        LargeSquares::AreRefused => Err(RecordError::NeedsSize(number, square, size)),
    }
}
