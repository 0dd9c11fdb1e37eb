//! Users' text: keeping it plain, and fitting it into terminal columns.

use std::fmt::Display;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Whether `c` could steer a terminal, reorder a line or hide in it.
///
/// The two joiners, U+200C and U+200D, are not among these: Persian and emoji need them.
pub(crate) fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fff9}'..='\u{fffb}')
}

/// `text` with every control character spelled out.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_control(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The start of `text`, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(40).collect();
    if chars.next().is_some() { start + "..." } else { start }
}

/// The one of `choices` that displays as `word`, in either case, or a message that lists them.
pub(crate) fn one_of<T: Copy + Display>(choices: &[T], word: &str) -> Result<T, String> {
    let words: Vec<_> = choices.iter().map(T::to_string).collect();
    let found = choices.iter().zip(&words).find(|(_, known)| known.eq_ignore_ascii_case(word));
    found
        .map(|(&choice, _)| choice)
        .ok_or_else(|| format!("{word:?} is not one of: {}", words.join(", ")))
}

/// The columns that `text` takes, counted cluster by cluster as a terminal draws it.
pub(crate) fn width(text: &str) -> usize {
    text.graphemes(true).map(UnicodeWidthStr::width).sum()
}

/// `text`, cut with an ellipsis if it is wider than `columns`.
pub(crate) fn shorten(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |cluster: &&str| {
        used += cluster.width();
        used < columns
    };
    text.graphemes(true).take_while(fits).chain((columns > 0).then_some("…")).collect()
}

/// `text`, cut or padded to exactly `columns`.
pub(crate) fn fit(text: &str, columns: usize) -> String {
    let text = shorten(text, columns);
    let padding = " ".repeat(columns.saturating_sub(width(&text)));
    text + &padding
}

/// `text` in lines of at most `columns`, broken at spaces, and within a word that is too long.
pub(crate) fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let (mut line, mut used) = (String::new(), 0);
    for word in text.split_inclusive(' ') {
        let whole = width(word.trim_end());
        let pieces = if whole > columns { word.graphemes(true).collect() } else { vec![word] };
        for piece in pieces {
            if used > 0 && used + width(piece.trim_end()) > columns {
                lines.push(line.trim_end().to_owned());
                (line, used) = (String::new(), 0);
            }
            line += piece;
            used += width(piece);
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(printable("é\x1b[2J\u{202e}\u{9b}"), r"é\u{1b}[2J\u{202e}\u{9b}");
    }

    #[test]
    fn wide_and_combining_text_fits_its_column() {
        assert_eq!(fit("太郎太郎", 6), "太郎… ");
        assert_eq!(fit("e\u{301}", 2), "e\u{301} ");
        assert_eq!(fit("Ann", 0), "");
    }

    #[test]
    fn wrapping_keeps_words_whole_unless_they_are_too_long() {
        assert_eq!(wrap("one two three", 7), ["one two", "three"]);
        assert_eq!(wrap("in /a/long/path", 7), ["in /a/l", "ong/pat", "h"]);
    }
}
