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
    let header = Vec::from_iter(lines.next().unwrap_or_default().split(',').map(str::trim));
    let &[title, _levels, starter] = header.as_slice() else {
        return Err(RecordError::DamagedHeader);
    };
    let rules = board(title.trim_start_matches(MAGIC).trim())?;

    let lines: Vec<_> = lines.collect();
    let (moves, names) = match without_error_code(&lines) {
        [moves @ .., first, second] if is_name(first) && is_name(second) => {
            (moves, [*first, *second])
        }
        moves => (moves, ["", ""]),
    };
    let [x, o] = match (starter, names) {
        ("1", [first, second]) => [second, first],
        _ => names,
    };
    // So that a line that was cut short, from `11,12,345` to `11,1`, is not taken for another move.
    let commas = moves.first().map(|line| line.matches(',').count());
    let square = |(number, line): (usize, &&str)| {
        let square = point(line, rules).filter(|_| Some(line.matches(',').count()) == commas);
        square.ok_or_else(|| RecordError::NotAPoint(number, text::excerpt(line)))
    };
    let moves = (1..).zip(moves).map(square).collect::<Result<_, _>>()?;
    Ok(Draft { names: ByMark { x: x.into(), o: o.into() }, ..Draft::new(rules, moves) })
}

/// The lines before the code, which a tournament follows with words of its own, as in `1,Fastgame`.
fn without_error_code<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    let last_without_letters = lines.iter().rposition(|line| !line.contains(char::is_alphabetic));
    match last_without_letters.and_then(|place| lines.split_at_checked(place)) {
        Some((before, [code, ..])) if code.parse::<i8>().is_ok() => before,
        _ => lines,
    }
}

fn is_name(line: &str) -> bool {
    line.contains(char::is_alphabetic) && !line.contains(',')
}

fn board(sides: &str) -> Result<Rules, RecordError> {
    match sides.split_once('x').map(|(width, height)| (width.parse(), height.parse())) {
        Some((Ok(width), Ok(height))) => gomoku_on(width, height),
        _ => Err(RecordError::Board(text::excerpt(sides))),
    }
}

fn point(line: &str, rules: Rules) -> Option<Square> {
    let mut fields = line.split(',').map(|field| field.trim().parse::<u8>().ok()?.checked_sub(1));
    let (column, row) = (fields.next()??, fields.next()??);
    rules.square(row, column)
}
