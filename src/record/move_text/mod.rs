//! Moves as people write them: `h8i9`, `h8_i9`, or `1. h8 i9 2. i8?? g8 1-0`.

use super::draft::{Draft, Ending, usual_size};
use super::{LargeSquares, Options, RecordError};
use crate::game::{ByMark, Mark, Rules, Square};
use crate::text;

const ELLIPSIS: &str = "...";

#[derive(Default)]
struct Reader {
    moves: Vec<Square>,
    labels: Vec<Label>,
    names: ByMark<String>,
    ending: Option<Ending>,
}

/// A move's number as it is written, and how many moves came before it.
struct Label {
    number: usize,
    played: usize,
}

pub(super) fn read(text: &str, options: Options) -> Result<Draft, RecordError> {
    // A word processor makes a dash of a hyphen, and one character of three dots.
    let text = text.replace(['–', '—'], "-").replace('…', ELLIPSIS);
    let mut reader = Reader::default();
    for (_, line) in text::numbered_lines(&text) {
        reader.line(line.trim(), options.starter)?;
    }
    reader.check_numbers()?;
    let Reader { moves, names, ending, .. } = reader;
    Ok(Draft { names, ending, ..Draft::new(rules(&moves, options)?, moves) })
}

impl Reader {
    fn line(&mut self, line: &str, starter: Mark) -> Result<(), RecordError> {
        match tag(line) {
            Some(("Black", name)) => self.names.x = name.to_owned(),
            Some(("White", name)) => self.names.o = name.to_owned(),
            Some(_) => {}
            // The top or the bottom of the Moves panel.
            None if line.starts_with(['╭', '╰', '+']) && line.ends_with(['╮', '╯', '+']) => {
            }
            None => {
                let mut words = line.split(is_gap).filter(|word| !word.is_empty());
                words.try_for_each(|word| self.word(word, starter))?;
            }
        }
        Ok(())
    }

    fn word(&mut self, word: &str, starter: Mark) -> Result<(), RecordError> {
        let played = self.moves.len();
        if self.ending.is_some() {
            return Err(RecordError::AfterTheResult(played, text::excerpt(word)));
        }
        // `1... i9` is the second move of a pair, so the first must have been given.
        if word.contains(ELLIPSIS) && played.is_multiple_of(2) {
            return Err(RecordError::Missing(played + 1));
        }
        let word = self.without_number(word).trim_matches('.');
        let mover = if played.is_multiple_of(2) { starter } else { starter.opponent() };
        match word.to_lowercase().as_str() {
            "1-0" | "1:0" => self.ending = Some(Ending::Win(starter)),
            "0-1" | "0:1" => self.ending = Some(Ending::Win(starter.opponent())),
            "1/2-1/2" | "½-½" | "0.5-0.5" | "draw" => self.ending = Some(Ending::Draw),
            "resign" | "resigns" => self.ending = Some(Ending::Resigned(mover)),
            "*" => {}
            "pass" | "--" => return Err(RecordError::Pass(played + 1)),
            _ => self.squares(word)?,
        }
        Ok(())
    }

    /// Notes a number such as `3.` or `3)` at the start of `word`, and returns the rest.
    fn without_number<'a>(&mut self, word: &'a str) -> &'a str {
        let Some((digits, rest)) = word.split_once(['.', ')']) else { return word };
        let Ok(number @ 1..) = digits.parse() else { return word };
        self.labels.push(Label { number, played: self.moves.len() });
        rest
    }

    fn squares(&mut self, word: &str) -> Result<(), RecordError> {
        for square in word.split(['-', '?', '!']).flat_map(Square::parse_all) {
            self.moves.push(square.map_err(|error| match self.moves.len() {
                0 => RecordError::UnknownFormat(error),
                played => RecordError::NotASquare(played + 1, error),
            })?);
        }
        Ok(())
    }

    /// The numbers must all count pairs, or else every move must have its own.
    fn check_numbers(&self) -> Result<(), RecordError> {
        let first_misfit =
            |each: usize| self.labels.iter().find(|label| label.number != label.played / each + 1);
        let in_pairs = first_misfit(2);
        let singly = if self.labels.len() < self.moves.len() { in_pairs } else { first_misfit(1) };
        let Some((one, other)) = in_pairs.zip(singly) else { return Ok(()) };
        // The way of counting that held for longer is the one that was meant.
        let label = if one.played > other.played { one } else { other };
        Err(RecordError::Misnumbered(label.played + 1, label.number))
    }
}

/// The key and the value of a line such as `[Black "Ann"]`, which game sites put above the moves.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")?;
    Some((key, value))
}

/// A copy of the Moves panel brings the sides of its frame along.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '，' | '、' | ';' | '_' | '|' | '│' | '┃')
}

fn rules(moves: &[Square], options: Options) -> Result<Rules, RecordError> {
    let first_large =
        (1..).zip(moves).find(|(_, square)| Rules::default().index(**square).is_none());
    let (None, Some((number, &square))) = (options.size, first_large) else {
        return Ok(Rules::or_default(options.size, options.win)?);
    };
    let furthest = moves.iter().map(|square| square.row().max(square.column())).max();
    let size = usual_size(furthest.unwrap_or(0));
    match options.large_squares {
        LargeSquares::MeanGomoku => Ok(Rules::new(size, Rules::GOMOKU.win())?),
        LargeSquares::AreRefused => Err(RecordError::NeedsSize(number, square, size)),
    }
}
