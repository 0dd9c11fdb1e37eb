//! Takes move text word by word: squares, their numbers, a choice of colour, and the result.

use std::ops::RangeInclusive;

use super::result::{self, Stated};
use super::{ELLIPSIS, link};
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
    /// The moves, and the turns of swap2 that place nothing.
    turns: usize,
    numbers: Vec<WrittenNumber>,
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

/// A move's number as it is written, and how many turns came before it.
struct WrittenNumber {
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
            numbers: Vec::new(),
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

    pub(super) fn check(&self) -> Result<(), RecordError> {
        if self.moves.is_empty() && self.link == Some(Link::Bare) {
            return Err(RecordError::BareLink);
        }
        if let Some(written) = self.numbers.first()
            && self.turns == 0
            && self.results.is_empty()
        {
            return Err(RecordError::OnlyNumbers(written.number));
        }
        if let Some(skipped) = self
            .skipped
            .filter(|skipped| !self.has_chosen_a_colour && skipped.ply < self.moves.len())
        {
            return Err(RecordError::Pass(skipped));
        }
        // The numbers must all count pairs, or else every move must have its own.
        let first_misfit = |each: usize| {
            self.numbers.iter().find(|written| written.number != written.turns / each + 1)
        };
        let in_pairs = first_misfit(2);
        let singly = if self.numbers.len() < self.moves.len() { in_pairs } else { first_misfit(1) };
        let Some((one, other)) = in_pairs.zip(singly) else { return Ok(()) };
        // The way of counting that held for longer is the one that was meant.
        let written = if one.turns > other.turns { one } else { other };
        Err(RecordError::Misnumbered(written.of, written.number))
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
            self.turns = self.turns.max(moves.len());
            self.moves = moves;
        } else {
            return Err(RecordError::UnclearLink);
        }
        Ok(())
    }

    fn word(&mut self, word: &str) -> Result<(), RecordError> {
        // `1... i9` is the second move of a pair, so the first must have been given.
        if word.contains(ELLIPSIS) && self.turns.is_multiple_of(2) {
            return Err(RecordError::Missing(self.next_move()));
        }
        let word = if result::score(word).is_some() { word } else { self.without_number(word) };
        let word = word.trim_matches('.');
        let (next_move, is_opening) = (self.next_move(), SWAP2_MARKS.contains(&self.moves.len()));
        match word.to_lowercase().as_str() {
            word if result::score(word).is_some() => self.results.extend(result::score(word)),
            word if result::is_resignation(word) => {
                let mover = self.starter.mover_at(next_move.ply);
                self.results.push(Stated::Ending(Ending::Resigned(mover)));
            }
            "*" => self.is_broken_off = true,
            colour @ ("black" | "white") if is_opening => self.choose(colour),
            "--" if is_opening => {
                self.skipped.get_or_insert(next_move);
                self.turns += 1;
            }
            "pass" | "--" => {
                self.pass.get_or_insert(next_move);
                self.turns += 1;
            }
            _ => self.squares(word)?,
        }
        Ok(())
    }

    /// The second player chooses after three marks. If they add two more, the first player does.
    fn choose(&mut self, colour: &str) {
        let second_player_chooses = self.moves.len() == *SWAP2_MARKS.start();
        self.has_swapped = colour == if second_player_chooses { "black" } else { "white" };
        self.has_chosen_a_colour = true;
        self.turns += 1;
    }

    /// Anything may follow the result, such as "on time" or a signature, except more moves.
    fn after_the_result(&mut self, word: &str) -> Result<(), RecordError> {
        self.results.extend(result::score(word));
        if is_squares(word) {
            return Err(RecordError::AfterTheResult(text::excerpt(word)));
        }
        Ok(())
    }

    /// Notes a number such as `3.`, `3)` or `3` at the start of `word`, and returns the rest.
    fn without_number<'a>(&mut self, word: &'a str) -> &'a str {
        let (digits, rest) = word.split_once(['.', ')', ':']).unwrap_or((word, ""));
        let Ok(number @ 1..) = digits.parse() else { return word };
        self.numbers.push(WrittenNumber { number, turns: self.turns, of: self.next_move() });
        rest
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
        self.moves.push(square);
        self.turns += 1;
        Ok(())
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
