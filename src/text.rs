//! Users' text: decoding it, keeping it plain and short, and measuring it.

use std::borrow::Cow;
use std::fmt::Display;

use encoding_rs::UTF_8;
use ratatui::buffer::CellWidth;
use ratatui::style::Style;
use ratatui::text::Span;

/// A file has bytes that are no text, first in this line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {0} is not UTF-8; save the file as UTF-8")]
pub(crate) struct EncodingError(usize);

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. Other bytes become U+FFFD.
pub(crate) fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<EncodingError>) {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    // UTF-16 without its mark passes for UTF-8 that is full of NULs.
    let is_no_text = |c| c == '\0' || is_malformed && c == char::REPLACEMENT_CHARACTER;
    let bad_line = numbered_lines(&text).find(|(_, line)| line.contains(is_no_text));
    let error = bad_line.map(|(number, _)| EncodingError(number));
    (text, error)
}

/// The lines of `text` with their numbers, whether they end in LF, CRLF or CR.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// The number of the line that has the byte at `offset`.
pub(crate) fn line_number(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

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
    start(text, 40)
}

/// At most `length` characters of the first line of `text`.
pub(crate) fn start(text: &str, length: usize) -> String {
    let start: String = text.chars().take(length).take_while(|&c| c != '\n').collect();
    if start.len() < text.len() { start + "..." } else { start }
}

/// `1 move`, `2 moves`.
pub(crate) fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

#[derive(Debug, thiserror::Error)]
#[error("\"{word}\" is not one of: {choices}")]
pub(crate) struct UnknownWord {
    word: String,
    choices: String,
}

/// The one of `choices` that displays as `word`, in either case.
pub(crate) fn one_of<T: Copy + Display>(choices: &[T], word: &str) -> Result<T, UnknownWord> {
    let found = choices.iter().find(|choice| choice.to_string().eq_ignore_ascii_case(word));
    found.copied().ok_or_else(|| {
        let words: Vec<_> = choices.iter().map(T::to_string).collect();
        UnknownWord { word: excerpt(word), choices: words.join(", ") }
    })
}

/// The columns that `text` takes, as ratatui draws it. `Line::width` misses the marks `ﾞ` and `ﾟ`.
pub(crate) fn width(text: &str) -> u16 {
    if text.is_ascii() {
        return text.len().try_into().unwrap_or(u16::MAX);
    }
    let span = Span::raw(text);
    let widths = span.styled_graphemes(Style::new()).map(|cluster| cluster.symbol.cell_width());
    widths.fold(0, u16::saturating_add)
}

/// `text` in at most `columns`, ending in `ellipsis` if some of it had to go.
pub(crate) fn clip(text: &str, columns: u16, ellipsis: &str) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let (span, mut kept) = (Span::raw(text), String::new());
    for cluster in span.styled_graphemes(Style::new()) {
        if width(&kept) + cluster.symbol.cell_width() + width(ellipsis) > columns {
            break;
        }
        kept += cluster.symbol;
    }
    kept.trim_end().to_owned() + ellipsis
}

/// Lays out rows in columns two spaces apart, once it has been fitted to them all.
pub(crate) struct Columns<const N: usize> {
    widths: [u16; N],
    /// Which columns are set to the right.
    right: [bool; N],
}

impl<const N: usize> Columns<N> {
    pub(crate) fn new(right: [bool; N]) -> Self {
        Self { widths: [0; N], right }
    }

    pub(crate) fn fit(&mut self, row: &[String; N]) {
        for (widest, cell) in self.widths.iter_mut().zip(row) {
            *widest = width(cell).max(*widest);
        }
    }

    pub(crate) fn line(&self, row: &[String; N]) -> String {
        let cells = row.iter().zip(self.widths).zip(self.right).map(|((cell, widest), right)| {
            let padding = " ".repeat(widest.saturating_sub(width(cell)).into());
            if right { padding + cell } else { cell.clone() + &padding }
        });
        Vec::from_iter(cells).join("  ").trim_end().to_owned() + "\n"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(printable("é\x1b[2J\u{202e}\u{9b}"), r"é\u{1b}[2J\u{202e}\u{9b}");
    }

    #[test]
    fn clipped_text_ends_in_an_ellipsis_and_splits_no_character() {
        let clipped = ["Ann B", "Ann Bo", "太郎太郎"].map(|name| clip(name, 5, "…"));
        assert_eq!(clipped, ["Ann B", "Ann…", "太郎…"]);
    }

    #[test]
    fn wide_combining_and_half_width_text_is_measured_as_drawn() {
        assert_eq!(["太郎", "e\u{301}", "ﾀﾞｲｽｹ"].map(width), [4, 1, 5]);
    }
}
