//! The gravest of some messages, in two lines at most, with the key that shows them all in full.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::{prose, prose_height};
use crate::message::{Message, Severity};
use crate::text;
use crate::tui::style::{self, Theme};
use crate::tui::words;

const MOST_LINES: u16 = 2;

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

impl MessageBar<'_> {
    pub(crate) fn height(&self, width: u16) -> u16 {
        let [words, _] = self.areas(Rect::new(0, 0, width, 1));
        prose_height(&self.gravest(), words.width).min(MOST_LINES)
    }

    /// Of several that are equally grave, the first.
    fn gravest(&self) -> Paragraph<'static> {
        let gravest = self.messages.iter().rev().max_by_key(|message| message.severity);
        prose(Text::from_iter(gravest.map(|message| message_line(message, self.theme))))
    }

    fn hint(&self) -> Line<'_> {
        Line::from_iter([
            Span::styled(self.key, style::STRONG),
            Span::styled(" more", style::FAINT),
        ])
    }

    fn areas(&self, area: Rect) -> [Rect; 2] {
        let hint = text::width(&self.hint().to_string());
        Layout::horizontal([Fill(1), Length(hint)]).spacing(1).areas(area)
    }
}

impl Widget for &MessageBar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ([words, hint], gravest) = (self.areas(area), self.gravest());
        let is_whole = matches!(self.messages, [only] if only.details.is_empty())
            && prose_height(&gravest, words.width) <= words.height;
        gravest.render(words, buf);
        if !is_whole {
            self.hint().render(hint, buf);
        }
    }
}
