//! The line that says whose turn it is.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::game::Mark;
use crate::scores::Name;
use crate::text;
use crate::tui::style::Theme;

const LEAD: &str = "Current move: ";

pub(crate) struct CurrentMove<'a> {
    pub name: &'a Name,
    pub mark: Mark,
    pub theme: Theme,
}

impl Widget for &CurrentMove<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (style, symbol) = (self.theme.player(Some(self.mark)), format!(" ({})", self.mark));
        let [lead, symbol_width] = [LEAD, &symbol].map(text::width);
        // In a narrow window it is the name that gives way.
        let room = area.width.saturating_sub(lead + symbol_width);
        let clipped = self.theme.clip(self.name.as_str(), room);
        let name = Max(text::width(&clipped));
        let [lead, name, end] = Layout::horizontal([Length(lead), name, Length(symbol_width)])
            .flex(Flex::Center)
            .areas(area);
        LEAD.render(lead, buf);
        Span::styled(clipped, style).render(name, buf);
        Span::styled(symbol, style).render(end, buf);
    }
}
