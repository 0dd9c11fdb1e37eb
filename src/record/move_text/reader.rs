//! Takes move text word by word: squares, their numbers, a choice of colour, and the result.

use std::ops::RangeInclusive;

use super::result::{self, Score};
use super::{ELLIPSIS, link};
use crate::game::{Mark, Square};
use crate::record::RecordError;
use crate::record::draft::Ending;
use crate::record::error::MoveNumber;
use crate::text;

/// Under the rule swap2, the colours are chosen when this many marks are on the board.
const SWAP2_MARKS: RangeInclusive<usize> = 3..=5;

pub(super) struct Reader {
    starter: Mark,
    pub moves: Vec<Square>,
    /// The moves, and the turns of swap2 that place nothing.
    turns: usize,
    labels: Vec<Label>,
    has_chosen_a_colour: bool,
    /// The first turn that was skipped with `--`, and the first pass.
    skipped: Option<MoveNumber>,
    pass: Option<MoveNumber>,
    /// Whoever began has the second player's marks by now.
    pub has_swapped: bool,
    pub has_link: bool,
    pub ending: Option<Ending>,
    pub score: Option<Score>,
}

/// A move's number as it is written, and how many turns came before it.
struct Label {
    number: usize,
    turns: usize,
    of: MoveNumber,
}

impl Reader {
    pub(super) fn new(starter: Mark) -> Self {
        Self {
            starter,
            moves: Vec::new(),
            turns: 0,
            labels: Vec::new(),
            has_chosen_a_colour: false,
            skipped: None,
            pass: None,
            has_swapped: false,
            has_link: false,
            ending: None,
            score: None,
        }
    }

    pub(super) fn line(&mut self, mut words: &[&str]) -> Result<(), RecordError> {
        while let Some((word, rest)) = words.split_first() {
            match result::sentence(words, self.starter) {
                Some(ending) => self.ending = Some(ending),
                None if self.ending.is_some() || self.score.is_some() => after_the_result(word)?,
                None => self.word(word)?,
            }
            words = rest;
        }
        Ok(())
    }

    pub(super) fn check(&self) -> Result<(), RecordError> {
        if let Some(skipped) = self
            .skipped
            .filter(|skipped| !self.has_chosen_a_colour && skipped.ply < self.moves.len())
        {
            return Err(RecordError::Pass(skipped));
        }
        // The numbers must all count pairs, or else every move must have its own.
        let first_misfit =
            |each: usize| self.labels.iter().find(|label| label.number != label.turns / each + 1);
        let in_pairs = first_misfit(2);
        let singly = if self.labels.len() < self.moves.len() { in_pairs } else { first_misfit(1) };
        let Some((one, other)) = in_pairs.zip(singly) else { return Ok(()) };
        // The way of counting that held for longer is the one that was meant.
        let label = if one.turns > other.turns { one } else { other };
        Err(RecordError::Misnumbered(label.of, label.number))
    }

    fn next_move(&self) -> MoveNumber {
        MoveNumber { ply: self.moves.len(), starter: self.starter }
    }

    fn word(&mut self, word: &str) -> Result<(), RecordError> {
        if link::is_link(word) {
            self.has_link = true;
            return link::moves(word)
                .ok_or(RecordError::BareLink)?
                .into_iter()
                .try_for_each(|square| self.place(square));
        }
        // `1... i9` is the second move of a pair, so the first must have been given.
        if word.contains(ELLIPSIS) && self.turns.is_multiple_of(2) {
            return Err(RecordError::Missing(self.next_move()));
        }
        let word = if result::score(word).is_some() { word } else { self.without_number(word) };
        let (word, is_opening) = (word.trim_matches('.'), SWAP2_MARKS.contains(&self.moves.len()));
        match word.to_lowercase().as_str() {
            word if result::score(word).is_some() => self.score = result::score(word),
            word if result::is_resignation(word) => {
                self.ending = Some(Ending::Resigned(self.next_move().mover()))
            }
            "*" => {}
            "black" | "white" if is_opening => {
                (self.has_chosen_a_colour, self.turns) = (true, self.turns + 1)
            }
            "--" if is_opening => {
                (self.skipped, self.turns) =
                    (self.skipped.or(Some(self.next_move())), self.turns + 1)
            }
            "pass" | "--" => {
                (self.pass, self.turns) = (self.pass.or(Some(self.next_move())), self.turns + 1)
            }
            _ => self.squares(word)?,
        }
        Ok(())
    }

    /// Notes a number such as `3.`, `3)` or `3` at the start of `word`, and returns the rest.
    fn without_number<'a>(&mut self, word: &'a str) -> &'a str {
        let (digits, rest) = word.split_once(['.', ')', ':']).unwrap_or((word, ""));
        let Ok(number @ 1..) = digits.parse() else { return word };
        self.labels.push(Label { number, turns: self.turns, of: self.next_move() });
        rest
    }

    fn squares(&mut self, word: &str) -> Result<(), RecordError> {
        for square in word.split(['-', '?', '!']).flat_map(Square::parse_all) {
            self.place(square.map_err(|error| match self.moves.len() {
                0 => RecordError::UnknownFormat(error),
                _ => RecordError::NotASquare(self.next_move(), error),
            })?)?;
        }
        Ok(())
    }

    fn place(&mut self, square: Square) -> Result<(), RecordError> {
        // Passes after the last move change nothing.
        if let Some(pass) = self.pass {
            return Err(RecordError::Pass(pass));
        }
        self.has_swapped = !(self.turns - self.moves.len()).is_multiple_of(2);
        self.moves.push(square);
        self.turns += 1;
        Ok(())
    }
}

/// Anything may follow the result, such as "on time" or a signature, except more moves.
fn after_the_result(word: &str) -> Result<(), RecordError> {
    let bare = word
        .trim_start_matches(|c: char| c.is_ascii_digit() || c == '.')
        .trim_end_matches(['?', '!', '.']);
    if !bare.is_empty() && Square::parse_all(bare).all(|square| square.is_ok()) {
        return Err(RecordError::AfterTheResult(text::excerpt(word)));
    }
    Ok(())
}
