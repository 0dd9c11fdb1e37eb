//! Takes one line of a score file apart, from the right: wins, a separator, a name, perhaps a rank.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::scores::NameError;

/// Separators between a table's cells, which may be empty.
pub(super) const CELL_SEPARATORS: [char; 5] = [',', ';', '|', '，', '；'];
/// Separators between a label and its value.
const LABEL_SEPARATORS: [char; 3] = [':', '=', '：'];
/// These separate only as a word of their own, as in `Ann - 3` or `Ann ... 3`.
const LEADERS: [char; 10] = ['-', '–', '—', '=', '>', '→', '.', '…', '/', '_'];

/// Why a line gives no row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum ParseError {
    #[error("write a name and then a whole number of wins, as in `Ann 2`")]
    Shape,
    #[error("the number is too large")]
    TooLarge,
    #[error(
        "it has more than a name and one number; remove the rest, or put the name in double quotes"
    )]
    Ambiguous,
    #[error("it is not separated like the other rows; write it as they are")]
    Odd,
    #[error(
        "write the name and the number with no label between, or put the name in double quotes"
    )]
    Label,
    #[error("a double quote is not closed")]
    OpenQuote,
    #[error("it stands above the column headings")]
    AboveHeadings,
    #[error(
        "it may be a title, a total or a date; if it is a player, put the name in double quotes"
    )]
    Caption,
    #[error("it may be a comment or have a bullet; if that is all a name, put it in double quotes")]
    Marked,
    #[error(transparent)]
    Name(#[from] NameError),
}

/// A line that ends in a number.
pub(super) struct Fields<'a> {
    /// All that comes before the separator.
    pub front: &'a str,
    /// With the white space around it.
    pub separator: &'a str,
    digits: &'a str,
}

/// A number in front of a name, as in `1 Ann`, `1. Ann`, `#1 Ann` or `1st Ann`.
pub(super) struct Rank<'a> {
    pub number: usize,
    /// It is more than digits and a space, which a name such as `50 Cent` might be.
    pub is_marked: bool,
    pub name: &'a str,
}

impl<'a> Fields<'a> {
    /// Splits a line that has been through [`tidy`].
    pub(super) fn split(line: &'a str) -> Result<Self, ParseError> {
        // Without a sign before the number, `Player 2 wins` might be a headline.
        let without_unit = line.strip_suffix(" wins").or(line.strip_suffix(" win"));
        if let Some(fields) = without_unit.and_then(|line| Self::split_at_number(line).ok()) {
            return Some(fields).filter(|fields| fields.sign().is_some()).ok_or(ParseError::Shape);
        }
        Self::split_at_number(line)
    }

    fn split_at_number(line: &'a str) -> Result<Self, ParseError> {
        let (before, digits) = match line.strip_suffix('"').and_then(|line| line.rsplit_once('"')) {
            Some((before, quoted)) => (before, quoted.trim()),
            None => {
                let before = line.trim_end_matches(|c| !is_gap(c));
                (before, after(line, before))
            }
        };
        let front = without_separator(before);
        let separator = after(before, front);
        // A table may have empty cells in front, as in `| Ann | 3 |`.
        let is_empty_cell =
            |c| is_padding(c) || CELL_SEPARATORS.contains(&c) && separator.contains(c);
        let front = front.trim_start_matches(is_empty_cell);
        if front.is_empty() || separator.is_empty() || !is_digits(digits) {
            return Err(ParseError::Shape);
        }
        Ok(Self { front, separator, digits })
    }

    /// What separates here, unless that is only spaces.
    pub(super) fn sign(&self) -> Option<char> {
        self.separator.trim().chars().next().or(self.separator.contains('\t').then_some('\t'))
    }

    /// Whether the separator might lie inside a number, as in `Bob 2,5`.
    pub(super) fn splits_a_number(&self) -> bool {
        self.follows_a_digit() && !self.separator.contains(char::is_whitespace)
    }

    pub(super) fn follows_a_digit(&self) -> bool {
        self.front.ends_with(|c: char| c.is_ascii_digit())
    }

    pub(super) fn wins(&self) -> Result<u64, ParseError> {
        let full_width = |_| String::from_iter(self.digits.nfkc()).parse();
        self.digits.parse().or_else(full_width).map_err(|_| ParseError::TooLarge)
    }

