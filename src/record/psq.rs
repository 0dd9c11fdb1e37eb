//! Piskvork's `.psq`: a header such as `Piskvorky 20x20, 11:11, 0`, a line `column,row,time` for
//! each move, counted from 1, and then perhaps the two names and an error code.

use super::RecordError;
use super::draft::{Draft, gomoku_on};
use crate::game::{ByMark, Rules, Square};
use crate::text;

const MAGIC: &str = "Piskvorky";

pub(super) fn starts(text: &str) -> bool {
    text.starts_with(MAGIC)
}

pub(super) fn read(text: &str) -> Result<Draft, RecordError> {
    let lines = text::numbered_lines(text).map(|(_, line)| line.trim());
    let mut lines = lines.filter(|line| !line.is_empty());
    let mut header = lines.next().unwrap_or_default().split(',').map(str::trim);
    let rules = board(header.next().unwrap_or_default().trim_start_matches(MAGIC).trim())?;
    let second_name_starts = header.nth(1) == Some("1");

    // What follows the error code is a tournament's own.
    let lines: Vec<_> = lines.take_while(|line| line.parse::<i32>().is_err()).collect();
    // So a damaged line among the moves is reported, and not taken for a name.
    let length = lines.iter().rposition(|line| is_move(line)).map_or(0, |last| last + 1);
    let square = |(number, line): (usize, &&str)| {
        point(line, rules).ok_or_else(|| RecordError::NotAPoint(number, text::excerpt(line)))
    };
    let moves = (1..).zip(lines.iter().take(length)).map(square).collect::<Result<_, _>>()?;
    let names = match lines.get(length..) {
        Some(&[o, x]) if second_name_starts => ByMark { x: x.into(), o: o.into() },
        Some(&[x, o]) => ByMark { x: x.into(), o: o.into() },
        _ => ByMark::default(),
    };
    Ok(Draft { names, ..Draft::new(rules, moves) })
}

fn board(sides: &str) -> Result<Rules, RecordError> {
    match sides.split_once('x').map(|(width, height)| (width.parse(), height.parse())) {
        Some((Ok(width), Ok(height))) => gomoku_on(width, height),
        _ => Err(RecordError::Board(text::excerpt(sides))),
    }
}

fn is_move(line: &str) -> bool {
    line.split_once(',').is_some_and(|(column, _)| column.trim().parse::<i32>().is_ok())
}

fn point(line: &str, rules: Rules) -> Option<Square> {
    let mut fields = line.split(',').map(|field| field.trim().parse::<u8>().ok()?.checked_sub(1));
    let (column, row) = (fields.next()??, fields.next()??);
    rules.square(row, column)
}
