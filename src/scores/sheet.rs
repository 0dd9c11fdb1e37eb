//! Reads a whole score file: what its lines mean together, and which of them give no row.

use std::collections::{HashMap, HashSet};
use std::fmt;

use super::row::{self, Cells, Fault};
use super::{Name, Row};
use crate::text;

const NAME_HEADINGS: [&str; 4] = ["name", "names", "player", "players"];
const WIN_HEADINGS: [&str; 5] = ["wins", "won", "score", "scores", "points"];
const TOTAL_LABELS: [&str; 4] = ["total", "totals", "grand total", "sum"];

/// A line that is left out of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Problem {
    line: usize,
    excerpt: String,
    fault: Fault,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: left out `{}`: {}", self.line, self.excerpt, self.fault)
    }
}

#[derive(Debug, Default)]
pub(super) struct Sheet {
    /// One for each player, in the file's order.
    pub rows: Vec<Row>,
    pub problems: Vec<Problem>,
    /// Whether the file has text that `rows` does not hold, be it a problem or a title.
    pub has_other_text: bool,
}

pub(super) fn read(text: &str) -> Sheet {
    read_lines((1..).zip(text.lines()))
}

/// Reads lines that come with their numbers.
pub(super) fn read_lines<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Sheet {
    let tidy: Vec<_> = lines.map(|(number, line)| (number, row::tidy(line))).collect();
    let (numbers, lines): (Vec<_>, Vec<&str>) = tidy
        .iter()
        .filter(|(_, line)| !line.is_empty())
        .map(|(number, line)| (*number, &**line))
        .unzip();
    let rows = rows(&lines);
    let first_row = rows.iter().position(Result::is_ok);

    let mut sheet = Sheet::default();
    let mut places = HashMap::new();
    for (place, ((line, text), row)) in numbers.into_iter().zip(lines).zip(rows).enumerate() {
        let Err(fault) = row.and_then(|row| add(&mut sheet.rows, &mut places, row)) else {
            continue;
        };
        sheet.has_other_text = true;
        let is_title = match first_row {
            Some(first_row) => place < first_row && fault != Fault::AboveHeader,
            None => has_heading(text, &WIN_HEADINGS),
        };
        if !is_title {
            sheet.problems.push(Problem { line, excerpt: text::excerpt(text), fault });
        }
    }
    sheet
}

/// Adds `row` to its player's earlier row, if there is one.
fn add(rows: &mut Vec<Row>, places: &mut HashMap<Name, usize>, row: Row) -> Result<(), Fault> {
    let place = *places.entry(row.name.clone()).or_insert(rows.len());
    match rows.get_mut(place) {
        Some(earlier) => {
            earlier.wins = earlier.wins.checked_add(row.wins).ok_or(Fault::TooLarge)?
        }
        None => rows.push(row),
    }
    Ok(())
}

/// What each line gives, in the light of the others.
fn rows(lines: &[&str]) -> Vec<Result<Row, Fault>> {
    let mut cells: Vec<_> = lines.iter().map(|line| Cells::split(line)).collect();
    doubt_odd_separators(&mut cells);
    doubt_rows_above_header(lines, &mut cells);
    let ranked = is_ranked(lines, &cells);
    let mut rows: Vec<_> = cells.into_iter().map(|cells| cells?.row(ranked)).collect();
    doubt_total(&mut rows);
    rows
}

/// `Bob 2,5` is a row only where the others use commas, and `Bob,about 5` only where they do not.
fn doubt_odd_separators(lines: &mut [Result<Cells, Fault>]) {
    let clear = lines.iter().flatten().filter(|cells| !cells.splits_a_number());
    let usual: HashSet<_> = clear.map(Cells::separator).collect();
    let is_odd = |cells: &Cells| {
        !usual.is_empty() && !usual.contains(cells.separator()) || cells.hides_one_of(&usual)
    };
    for line in lines.iter_mut().filter(|line| line.as_ref().is_ok_and(is_odd)) {
        *line = Err(Fault::Ambiguous);
    }
}

/// `Top 10` reads like a row, but not when column headings follow it.
fn doubt_rows_above_header(lines: &[&str], cells: &mut [Result<Cells, Fault>]) {
    let is_header =
        |line: &&str| has_heading(line, &NAME_HEADINGS) && has_heading(line, &WIN_HEADINGS);
    let header = lines.iter().position(is_header).unwrap_or_default();
    if let Some((above, below)) = cells.split_at_mut_checked(header)
        && below.iter().any(Result::is_ok)
    {
        above
            .iter_mut()
            .filter(|line| line.is_ok())
            .for_each(|line| *line = Err(Fault::AboveHeader));
    }
}

/// A spreadsheet's closing sum is no player. A table that we ranked never ends in such a row.
fn doubt_total(rows: &mut [Result<Row, Fault>]) {
    let Some((last, above)) = rows.split_last_mut() else { return };
    let wins: Vec<_> = above.iter().flatten().map(|row| u128::from(row.wins)).collect();
    let is_total = |row: &Row| {
        TOTAL_LABELS.contains(&row.name.as_str().to_lowercase().as_str())
            && wins.len() > 1
            && row.wins > 0
            && u128::from(row.wins) == wins.iter().sum()
    };
    if last.as_ref().is_ok_and(is_total) {
        *last = Err(Fault::Total);
    }
}

/// Whether every row has a number in front, counting up from 1. An unreadable row may use one up.
fn is_ranked(lines: &[&str], cells: &[Result<Cells, Fault>]) -> bool {
    let (mut last, mut unreadable) = (0, 0);
    for (line, cells) in lines.iter().zip(cells) {
        let Ok(cells) = cells else {
            unreadable +=
                usize::from(row::split_rank(line.trim_start_matches(['|', ' '])).is_some());
            continue;
        };
        match row::split_rank(cells.front) {
            Some((rank, _)) if rank > last && rank <= last + unreadable + 1 => {
                (last, unreadable) = (rank, 0)
            }
            _ => return false,
        }
    }
    true
}

/// Whether `line` has no figures, and has one of the words in `headings`.
fn has_heading(line: &str, headings: &[&str]) -> bool {
    let is_heading = |word: &str| headings.iter().any(|heading| word.eq_ignore_ascii_case(heading));
    !line.contains(|c: char| c.is_ascii_digit())
        && line.split(|c: char| !c.is_alphabetic()).any(is_heading)
}

#[cfg(test)]
mod tests;
