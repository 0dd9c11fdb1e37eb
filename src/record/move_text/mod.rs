//! Moves as people write them: `h8i9`, `h8_i9`, `1. h8 i9 2. i8?? {why not?} g8 1-0`, or in a link.

mod link;
mod numbering;
mod passage;
mod reader;
mod result;
mod tags;

use std::mem;

use super::draft::{Draft, Ending, usual_size};
use super::error::MoveNumber;
use super::{LargeSquares, Options, RecordError};
use crate::game::{Mark, Rules, Square};
use crate::text;
pub(super) use link::is_link;
use passage::Passage;
pub(super) use passage::games;
use reader::{Link, Reader};
use result::Stated;
use tags::Tags;

const ELLIPSIS: &str = "...";

/// The Moves panel has this in its title if X did not begin.
pub(crate) const O_FIRST: &str = "O first";

/// Reads one game, which starts in the line with the number `first_line`.
pub(super) fn read(
    text: &str,
    first_line: usize,
    mut options: Options,
) -> Result<Draft, RecordError> {
    // A word processor makes a dash of a hyphen, and one character of three dots.
    let text = text.replace(['–', '—'], "-").replace('…', ELLIPSIS);
    if let Some(number) = text.split_whitespace().next().filter(|_| is_only_numbers(&text)) {
        return Err(RecordError::OnlyNumbers(text::excerpt(number)));
    }
    let (mut tags, mut body) = (Tags::default(), String::new());
    for (_, mut line) in text::numbered_lines(&text) {
        while let Some((key, value, rest)) = tags::split_first(line) {
            tags.add(key, value)?;
            line = rest;
        }
        body.extend([line, "\n"]);
    }
    let body = without_comments(&body)?;
    let passage = Passage::new(&body);
    if passage.panel_title.is_some_and(|title| title.contains(O_FIRST)) {
        options.starter = Mark::O;
    }
    let mut reader = Reader::new(options.starter);
    passage.read(&mut reader).map_err(|(place, error)| {
        let has_lines = first_line > 1 || text.contains(['\n', '\r']);
        if has_lines { RecordError::InLine(first_line + place, Box::new(error)) } else { error }
    })?;
    reader.validate()?;
    if reader.moves.is_empty() && !text.trim().is_empty() {
        return Err(RecordError::NoMoves);
    }
    let mut draft = draft(reader, tags, options)?;
    draft.starter = Some(options.starter);
    if passage.panel_title.is_none() && body.contains('│') {
        let starter = options.starter;
        draft.notes.push(format!("the Moves panel's title, which says who began, is missing, so it is taken for {starter}"));
    }
    for (line, side) in [(passage.above, "above"), (passage.below, "below")] {
        let note =
            |line| format!("left out the text {side} the moves: \"{}\"", text::excerpt(line));
        draft.notes.extend(line.map(note));
    }
    Ok(draft)
}

fn is_only_numbers(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || c == ',')
}

/// `;` parts the moves in `h8; i9`. With a space before it, it may begin a comment, and stays a word.
fn words(line: &str) -> Vec<&str> {
    let is_whole = |word: &str| link::is_link(word) || word.starts_with(';');
    line.split_whitespace()
        .flat_map(|word| {
            let has_gaps = !is_whole(word);
            word.split(move |c| has_gaps && is_gap(c))
        })
        .filter(|word| !word.is_empty())
        .collect()
}

fn without_comments(text: &str) -> Result<String, RecordError> {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, comment)) = rest.split_once('{') {
        let closed = comment.split_once('}').filter(|(inside, _)| !inside.contains('{'));
        let (inside, after) = closed.ok_or(RecordError::OpenComment)?;
        // Its lines stay, so that those after it keep their numbers. The gap keeps them from being blank.
        kept.extend([before, " , ", &"\n, ".repeat(inside.matches('\n').count())]);
        rest = after;
    }
    Ok(kept + rest)
}

/// A copy of the Moves panel brings the sides of its frame along, and a mail its marks of quotation.
fn is_gap(c: char) -> bool {
    matches!(c, ',' | '，' | '、' | ';' | '_' | '|' | '│' | '┃' | '>')
}

fn draft(reader: Reader, tags: Tags, options: Options) -> Result<Draft, RecordError> {
    let Reader { moves, has_swapped, link, mut results, .. } = reader;
    let has_link = link == Some(Link::WithMoves);
    let has_size = tags.rules.is_some() || options.size.is_some();
    let assumed = if has_size { None } else { assumed_rules(&moves, has_link, options)? };
    let rules = match tags.rules.or(assumed) {
        Some(rules) => rules,
        None => Rules::or_default(options.size, options.win)?,
    };
    let mut draft = Draft {
        names: tags.names,
        is_board_assumed: assumed.is_some(),
        ..Draft::new(rules, moves)
    };
    if has_link {
        let moves = String::from_iter(draft.moves.iter().map(Square::to_string));
        draft.notes.push(format!("the link is read as the moves {}", text::excerpt(&moves)));
    }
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

/// For a record without a size: gomoku on a usual board, or `None` if the moves are for 3×3.
fn assumed_rules(
    moves: &[Square],
    is_link: bool,
    options: Options,
) -> Result<Option<Rules>, RecordError> {
    let furthest = moves.iter().map(|square| square.row().max(square.column())).max();
    let size = usual_size(furthest.unwrap_or(0));
    let is_large = |&(_, &square): &(usize, &Square)| Rules::default().index(square).is_none();
    if !is_link {
        let Some((ply, &square)) = moves.iter().enumerate().find(is_large) else { return Ok(None) };
        if options.large_squares == LargeSquares::AreRefused {
            let number = MoveNumber { ply, starter: options.starter };
            return Err(RecordError::NeedsSize(number, square, size));
        }
    }
    Ok(Some(Rules::new(size, Rules::GOMOKU.win())?))
}
