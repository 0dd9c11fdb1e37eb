//! Moves as people write them: `h8i9`, `h8_i9`, `1. h8 i9 2. i8?? {why not?} g8 1-0`, or in a link.

mod link;
mod reader;
mod result;
mod tags;

use std::mem;

use super::draft::{Draft, Ending, usual_size};
use super::error::MoveNumber;
use super::{LargeSquares, Options, RecordError};
use crate::game::{Mark, Rules, Square};
use crate::text;
use reader::{Link, Reader};
use result::Stated;
use tags::Tags;

const ELLIPSIS: &str = "...";

/// The text of each game. Tags that follow moves begin another.
pub(super) fn games(text: &str) -> Vec<&str> {
    let (mut starts, mut offset, mut has_moves) = (vec![0], 0, false);
    for line in text.split_inclusive(['\n', '\r']) {
        let is_tag = tags::split_first(line).is_some();
        if is_tag && has_moves {
            starts.push(offset);
            has_moves = false;
        }
        has_moves |= has_digit(tags::after_all(line));
        offset += line.len();
    }
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    starts.iter().zip(ends).filter_map(|(&start, end)| text.get(start..end)).collect()
}

pub(super) fn read(text: &str, options: Options) -> Result<Draft, RecordError> {
    // A word processor makes a dash of a hyphen, and one character of three dots.
    let text = text.replace(['–', '—'], "-").replace('…', ELLIPSIS);
    let (mut tags, mut body) = (Tags::default(), String::new());
    for (_, mut line) in text::numbered_lines(&text) {
        while let Some((key, value, rest)) = tags::split_first(line) {
            tags.add(key, value)?;
            line = rest;
        }
        body.extend([line, "\n"]);
    }
    let mut reader = Reader::new(options.starter);
    let body = without_comments(&body)?;
    let lines = Vec::from_iter(lines_with_moves(&body));
    let last_digit = lines.iter().rposition(|line| has_digit(line));
    let (game, below) = lines.split_at(last_digit.map_or(lines.len(), |last| last + 1));
    for line in game {
        reader.line(&words(line))?;
    }
    // A line without a digit may be a result, or it may start a signature.
    let signature = below.iter().find(|line| reader.line(&words(line)).is_err());
    reader.check()?;
    let mut draft = draft(reader, tags, options)?;
    if let Some(line) = signature {
        draft.notes.push(format!("left out the text from {:?} on", text::excerpt(line)));
    }
    Ok(draft)
}

fn words(line: &str) -> Vec<&str> {
    line.split_whitespace()
        .flat_map(|word| word.split(move |c| is_gap(c) && !link::is_link(word)))
        .filter(|word| !word.is_empty())
        .collect()
}

fn without_comments(text: &str) -> Result<String, RecordError> {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, comment)) = rest.split_once('{') {
        kept.extend([before, " "]);
        (_, rest) = comment.split_once('}').ok_or(RecordError::OpenComment)?;
    }
    Ok(kept + rest)
}

/// Leaves out a greeting or a title above the moves, and the top and the bottom of the Moves panel.
fn lines_with_moves(text: &str) -> impl Iterator<Item = &str> {
    let is_frame =
        |line: &&str| line.starts_with(['╭', '╰', '+']) && line.ends_with(['╮', '╯', '+']);
    let has_moves = has_digit(text);
    text.lines()
        .map(str::trim)
        .skip_while(move |line| has_moves && !has_digit(line))
        .filter(move |line| !is_frame(line))
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// A copy of the Moves panel brings the sides of its frame along, and a mail its marks of quotation.
fn is_gap(c: char) -> bool {
    matches!(c, ',' | '，' | '、' | ';' | '_' | '|' | '│' | '┃' | '>')
}

fn draft(reader: Reader, tags: Tags, options: Options) -> Result<Draft, RecordError> {
    let Reader { moves, has_swapped, link, mut results, .. } = reader;
    let has_link = link == Some(Link::WithMoves);
    let assumed =
        assumed_rules(&moves, has_link, options).filter(|_| tags.rules.is_none()).transpose()?;
    let rules = match tags.rules.or(assumed) {
        Some(rules) => rules,
        None => Rules::or_default(options.size, options.win)?,
    };
    let mut draft = Draft {
        names: tags.names,
        is_board_assumed: assumed.is_some(),
        ..Draft::new(rules, moves)
    };
    draft.note_other_rules(&tags.variant, |words| !Draft::is_our_rule(words));
    let first_seat = if has_swapped { options.starter.opponent() } else { options.starter };
    if has_swapped {
        mem::swap(&mut draft.names.x, &mut draft.names.o);
        draft.notes.push(format!(
            "the players changed colours in the opening, so whoever began is {first_seat}"
        ));
    }
    match result::of_tag(&tags.result, options.starter) {
        Some(stated) => results.push(stated),
        None => draft.note_unknown_result(&tags.result),
    }
    draft.ending = agreed(&results, first_seat);
    if draft.ending.is_none() && !results.is_empty() {
        draft.notes.push("left out the record's results, which disagree".to_owned());
    }
    Ok(draft)
}

/// What the `results` say, if they all name one winner. A resignation is chosen since it says most.
fn agreed(results: &[Stated], first_seat: Mark) -> Option<Ending> {
    let endings = || results.iter().map(|stated| stated.ending(first_seat));
    let ending = endings().max_by_key(|ending| matches!(ending, Ending::Resigned(_)))?;
    endings().all(|other| other.outcome() == ending.outcome()).then_some(ending)
}

/// Gomoku on a usual board, if no size is given and the moves are not for 3×3.
fn assumed_rules(
    moves: &[Square],
    is_link: bool,
    options: Options,
) -> Option<Result<Rules, RecordError>> {
    let is_large =
        |&(_, &square): &(usize, &Square)| is_link || Rules::default().index(square).is_none();
    let (ply, &square) =
        moves.iter().enumerate().find(is_large).filter(|_| options.size.is_none())?;
    let size = usual_size(moves.iter().map(|square| square.row().max(square.column())).max()?);
    Some(match options.large_squares {
        LargeSquares::AreRefused if !is_link => {
            Err(RecordError::NeedsSize(MoveNumber { ply, starter: options.starter }, square, size))
        }
        _ => Rules::new(size, Rules::GOMOKU.win()).map_err(RecordError::from),
    })
}
