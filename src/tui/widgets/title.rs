//! The game's name in large letters, or in plain ones where those cannot be drawn.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::cells;
use crate::game::Mark;
use crate::text;
use crate::tui::style::{self, Theme};

/// Each row has the three words between `|`.
const LARGE: &str = include_str!("../../../assets/title.txt");
const PLAIN: &str = "T I C|   T A C   |T O E";

pub(crate) struct Title {
    pub theme: Theme,
}

impl Title {
    pub(crate) fn height(&self, width: u16) -> u16 {
        cells(self.text(width).height())
    }

    fn text(&self, width: u16) -> Text<'static> {
        let styles = [self.theme.mark(Mark::X), style::PLAIN, self.theme.mark(Mark::O)];
        let line = |row: &'static str| {
            let words = row.trim_matches('|').split('|').zip(styles);
            Line::from_iter(words.map(|(word, style)| Span::styled(word, style)))
        };
        let large = Text::from_iter(LARGE.lines().map(line));
        let fits = large.iter().all(|row| text::width(&row.to_string()) <= width);
        if fits && !self.theme.ascii { large } else { Text::from(line(PLAIN)).bold() }
    }
}

impl Widget for &Title {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Paragraph::new(self.text(area.width)).centered().render(area, buf);
    }
}
