//! A few sentences in a panel.

use ratatui::prelude::*;
use ratatui::widgets::{BorderType, Padding, Paragraph};

use super::{EDGES, frame, prose, prose_height};
use crate::tui::style::{self, Theme};

pub(crate) struct Note<'a> {
    title: Line<'a>,
    text: Text<'a>,
    pub theme: Theme,
    is_loud: bool,
}

impl<'a> Note<'a> {
    pub(crate) fn new(title: Line<'a>, text: impl Into<Text<'a>>, theme: Theme) -> Self {
        Self { title, text: text.into(), theme, is_loud: false }
    }

    /// With a heavy frame, for the one thing on a screen that must be read.
    pub(crate) fn loud(self) -> Self {
        Self { is_loud: true, ..self }
    }

    pub(crate) fn height(&self, width: u16) -> u16 {
        let inside = frame().inner(Rect::new(0, 0, width, 1));
        prose_height(&prose(self.text.clone()), inside.width) + EDGES
    }

    /// Draws it as tall as it needs to be, and returns what is left of `area`.
    pub(crate) fn render_at_top(&self, area: Rect, buf: &mut Buffer) -> Rect {
        let heights = [Constraint::Length(self.height(area.width)), Constraint::Fill(1)];
        let [top, rest] = Layout::vertical(heights).areas(area);
        self.render(top, buf);
        rest
    }

    /// Without its frame, for a window with no room for a panel.
    pub(crate) fn brief(&self) -> Paragraph<'a> {
        let lead = self.title.spans.first().cloned().map(|span| span.bold());
        let words = self
            .text
            .lines
            .iter()
            .filter(|line| !line.to_string().is_empty())
            .map(|line| format!(" {line}").into());
        prose(Line::from_iter(lead.into_iter().chain([":".into()]).chain(words))).centered()
    }
}

impl Widget for &Note<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let spans =
            [" ".into()].into_iter().chain(self.title.spans.iter().cloned()).chain([" ".into()]);
        let title = Line::from_iter(spans).style(style::STRONG.not_dim().patch(self.title.style));
        let mut block = frame().title(title);
        if self.is_loud {
            block = block.border_type(BorderType::Thick).border_style(style::PLAIN);
        }
        // With rows to spare, it leaves one above the text.
        if self.is_loud && area.height >= self.height(area.width) + 2 {
            block = block.padding(Padding::new(1, 1, 1, 0));
        }
        prose(self.text.clone()).block(block).render(area, buf);
    }
}
