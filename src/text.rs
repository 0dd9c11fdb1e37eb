//! Users' text: keeping it plain and short, and measuring it.

use std::fmt::Display;

use ratatui::buffer::CellWidth;
use ratatui::style::Style;
use ratatui::text::Span;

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

/// The columns that `text` takes, as ratatui draws it. `Line::width` misses the marks `ﾞ` and `ﾟ`.
pub(crate) fn width(text: &str) -> u16 {
    let span = Span::raw(text);
    let widths = span.styled_graphemes(Style::new()).map(|cluster| cluster.symbol.cell_width());
    widths.fold(0, u16::saturating_add)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(printable("é\x1b[2J\u{202e}\u{9b}"), r"é\u{1b}[2J\u{202e}\u{9b}");
    }

    #[test]
    fn wide_combining_and_half_width_text_is_measured_as_drawn() {
        assert_eq!(["太郎", "e\u{301}", "ﾀﾞｲｽｹ"].map(width), [4, 1, 5]);
    }
}
