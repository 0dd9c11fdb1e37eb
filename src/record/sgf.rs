//! The main line of an SGF game, read and written. Black is X.
//!
//! SGF counts its rows from the top, and gomoku programs number them from the bottom. A square
//! keeps the name that they give it: on 15×15, `B[ao]` is a1.

use sgf_parse::unknown_game::Prop;
use sgf_parse::{GameTree, SgfNode, SgfProp};

use super::RecordError;
use super::draft::{Draft, Ending, gomoku_on, usual_size};
use crate::game::{ByMark, Game, Mark, Outcome, Rules, Square};
use crate::scores::Name;
use crate::text;

/// Gomoku is 4, but editors for Go write 1, and some servers 5.
const GAME_TYPES: [&str; 3] = ["1", "4", "5"];
/// In older files, on a board too small to have that point.
const PASS: &str = "tt";
/// SGF has no property for the length of a line, so our own records give it as the rules.
const IN_A_ROW: &str = " in a row";

/// A property's identifier, and its value as the file has it.
type Property = (String, String);

pub(super) fn starts(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

/// The `wanted` game, counted from 1, and how many there are. `size` is for a game that gives none.
pub(super) fn read(
    text: &str,
    wanted: usize,
    size: Option<u8>,
) -> Result<(Draft, usize), RecordError> {
    let main_line = |tree| match tree {
        GameTree::GoGame(root) => main_line(root),
        GameTree::Unknown(root) => main_line(root),
    };
    let trees = sgf_parse::parse(text).map_err(RecordError::Sgf)?;
    let lines: Vec<_> = trees.into_iter().map(main_line).collect();
    let games = lines.len();
    let line =
        lines.get(wanted.wrapping_sub(1)).ok_or(RecordError::NoSuchGame { wanted, games })?;
    Ok((draft(line, size)?, games))
}

/// It takes the tree apart node by node: to drop a deep one whole would overflow the stack.
fn main_line<P: SgfProp>(root: SgfNode<P>) -> Vec<Property> {
    let (mut properties, mut variations, mut next) = (Vec::new(), Vec::new(), Some(root));
    while let Some(node) = next {
        properties.extend(node.properties.iter().filter_map(property));
        let mut children = node.children.into_iter();
        next = children.next();
        variations.extend(children);
    }
    while let Some(node) = variations.pop() {
        variations.extend(node.children);
    }
    properties
}

/// The crate has one type of property for Go and another for the rest, but both print alike.
fn property(property: &impl SgfProp) -> Option<Property> {
    let written = property.to_string();
    let (identifier, value) = written.strip_suffix(']')?.split_once('[')?;
    let value = value.replace(r"\]", "]").replace(r"\:", ":").replace(r"\\", r"\");
    Some((identifier.to_owned(), value.trim().to_owned()))
}

fn draft(line: &[Property], size: Option<u8>) -> Result<Draft, RecordError> {
    let get = |wanted| line.iter().find(|(found, _)| found == wanted).map(|(_, value)| &**value);
    if let Some(other) = get("GM").filter(|found| !GAME_TYPES.contains(found)) {
        return Err(RecordError::OtherGame(text::excerpt(other)));
    }
    let points = points(line)?;
    let mut notes = Vec::new();
    let mut rules = match (get("SZ"), size) {
        (Some(sides), _) => board(sides)?,
        (None, Some(size)) => gomoku_on(size, size)?,
        (None, None) => {
            let letters = points.iter().filter(|&&(_, point)| point != PASS);
            let furthest = letters.flat_map(|(_, point)| point.bytes().filter_map(place)).max();
            let size = usual_size(furthest.unwrap_or(0));
            notes.push(format!("the record gives no size, and is read as {size}x{size}"));
            gomoku_on(size, size)?
        }
    };
    if let Some(win) = get("RU").and_then(|words| words.strip_suffix(IN_A_ROW)?.parse().ok()) {
        rules = Rules::new(rules.size(), win)?;
    }
    let moves = (1..).zip(&points).map(|(number, &(_, point))| match square(point, rules) {
        Some(square) => Ok(square),
        None if point.is_empty() || point == PASS => Err(RecordError::Pass(number)),
        None => Err(RecordError::NotAPoint(number, text::excerpt(point))),
    });
    let name = |identifier| get(identifier).unwrap_or_default().to_owned();
    Ok(Draft {
        rules,
        starter: points.first().map(|&(mark, _)| mark),
        moves: moves.collect::<Result<_, _>>()?,
        names: ByMark { x: name("PB"), o: name("PW") },
        ending: get("RE").and_then(ending),
        notes,
    })
}

/// Each move's mark and point, which must be all that changes the board.
fn points(line: &[Property]) -> Result<Vec<(Mark, &str)>, RecordError> {
    let mut points = Vec::new();
    for (identifier, value) in line {
        let number = points.len() + 1;
        if matches!(identifier.as_str(), "AB" | "AW" | "AE") && !value.is_empty() {
            return Err(RecordError::Setup(number));
        }
        let Some(mark) = mark_of(identifier) else { continue };
        if points.last().is_some_and(|&(last, _)| last == mark) {
            return Err(RecordError::OutOfTurn(number));
        }
        points.push((mark, value.as_str()));
    }
    Ok(points)
}

fn board(sides: &str) -> Result<Rules, RecordError> {
    let (width, height) = sides.split_once(':').unwrap_or((sides, sides));
    match (width.parse(), height.parse()) {
        (Ok(width), Ok(height)) => gomoku_on(width, height),
        _ => Err(RecordError::Board(text::excerpt(sides))),
    }
}

fn place(letter: u8) -> Option<u8> {
    letter.checked_sub(b'a')
}

fn square(point: &str, rules: Rules) -> Option<Square> {
    let &[column, row] = point.as_bytes() else { return None };
    rules.square((rules.size() - 1).checked_sub(place(row)?)?, place(column)?)
}

fn point(square: Square, rules: Rules) -> String {
    let row = rules.size() - 1 - square.row();
    format!("{}{}", square.column_letter(), char::from(b'a' + row))
}

fn colour(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "B",
        Mark::O => "W",
    }
}

fn mark_of(letter: &str) -> Option<Mark> {
    Mark::ALL.into_iter().find(|&mark| colour(mark) == letter)
}

fn ending(result: &str) -> Option<Ending> {
    match result.split_once('+') {
        Some((winner, "R" | "Resign")) => Some(Ending::Resigned(mark_of(winner)?.opponent())),
        Some((winner, _)) => Some(Ending::Win(mark_of(winner)?)),
        None => matches!(result, "0" | "Draw").then_some(Ending::Draw),
    }
}

/// One game on one line. Several such lines are a collection.
pub(crate) fn write(game: &Game, names: &ByMark<Name>, date: Option<&str>) -> String {
    let rules = game.rules();
    let result = game.outcome().map(|outcome| match outcome {
        Outcome::Win(mark) if game.resigned().is_some() => format!("{}+R", colour(mark)),
        Outcome::Win(mark) => format!("{}+", colour(mark)),
        Outcome::Draw => "0".to_owned(),
    });
    let new = |identifier: &str, value: &str| Prop::new(identifier.into(), vec![value.into()]);
    let mut header = vec![
        new("FF", "4"),
        new("GM", "4"),
        new("CA", "UTF-8"),
        new("SZ", &rules.size().to_string()),
        new("RU", &format!("{}{IN_A_ROW}", rules.win())),
        new("PB", names.x.as_str()),
        new("PW", names.o.as_str()),
    ];
    header.extend(date.map(|date| new("DT", date)));
    header.extend(result.map(|result| new("RE", &result)));
    // Each move is the one child of the move before it.
    let mut rest = Vec::new();
    for (ply, &square) in game.moves().iter().enumerate().rev() {
        let played = new(colour(game.mover(ply)), &point(square, rules));
        rest = vec![SgfNode::new(vec![played], rest, false)];
    }
    SgfNode::new(header, rest, true).serialize() + "\n"
}
