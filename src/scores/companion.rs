//! The text of the companion file, which keeps the players below tenth place.

use super::sheet::{self, Sheet};
use super::{Row, write};

const TITLE: &str = "# tictactoe companion file, format one";
const NOTED: &str = "[in the top ten when this was written]";
const REST: &str = "[below the top ten]";

#[derive(Debug, Default)]
pub(super) struct Companion {
    /// The top ten that it belongs to. Only the names count.
    pub noted: Vec<Row>,
    pub rest: Sheet,
}

pub(super) fn read(text: &str) -> Companion {
    let mut lines = (1..).zip(text.lines());
    let noted = sheet::read_lines(lines.by_ref().take_while(|(_, line)| line.trim() != REST)).rows;
    Companion { noted, rest: sheet::read_lines(lines) }
}

pub(super) fn write(noted: &[Row], rest: &[Row]) -> String {
    format!("{TITLE}\n{NOTED}\n{}{REST}\n{}", write::rows(noted), write::rows(rest))
}
