//! Takes move text word by word: squares, their numbers, a choice of colour, and the result.

use std::ops::RangeInclusive;

use super::link;
use super::numbering::Numbering;
use super::result::{self, Stated};
use crate::game::{Mark, ParseSquareError, Square};
use crate::record::RecordError;
use crate::record::draft::Ending;
use crate::record::error::MoveNumber;
use crate::text;

/// Under the rule swap2, the colours are chosen when this many marks are on the board.
const SWAP2_MARKS: RangeInclusive<usize> = 3..=5;

pub(super) struct Reader {
    starter: Mark,
    pub moves: Vec<Square>,
    numbering: Numbering,
    has_chosen_a_colour: bool,
    /// The first turn that was skipped with `--`, and the first pass.
    skipped: Option<MoveNumber>,
    pass: Option<MoveNumber>,
    /// Whoever began has the second player's marks by now.
    pub has_swapped: bool,
    pub link: Option<Link>,
    pub results: Vec<Stated>,
    /// A `*` ends a game without giving a result.
    is_broken_off: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    WithMoves,
    /// Such as one in a signature.
    Bare,
}

impl Reader {
    pub(super) fn new(starter: Mark) -> Self {
        Self {
            starter,
            moves: Vec::new(),
            numbering: Numbering::default(),
            has_chosen_a_colour: false,
            skipped: None,
            pass: None,
            has_swapped: false,
            link: None,
            results: Vec::new(),
            is_broken_off: false,
        }
    }

    pub(super) fn line(&mut self, mut words: &[&str]) -> Result<(), RecordError> {
        while let Some((word, rest)) = words.split_first() {
            match result::sentence(words, self.starter) {
                Some(ending) => self.results.push(Stated::Ending(ending)),
                None if link::is_link(word) => self.take_link(word)?,
                None if self.results.is_empty() && !self.is_broken_off => self.word(word)?,
                None => self.after_the_result(word)?,
            }
            words = rest;
        }
        Ok(())
    }

    /// Numbers vouch that the moves belong together, whatever stands between their lines.
    pub(super) fn is_numbered(&self) -> bool {
        self.numbering.is_used()
    }

    pub(super) fn validate(&self) -> Result<(), RecordError> {
        if self.moves.is_empty() && self.link == Some(Link::Bare) {
            return Err(RecordError::BareLink);
        }
        if let Some(skipped) = self
            .skipped
            .filter(|skipped| !self.has_chosen_a_colour && skipped.ply < self.moves.len())
        {
            return Err(RecordError::Pass(skipped));
        }
        Ok(())
    }

    fn next_move(&self) -> MoveNumber {
        MoveNumber { ply: self.moves.len(), starter: self.starter }
    }

    /// A link after the moves may repeat them.
    fn take_link(&mut self, link: &str) -> Result<(), RecordError> {
        let moves = link::moves(link)?;
        if moves.is_empty() {
            self.link.get_or_insert(Link::Bare);
        } else if self.moves.is_empty() || self.moves == moves {
            self.link = Some(Link::WithMoves);
            self.moves = moves;
        } else {
            return Err(RecordError::UnclearLink);
        }
        Ok(())
    }

    fn word(&mut self, word: &str) -> Result<(), RecordError> {
        let word = if result::score(word).is_some() { word } else { self.without_number(word)? };
        if word.contains("..") || word == "." {
            return Err(RecordError::Gap(self.next_move()));
        }
        let word = word.trim_matches('.');
        let (next_move, is_opening) = (self.next_move(), SWAP2_MARKS.contains(&self.moves.len()));
        match word.to_lowercase().as_str() {
            word if result::score(word).is_some() => self.results.extend(result::score(word)),
            word if result::is_resignation(word) => {
                let mover = self.starter.mover_at(next_move.ply);
                self.results.push(Stated::Ending(Ending::Resigned(mover)));
            }
            "*" => self.is_broken_off = true,
            colour @ ("black" | "white") if is_opening => self.choose(colour)?,
            "--" if is_opening => {
                self.skipped.get_or_insert(next_move);
                self.turn(word)?;
            }
            "pass" | "--" => {
                self.pass.get_or_insert(next_move);
                self.turn(word)?;
            }
            _ => self.squares(word)?,
        }
        Ok(())
    }

    /// The second player chooses after three marks. If they add two more, the first player does.
    fn choose(&mut self, colour: &str) -> Result<(), RecordError> {
        let second_player_chooses = self.moves.len() == *SWAP2_MARKS.start();
        self.has_swapped = colour == if second_player_chooses { "black" } else { "white" };
        self.has_chosen_a_colour = true;
        self.turn(colour)
    }

    /// Anything may follow the result, such as "on time" or a signature, except more moves.
    fn after_the_result(&mut self, word: &str) -> Result<(), RecordError> {
        self.results.extend(result::score(word));
        if is_squares(word) {
            return Err(RecordError::AfterTheResult(text::excerpt(word)));
        }
        Ok(())
    }

    /// Takes a number such as `3.`, `3)`, `3` or `3...` at the start of `word`, and returns the rest.
    fn without_number<'a>(&mut self, word: &'a str) -> Result<&'a str, RecordError> {
        let (digits, rest) = word.split_once(['.', ')', ':']).unwrap_or((word, ""));
        let Ok(number @ 1..) = digits.parse() else { return Ok(word) };
        let (fits, rest) = match rest.strip_prefix("..") {
            Some(rest) => (self.numbering.is_half_way(number), rest),
            None => (self.numbering.take_number(number), rest),
        };
        if fits { Ok(rest) } else { Err(RecordError::Misnumbered(self.next_move(), number)) }
    }

    fn squares(&mut self, word: &str) -> Result<(), RecordError> {
        for square in squares_in(word) {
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
        self.turn(&square.to_string())?;
        self.moves.push(square);
        Ok(())
    }

    /// Counts a move, or a turn of swap2 that places nothing.
    fn turn(&mut self, word: &str) -> Result<(), RecordError> {
        if self.numbering.take_turn() {
            Ok(())
        } else {
            Err(RecordError::Unnumbered(word.to_owned()))
        }
    }
}

/// Whether `word` is one or more squares, perhaps after a move's number.
pub(super) fn is_squares(word: &str) -> bool {
    let bare = word.trim_start_matches(|c: char| c.is_ascii_digit() || ".):".contains(c));
    let squares = Result::<Vec<_>, _>::from_iter(squares_in(bare.trim_end_matches('.')));
    squares.is_ok_and(|squares| !squares.is_empty())
}

fn squares_in(word: &str) -> impl Iterator<Item = Result<Square, ParseSquareError>> {
    word.split(['-', '?', '!']).flat_map(Square::parse_all)
}