    pub(super) fn rank(&self) -> Option<Rank<'a>> {
        let text = self.front;
        let (first, rest) = text.split_at(text.find(is_gap).unwrap_or(text.len()));
        let Some(number) = rank(first) else {
            // `1.Ann` has no gap.
            let (first, name) = text.split_once(['.', ')'])?;
            let rank = Rank { number: rank(first)?, is_marked: true, name };
            return name.starts_with(char::is_alphabetic).then_some(rank);
        };
        let name = match rest.trim_start().split_once(char::is_whitespace) {
            Some((word, name)) if is_leader(word) || word.chars().all(is_separator) => name,
            _ => rest.strip_prefix(is_separator).unwrap_or(rest),
        };
        let name = name.trim_start();
        let is_marked = !is_digits(first) || rest.strip_prefix(' ') != Some(name);
        (!name.is_empty()).then_some(Rank { number, is_marked, name })
    }

    /// Refuses an unquoted name that may as well be several cells, or a piece of one.
    pub(super) fn check_bare(&self, name: &str) -> Result<(), ParseError> {
        if name.matches('"').count() % 2 == 1 && (name.starts_with('"') || name.ends_with('"')) {
            return Err(ParseError::OpenQuote);
        }
        let has_separator = self.sign().is_some_and(|sign| is_separator(sign) && has(name, sign));
        let cells = || name.split(is_separator).flat_map(|cell| cell.split("  "));
        let ends_in_number =
            |cell: &str| cell.split_whitespace().next_back().is_some_and(is_number);
        let has_number_cell = cells().nth(1).is_some() && cells().any(ends_in_number);
        let ends_in_numbers =
            name.split_whitespace().rev().take_while(|word| is_number(word)).count() > 1;
        let is_thousands =
            self.follows_a_digit() && self.digits.len() == 3 && self.digits.starts_with('0');
        if has_separator || has_number_cell || ends_in_numbers || is_thousands {
            return Err(ParseError::Ambiguous);
        }
        Ok(())
    }
}

/// `line` without padding and trailing empty cells. Nothing is left of a blank row.
pub(super) fn tidy(line: &str) -> Cow<'_, str> {
    let is_filler = |c| is_padding(c) || CELL_SEPARATORS.contains(&c);
    let mut line = line.trim_start_matches(is_padding).trim_end_matches(is_filler);
    while let Some(shorter) =
        line.strip_suffix("\"\"").filter(|rest| rest.chars().next_back().is_none_or(is_filler))
    {
        line = shorter.trim_end_matches(is_filler);
    }
    // A spreadsheet that took the whole row for one cell saves it in quotes.
    unquote(line).map_or(line.into(), |cell| cell.trim().to_owned().into())
}

/// The bullet that `text` starts with and what follows it. `*Ann` and `-3` have none.
pub(super) fn split_bullet(text: &str) -> Option<(char, &str)> {
    // Dashes, dots, arrows, shapes, and the symbols that Word pastes.
    let is_bullet = |c: &char| {
        matches!(c, '*' | '-' | '+' | '>' | '·' | '‐'..='―' | '•' | '‣' | '⁃' | '∙' | '←'..='⇿')
            || matches!(c, '■'..='◿' | '✓' | '✔' | '➔'..='➾' | '\u{f000}'..='\u{f0ff}')
    };
    let bullet = text.chars().next().filter(is_bullet)?;
    let rest = text.strip_prefix(bullet)?;
    (!bullet.is_ascii() || rest.starts_with(char::is_whitespace))
        .then(|| (bullet, rest.trim_start()))
}

/// Whether `text` starts as a comment or an item of a list does. `#1` is a rank.
pub(super) fn is_marked(text: &str) -> bool {
    let comment = text.strip_prefix('#').or(text.strip_prefix("//"));
    comment.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
        || split_bullet(text).is_some()
        || text.strip_prefix('*').is_some_and(|rest| !rest.contains('*'))
}

/// The contents of `text`, if it is exactly one cell in double quotes.
pub(super) fn unquote(text: &str) -> Option<String> {
    let inside = text.strip_prefix('"')?.strip_suffix('"')?;
    inside.split("\"\"").all(|piece| !piece.contains('"')).then(|| inside.replace("\"\"", "\""))
}

/// Whether `name` has `sign` in it. A comma with a space after it is how names are written: `Ann, Jr.`
pub(super) fn has(name: &str, sign: char) -> bool {
    name.split(", ").any(|piece| piece.contains(sign))
}

fn rank(cell: &str) -> Option<usize> {
    let unquoted = unquote(cell);
    let cell = unquoted.as_deref().unwrap_or(cell).trim_start_matches(['#', '(']);
    let digits = ["st", "nd", "rd", "th", ".", ")"].iter().find_map(|end| cell.strip_suffix(end));
    digits.unwrap_or(cell).parse().ok()
}

/// `text` without the one separator at its end.
fn without_separator(text: &str) -> &str {
    let text = text.trim_end();
    let front = match (text.rsplit_once(char::is_whitespace), text.chars().next_back()) {
        (Some((front, word)), _) if is_leader(word) => front,
        (_, Some(last)) if CELL_SEPARATORS.contains(&last) => {
            text.trim_end_matches(|c: char| c == last || c.is_whitespace())
        }
        _ => text.strip_suffix(LABEL_SEPARATORS).unwrap_or(text),
    };
    front.trim_end()
}

fn after<'a>(text: &'a str, start: &str) -> &'a str {
    text.strip_prefix(start).unwrap_or_default()
}

/// Files that were joined end to end have byte-order marks in the middle.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

fn is_separator(c: char) -> bool {
    CELL_SEPARATORS.contains(&c) || LABEL_SEPARATORS.contains(&c)
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || is_separator(c)
}

fn is_leader(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| LEADERS.contains(&c))
}

/// A Chinese or Japanese keyboard may give full-width ones.
fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| matches!(c, '0'..='9' | '０'..='９'))
}

/// Any figure that a spreadsheet might hold, such as `-3`, `2.5` or `"66%"`.
fn is_number(word: &str) -> bool {
    word.trim_matches(['"', '-', '+', '%']).split('.').all(is_digits)
}
