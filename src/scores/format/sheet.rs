//! Reads a whole score file: its rows, and the lines around them that give none.

use std::collections::HashMap;
use std::path::Path;

use super::doubt::{Doubt, Figures};
use super::fields::{self, Fields, ParseError};
use super::layout::{Layout, TITLE_WORDS, is_any, is_headings, words};
use crate::message::{Message, Problems};
use crate::scores::{Name, Row};
use crate::text;

const DOUBT: &str = "counts as a player; if it is none, delete the line, and if it is one, put the \
    name in double quotes";

#[derive(Debug, Default)]
pub(crate) struct Sheet {
    /// One for each player, in the file's order.
    pub rows: Vec<Row>,
    /// The names in the rows that may be titles or totals.
    pub doubted: Vec<Name>,
    /// The lines that give no row, as they were typed.
    pub unread: Vec<String>,
    left_out: Problems,
    doubts: Problems,
}

impl Sheet {
    /// What is wrong with it, if it is the file at `path`.
    pub(crate) fn warnings(&self, path: &Path) -> Vec<Message> {
        let left_out = self.left_out.message(path, "cannot be read");
        left_out.into_iter().chain(self.doubts.message(path, "may not name a player")).collect()
    }

    /// Gathers what each line gave. A player's rows add up.
    pub(super) fn gather<'a>(
        lines: impl Iterator<Item = (usize, &'a str, Result<Row, ParseError>)>,
    ) -> Self {
        let (mut sheet, mut places) = (Self::default(), HashMap::new());
        for (number, line, row) in lines {
            if let Err(error) = row.and_then(|row| sheet.add(row, &mut places)) {
                sheet.left_out.leave_out(number, line, error);
                sheet.unread.push(line.to_owned());
            }
        }
        sheet
    }

    fn add(&mut self, row: Row, places: &mut HashMap<u64, usize>) -> Result<(), ParseError> {
        let place = *places.entry(row.name.fingerprint()).or_insert(self.rows.len());
        match self.rows.get_mut(place).filter(|earlier| earlier.name == row.name) {
            Some(earlier) => {
                earlier.wins = earlier.wins.checked_add(row.wins).ok_or(ParseError::TooLarge)?
            }
            None => self.rows.push(row),
        }
        Ok(())
    }
}

/// The lines that say something, with their numbers.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // Rules such as `|---|---|` are drawn with these.
    let is_blank = |line: &str| fields::tidy(line).chars().all(|c| " -=_+|:*#".contains(c));
    text::numbered_lines(text).filter(move |(_, line)| !is_blank(line))
}

pub(crate) fn read(text: &str) -> Sheet {
    let lines: Vec<_> = lines(text).collect();
    let tidy: Vec<_> = lines.iter().map(|(_, line)| fields::tidy(line)).collect();
    let tidy: Vec<&str> = tidy.iter().map(AsRef::as_ref).collect();
    let is_row = |line: &&str| Fields::split(line).is_ok();
    let first_row = tidy.iter().position(is_row).unwrap_or(tidy.len());
    // Column headings count wherever they stand, if there are rows below them or none at all.
    let last_row = tidy.iter().rposition(is_row).unwrap_or(tidy.len());
    let headings = tidy.iter().take(last_row).position(|line| is_headings(line));
    let is_title = |line: &&str| {
        !line.contains(char::is_numeric) && words(line).any(|word| is_any(word, &TITLE_WORDS))
    };
    let title = || tidy.iter().take(first_row).rposition(is_title);
    let (head, body) = tidy.split_at(headings.or_else(title).map_or(0, |place| place + 1));

    let heading = headings.or(first_row.checked_sub(1)).and_then(|place| tidy.get(place));
    let layout = Layout::of(body, heading.unwrap_or(&""));
    let (above, below) = lines.split_at(head.len());
    let mut rows: Vec<_> = below.iter().map(|(_, line)| layout.row(line)).collect();
    let is_ours = head.is_empty() && is_in_our_form(body);
    let figures = Figures::of(rows.iter().flatten());
    let (mut doubts, mut doubted) = (Problems::default(), Vec::new());
    for ((row, line), &(number, _)) in rows.iter_mut().zip(body).zip(below) {
        let Ok(found) = row else { continue };
        let doubt = figures.doubt(found).filter(|_| !layout.vouches_for(line));
        doubted.extend(doubt.map(|_| found.name.clone()));
        // Earlier releases wrote names such as `Total` and `# Ann` bare, so in our form they stay.
        match (doubt, layout.doubts_start_of(line)) {
            (None, false) => {}
            (_, true) if !is_ours => *row = Err(ParseError::Marked),
            (Some(Doubt::WordsAndNumber), _) => *row = Err(ParseError::Caption),
            (Some(Doubt::Words), _) if !is_ours => *row = Err(ParseError::Caption),
            _ => doubts.add(number, format_args!("`{}` {DOUBT}", text::excerpt(line))),
        }
    }
    let above = above.iter().filter(|(_, line)| line.contains(char::is_numeric));
    let above = above.map(|&(number, line)| (number, line, Err(ParseError::AboveHeadings)));
    let below = below.iter().zip(rows).map(|(&(number, line), row)| (number, line, row));
    let mut sheet = Sheet::gather(above.chain(below));
    // A save writes no ranks. Mended as it stands, `2. Dad 1O` would then be a player called `2. Dad`.
    let has_rank = |line: &&mut String| {
        layout.has_ranks()
            && line.trim_start().starts_with(|c: char| c == '#' || c.is_ascii_digit())
    };
    for line in sheet.unread.iter_mut().filter(has_rank) {
        line.push_str(" (to mend this line, remove its rank and this remark too)");
    }
    Sheet { doubted, doubts, ..sheet }
}

/// Whether a save may have written these lines: single spaces, and most wins first.
fn is_in_our_form(lines: &[&str]) -> bool {
    let wins = |line: &&str| {
        Fields::split(line).ok().filter(|fields| fields.separator == " ")?.wins().ok()
    };
    let wins: Option<Vec<_>> = lines.iter().map(wins).collect();
    wins.is_some_and(|wins| wins.is_sorted_by(|above, below| above >= below))
}

#[cfg(test)]
mod tests;
