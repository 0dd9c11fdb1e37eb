//! Tells a player's row from a title, a total or a date that has the same shape.

use std::ops::RangeInclusive;

use super::layout::{TITLE_WORDS, is_any};
use crate::scores::{Name, Row};

const TOTALS: [&str; 3] = ["total", "totals", "sum"];
const LABELS: [&str; 11] = [
    "updated", "date", "dated", "printed", "saved", "season", "year", "week", "round", "top",
    "since",
];
/// These may stand beside a total or a label, as in `Grand total` or `Last updated on Dec 25`.
const FILLERS: [&str; 7] = ["grand", "last", "on", "of", "all", "wins", "games"];
const MONTHS: &str = "january february march april may june july august september october \
    november december jan feb mar apr jun jul aug sep sept oct nov dec";

/// Beside a word such as "season" or "May", these are years.
const YEARS: RangeInclusive<u64> = 1970..=2100;
/// Beside any other name, only these might be.
const RECENT_YEARS: RangeInclusive<u64> = 2000..=2100;

/// Why a row may be no player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    /// Its words and its number agree: `Season 2026`, or `Total 9` among `Ann 5` and `Bob 4`.
    WordsAndNumber,
    /// As in `Week 3`.
    Words,
    /// As in `Chess club 2026`, where nobody else has half as many wins.
    Number,
}

/// What is known of a table without its dates, against which each of its rows is judged.
pub(super) struct Figures {
    rows: usize,
    sum: u128,
    /// The most wins that are no year.
    most: Option<u64>,
}

impl Figures {
    pub(super) fn of<'a>(rows: impl Iterator<Item = &'a Row>) -> Self {
        let wins = Vec::from_iter(rows.filter(|row| !is_dated(row)).map(|row| row.wins));
        Self {
            rows: wins.len(),
            sum: wins.iter().copied().map(u128::from).sum(),
            most: wins.into_iter().filter(|wins| !RECENT_YEARS.contains(wins)).max(),
        }
    }

    pub(super) fn doubt(&self, row @ Row { name, wins }: &Row) -> Option<Doubt> {
        let words = || words(name);
        let is_only = |known: &[&str]| {
            words().any(|word| is_any(word, known))
                && words()
                    .all(|word| is_any(word, known) || is_any(word, &FILLERS) || is_month(word))
        };
        let is_sum_of_others = self.rows > 2 && *wins > 0 && 2 * u128::from(*wins) == self.sum;
        let stands_out =
            RECENT_YEARS.contains(wins) && self.most.is_some_and(|most| most < wins / 2);

        if is_dated(row) || is_sum_of_others && is_only(&TOTALS) {
            Some(Doubt::WordsAndNumber)
        } else if is_only(&TOTALS) || is_only(&LABELS) {
            Some(Doubt::Words)
        } else {
            stands_out.then_some(Doubt::Number)
        }
    }
}

fn is_dated(Row { name, wins }: &Row) -> bool {
    let tells_a_time = |word| is_month(word) || is_any(word, &LABELS) || is_any(word, &TITLE_WORDS);
    YEARS.contains(wins) && words(name).any(tells_a_time)
}

fn is_month(word: &str) -> bool {
    MONTHS.split(' ').any(|month| month.eq_ignore_ascii_case(word))
}

/// `Top0` is one word, and the 25 of `Dec 25` is none.
fn words(name: &Name) -> impl Iterator<Item = &str> {
    name.as_str()
        .split(|c: char| !c.is_alphanumeric())
        .filter(|piece| piece.contains(char::is_alphabetic))
}
