//! Finds the games in a text, and the lines of each among what a mail or a web page puts around them.

use super::{link, reader, result, tags, words};
use crate::game::Mark;

/// The lines of one game, and the first line of any other text above and below them.
pub(super) struct Passage<'a> {
    pub lines: Vec<&'a str>,
    pub above: Option<&'a str>,
    pub below: Option<&'a str>,
}

/// The text of each game. After some moves, a tag or a row of dashes begins another.
pub(in crate::record) fn games(text: &str) -> Vec<&str> {
    let (mut starts, mut offset, mut has_moves) = (vec![0], 0, false);
    for line in text.split_inclusive(['\n', '\r']) {
        if has_moves && (tags::split_first(line).is_some() || is_rule(line)) {
            starts.push(offset);
            has_moves = false;
        }
        has_moves |= has_square(tags::after_all(line));
        offset += line.len();
    }
    // A signature or a lone tag below the last moves belongs to their game.
    let last = starts.last().and_then(|&start| text.get(start..)).unwrap_or_default();
    let tag_lines = last.split(['\n', '\r']).filter_map(tags::split_first).count();
    if starts.len() > 1 && !has_moves && tag_lines <= 1 {
        starts.pop();
    }
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    starts.iter().zip(ends).filter_map(|(&start, end)| text.get(start..end)).collect()
}

impl<'a> Passage<'a> {
    /// The game runs from the first square to the last, and on through any move numbers and results.
    pub(super) fn new(text: &'a str) -> Self {
        let says_something =
            |line: &&str| !words(line).is_empty() && !is_rule(line) && !is_frame(line);
        let mut lines = Vec::from_iter(text.lines().map(str::trim).filter(says_something));
        let first = lines.iter().position(|line| has_square(line));
        let Some((first, last)) = first.zip(lines.iter().rposition(|line| has_square(line))) else {
            return Self { lines, above: None, below: None };
        };
        let end = last + 1 + lines.iter().skip(last + 1).take_while(|line| is_ending(line)).count();
        let (above, below) =
            (lines.first().filter(|_| first > 0).copied(), lines.get(end).copied());
        Self { lines: lines.drain(first..end).collect(), above, below }
    }
}

fn has_square(line: &str) -> bool {
    let has_moves = |link| !link::moves(link).is_ok_and(|moves| moves.is_empty());
    let is_move =
        |word| if link::is_link(word) { has_moves(word) } else { reader::is_squares(word) };
    words(line).into_iter().any(is_move)
}

/// Whether a line without a square still belongs to the game, as `12. resign` and `White wins` do.
fn is_ending(line: &str) -> bool {
    match words(line).as_slice() {
        [first, ..] if first.starts_with(|c: char| c.is_ascii_digit()) => true,
        [word] => {
            let word = word.trim_matches('.');
            word == "*" || result::score(word).is_some() || result::is_resignation(word)
        }
        words => result::sentence(words, Mark::X).is_some(),
    }
}

fn is_rule(line: &str) -> bool {
    line.contains("---") && line.trim().chars().all(|c| c == '-')
}

/// The top or the bottom of the Moves panel, copied from the screen.
fn is_frame(line: &str) -> bool {
    let has_corners = line.starts_with(['╭', '╰', '+']) && line.ends_with(['╮', '╯', '+']);
    has_corners && (line.contains('─') || line.contains("--") || line.contains("- "))
}
