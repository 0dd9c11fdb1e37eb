//! The files of Piskvork and of the Gomocup tournament.
//!
//! A `.psq` has a header such as `Piskvorky 20x20, 11:11, 0`, and a line `column,row,time` for each
//! move, counted from 1. Then it may have the names, an error code, and a result such as `1,Fastgame`.
//! A `.rec` has the two names first, and its moves are counted from 0.

use super::draft::{Draft, Ending, gomoku_on};
use super::error::MoveNumber;
use super::{Options, RecordError};
use crate::game::{ByMark, Mark, Rules, Square};
use crate::text;

const MAGIC: &str = "Piskvorky";
/// A `.rec` gives no size, and this is the tournament's.
const REC_SIZE: u8 = 20;

pub(super) fn is_psq(text: &str) -> bool {
    lines(text).any(|line| line.starts_with(MAGIC))
}

pub(super) fn is_rec(text: &str) -> bool {
    let is_name = |line: &str| {
        !looks_like_a_move(line) && Square::parse_all(line).any(|square| square.is_err())
    };
    lines(text).take(2).all(is_name) && lines(text).nth(2).and_then(numbers).is_some()
}

pub(super) fn read_psq(text: &str, options: Options) -> Result<Draft, RecordError> {
    let lines = Vec::from_iter(lines(text).skip_while(|line| !line.starts_with(MAGIC)));
    let (header, lines) = lines.split_first().ok_or(RecordError::DamagedHeader)?;
    let &[title, _levels, starter] = Vec::from_iter(header.split(',').map(str::trim)).as_slice()
    else {
        return Err(RecordError::DamagedHeader);
    };
    let rules = board(title.trim_start_matches(MAGIC).trim())?;
    let (lines, result) = match lines.split_last() {
        Some((last, rest)) if result_line(last).is_some() => (rest, result_line(last)),
        _ => (lines, None),
    };
    let lines = without_error_code(lines);
    let name_count = lines.iter().rev().take(2).take_while(|line| !looks_like_a_move(line)).count();
    let (moves, names) = lines.split_at(lines.len() - name_count);

    let mut draft = Draft::new(rules, squares(moves, 1, rules, options.starter)?);
    let [first, second] =
        [0, 1].map(|place| names.get(place).copied().unwrap_or_default().to_owned());
    draft.names = if starter == "1" {
        ByMark { x: second, o: first }
    } else {
        ByMark { x: first, o: second }
    };
    if let [name] = names {
        let mark = if draft.names.x.is_empty() { Mark::O } else { Mark::X };
        draft.notes.push(format!(
            "the record has one name, \"{}\", which is given to {mark}",
            text::excerpt(name)
        ));
    }
    if let Some((code, tournament)) = result {
        draft.ending = Some(ending(code, moves, options.starter));
        draft.note_other_rules(tournament, |words| {
            ["renju", "standard", "caro"].iter().any(|rule| words.contains(rule))
        });
    }
    Ok(draft)
}

pub(super) fn read_rec(text: &str, options: Options) -> Result<Draft, RecordError> {
    let lines = Vec::from_iter(lines(text));
    let [x, o, moves @ ..] = without_error_code(&lines) else { return Err(RecordError::Empty) };
    let size = options.size.unwrap_or(REC_SIZE);
    let rules = gomoku_on(size, size)?;
    let mut draft = Draft::new(rules, squares(moves, 0, rules, options.starter)?);
    draft.names = ByMark { x: (*x).to_owned(), o: (*o).to_owned() };
    draft.is_board_assumed = options.size.is_none();
    draft
        .notes
        .push("the record does not say who began, so its first name is given to X".to_owned());
    Ok(draft)
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text::numbered_lines(text).map(|(_, line)| line.trim()).filter(|line| !line.is_empty())
}

/// The two or three numbers of a move.
fn numbers(line: &str) -> Option<Vec<i64>> {
    let numbers: Option<Vec<_>> = line.split(',').map(|field| field.trim().parse().ok()).collect();
    numbers.filter(|numbers| matches!(numbers.len(), 2 | 3))
}

/// A damaged move, such as `1O,9,0` or `7 7 0`, must not pass for a name. `Smith, Ann` and `007` are names.
fn looks_like_a_move(line: &str) -> bool {
    let count = |is_kind: fn(char) -> bool| line.chars().filter(|&c| is_kind(c)).count();
    let (digits, letters) = (count(char::is_numeric), count(char::is_alphabetic));
    if line.contains([',', ';']) {
        digits >= letters
    } else {
        letters == 0 && line.contains([' ', '\t', '.'])
    }
}

fn without_error_code<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    let is_code = |line: &str| line.parse::<i8>().is_ok_and(|code| code.to_string() == line);
    match lines.split_last() {
        Some((last, rest)) if is_code(last) => rest,
        _ => lines,
    }
}

/// The code of the result, and the name of the tournament.
fn result_line(line: &str) -> Option<(u8, &str)> {
    let (code, tournament) = line.split_once(',').filter(|_| !looks_like_a_move(line))?;
    Some((code.parse().ok().filter(|&code| code <= 2)?, tournament))
}

/// Code 1 is a win for whoever moved first after the set opening. Its moves have a time of 0.
fn ending(code: u8, moves: &[&str], starter: Mark) -> Ending {
    let first_timed = moves.iter().position(|line| !line.ends_with(",0"));
    let first = starter.mover_at(first_timed.unwrap_or(0));
    match code {
        0 => Ending::Draw,
        1 => Ending::LikelyWin(first),
        _ => Ending::LikelyWin(first.opponent()),
    }
}

/// `origin` is the number of the first column and row.
fn squares(
    lines: &[&str],
    origin: i64,
    rules: Rules,
    starter: Mark,
) -> Result<Vec<Square>, RecordError> {
    // So that a line that was cut short, from `11,12,345` to `11,1`, is not taken for another move.
    let length = lines.first().and_then(|line| numbers(line)).map(|numbers| numbers.len());
    let square = |line: &str| {
        let numbers = numbers(line).filter(|numbers| Some(numbers.len()) == length)?;
        let place = |field: usize| u8::try_from(numbers.get(field)?.checked_sub(origin)?).ok();
        rules.square(place(1)?, place(0)?)
    };
    let refusal =
        |ply, line| RecordError::NotAPoint(MoveNumber { ply, starter }, text::excerpt(line));
    lines
        .iter()
        .enumerate()
        .map(|(ply, line)| square(line).ok_or_else(|| refusal(ply, line)))
        .collect()
}

fn board(sides: &str) -> Result<Rules, RecordError> {
    match sides.split_once('x').map(|(width, height)| (width.parse(), height.parse())) {
        Some((Ok(width), Ok(height))) => gomoku_on(width, height),
        _ => Err(RecordError::Board(text::excerpt(sides))),
    }
}
