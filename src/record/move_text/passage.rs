//! Finds the games in a text, and the lines of each among what a mail or a web page puts around them.

use super::reader::{self, Reader};
use super::{link, result, tags, words};
use crate::game::{Mark, Square};
use crate::record::RecordError;
use crate::text;

/// The lines of one game, and the first line of any other text above and below them.
pub(super) struct Passage<'a> {
    /// Each with its place among all the lines, from 0. Some may be blank.
    lines: Vec<(usize, &'a str)>,
    /// The top edge of the Moves panel, if the game was copied from the screen.
    pub panel_title: Option<&'a str>,
    pub above: Option<&'a str>,
    pub below: Option<&'a str>,
}

/// The text of each game, and the number of its first line. After some moves, a tag or a row of dashes begins another.
pub(in crate::record) fn games(text: &str) -> Vec<(usize, &str)> {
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
    let (mut games, mut line) = (Vec::new(), 1);
    for game in starts.iter().zip(ends).filter_map(|(&start, end)| text.get(start..end)) {
        games.push((line, game));
        line += text::numbered_lines(game).count();
    }
    games
}

impl<'a> Passage<'a> {
    /// The game runs from the first square to the last, and on through any move numbers and results.
    pub(super) fn new(text: &'a str) -> Self {
        let mut lines = Vec::from_iter(text.lines().map(str::trim).enumerate());
        let panel_title = lines
            .iter()
            .map(|&(_, line)| line)
            .find(|line| is_frame(line) && line.contains("Moves"));
        lines.retain(|(_, line)| !is_rule(line) && !is_frame(line));
        let first = lines.iter().position(|(_, line)| has_square(line));
        let Some((first, last)) = first.zip(lines.iter().rposition(|(_, line)| has_square(line)))
        else {
            return Self { lines, panel_title, above: None, below: None };
        };
        let end =
            last + 1 + lines.iter().skip(last + 1).take_while(|(_, line)| is_ending(line)).count();
        let above =
            lines.iter().take(first).map(|&(_, line)| line).find(|line| !words(line).is_empty());
        let below = lines.get(end).map(|&(_, line)| line);
        Self { lines: lines.drain(first..end).collect(), panel_title, above, below }
    }

    /// Gives `reader` each line. An error comes with the place of its line.
    pub(super) fn read(&self, reader: &mut Reader) -> Result<(), (usize, RecordError)> {
        if let Some((place, heading)) = self.heading() {
            return Err((place, RecordError::Heading(words(heading).concat())));
        }
        let mut follows_a_blank = false;
        for &(place, line) in &self.lines {
            let words = words(line);
            follows_a_blank |= is_blank(line) && !reader.moves.is_empty();
            let square = words.iter().find(|word| reader::is_squares(word));
            if let Some(square) = square.filter(|_| follows_a_blank && !reader.is_numbered()) {
                return Err((place, RecordError::AfterBlankLine(text::excerpt(square))));
            }
            reader.line(&words).map_err(|error| (place, error))?;
        }
        Ok(())
    }

    /// A first line such as `G1`, which is one square, and not written as the next line is.
    fn heading(&self) -> Option<(usize, &'a str)> {
        let mut lines = self.lines.iter().filter(|(_, line)| !words(line).is_empty());
        let (&(place, first), &(_, second)) = lines.next().zip(lines.next())?;
        let is_one_square = |line| matches!(words(line).as_slice(), [word] if word.trim_end_matches([':', '.']).parse::<Square>().is_ok());
        let is_capital = |line: &str| line.contains(char::is_uppercase);
        let differs = !is_one_square(second) || is_capital(first) != is_capital(second);
        (is_one_square(first) && has_square(second) && differs).then_some((place, first))
    }
}

/// A mail quotes a blank line as `>`, and `___` is no more than one. A comment has left a comma.
fn is_blank(line: &str) -> bool {
    words(line).is_empty() && !line.contains(',')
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
        [] => true,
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
