//! The gravest of some messages, in one line, with the key that shows them all in full.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::message::{Message, Severity};
use crate::text;
use crate::tui::style::{self, Theme};
use crate::tui::words;

pub(crate) struct MessageBar<'a> {
    pub messages: &'a [Message],
    /// The label of the key that shows them in full.
    pub key: &'a str,
    pub theme: Theme,
}

/// A message after the sign of its severity, so that colour alone tells nothing.
pub(crate) fn message_line(message: &Message, theme: Theme) -> Line<'static> {
    let (sign, style) = match message.severity {
        Severity::Note => ('•', style::STRONG),
        Severity::Done => ('✓', theme.good().bold()),
        Severity::Failed => ('✗', theme.failure()),
    };
    let words = words::sentence(&text::printable(&message.to_string()));
    Line::styled(format!("{sign} {words}"), style)
}

impl Widget for &MessageBar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // Of several that are equally grave, the first.
        let Some(gravest) = self.messages.iter().rev().max_by_key(|message| message.severity)
        else {
            return;
        };
        let line = message_line(gravest, self.theme);
        let words = line.to_string();
        if self.messages.len() == 1
            && gravest.details.is_empty()
            && text::width(&words) <= area.width
        {
            return line.render(area, buf);
        }
        let hint = Line::from_iter([
            Span::styled(self.key, style::STRONG),
            Span::styled(" more", style::FAINT),
        ]);
        let widths = [Fill(1), Length(text::width(&hint.to_string()))];
        let [left, right] = Layout::horizontal(widths).spacing(2).areas(area);
        Line::styled(self.theme.clip(&words, left.width), line.style).render(left, buf);
        hint.render(right, buf);
    }
}
