//! The text of the companion file, which keeps the players below tenth place.

use std::collections::HashMap;

use super::fields::{self, ParseError};
use super::layout::Layout;
use super::sheet::{self, Sheet};
use super::write;
use crate::scores::{Name, Row, TOP, Table};

const TITLE: &str = "# tictactoe companion file, format one";
const NOTED: &str = "[in the top ten when this was written]";
const REST: &str = "[below the top ten]";
const NO_MARKER: &str =
    "the line that parts the top ten from the rest is damaged; everyone in the file is kept";

pub(crate) struct Companion {
    /// The top ten that it belongs to.
    pub noted: Vec<Name>,
    /// Someone in that top ten had a win.
    pub had_wins: bool,
    pub rest: Sheet,
    /// Rows of the rest whose names differ from one of the top ten in their spaces alone. Earlier
    /// releases kept such names apart, and their wins now belong together.
    pub namesakes: Vec<Row>,
    /// To write it again would change no more than white space and order.
    pub is_ours: bool,
    pub damage: Option<&'static str>,
}

pub(crate) fn read(text: &str) -> Companion {
    let layout = Layout::default();
    let lines = || sheet::lines(text).filter(|(_, line)| ![TITLE, NOTED].contains(&line.trim()));
    let marker = lines().find(|(_, line)| line.trim() == REST).map(|(number, _)| number);
    let rows = || {
        let lines = lines().filter(|&(number, _)| Some(number) != marker);
        lines.map(|(number, line)| (number, line, layout.row(line)))
    };
    // Without the marker, the first ten rows are the top ten.
    let eleventh = || rows().filter(|(.., row)| row.is_ok()).nth(TOP).map(|(number, ..)| number);
    let start = marker.or_else(eleventh).unwrap_or(usize::MAX);
    let above: Vec<_> = rows().take_while(|&(number, ..)| number < start).collect();
    let had_wins = above.iter().any(|(.., row)| row.as_ref().is_ok_and(|row| row.wins > 0));
    let mut noted = EarlierSpellings::of(&above, &layout);

    let (mut is_ours, mut count) = (marker.is_some(), 0);
    let check = |(_, line, row): &NumberedRow| {
        let is_alike = |ours: String| {
            ours.trim_end() == *line || ours.split_whitespace().eq(line.split_whitespace())
        };
        is_ours = is_ours && row.as_ref().map(write::line).is_ok_and(is_alike);
        count += 1;
        if let Ok(row) = row {
            noted.look_for_namesake(line, row);
        }
    };
    let rest = Sheet::gather(
        rows().inspect(check).filter(|(number, _, row)| *number >= start || row.is_err()),
    );
    let damage = (marker.is_none() && !text.is_empty()).then_some(NO_MARKER);
    let EarlierSpellings { gaps, namesakes } = noted;
    let is_ours = is_ours && namesakes.is_empty() && count == above.len() + rest.rows.len();
    Companion { noted: gaps.into_keys().collect(), had_wins, rest, namesakes, is_ours, damage }
}

type NumberedRow<'a> = (usize, &'a str, Result<Row, ParseError>);

/// Earlier releases took bullets for a part of a name, and kept `Mary Jane` apart from `Mary  Jane`.
struct EarlierSpellings {
    /// Each name of the top ten, with and without any bullet, and the white space in its line.
    gaps: HashMap<Name, String>,
    namesakes: Vec<Row>,
}

impl EarlierSpellings {
    fn of(top: &[NumberedRow], layout: &Layout) -> Self {
        let mut gaps = HashMap::new();
        for (_, line, row) in top {
            let without_bullet = fields::split_bullet(line).map(|(_, rest)| layout.row(rest));
            for row in without_bullet.iter().chain([row]).flatten() {
                gaps.insert(row.name.clone(), white_space(line));
            }
        }
        Self { gaps, namesakes: Vec::new() }
    }

    fn look_for_namesake(&mut self, line: &str, row: &Row) {
        if self.gaps.get(&row.name).is_some_and(|gaps| *gaps != white_space(line)) {
            self.namesakes.push(row.clone());
        }
    }
}

fn white_space(line: &str) -> String {
    line.trim().matches(char::is_whitespace).collect()
}

/// No text if everyone is in the top ten.
pub(crate) fn write(table: &Table) -> String {
    if table.rest().is_empty() {
        return String::new();
    }
    let [top, rest] =
        [table.top(), table.rest()].map(|rows| String::from_iter(rows.iter().map(write::line)));
    format!("{TITLE}\n{NOTED}\n{top}{REST}\n{rest}")
}
