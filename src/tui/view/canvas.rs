//! A picture being drawn. Whatever does not fit its area is cut off.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::geometry::{centred, count, split_bottom};
use super::{Theme, ascii, style};

pub(crate) struct Canvas {
    buffer: Buffer,
    pub theme: Theme,
    /// Where the terminal's own cursor goes, if it is to be seen.
    pub caret: Option<Position>,
}

impl Canvas {
    pub(crate) fn new(size: Size, theme: Theme) -> Self {
        Self { buffer: Buffer::empty(Rect::from((Position::ORIGIN, size))), theme, caret: None }
    }

    pub(crate) fn finish(mut self, only_ascii: bool) -> (Buffer, Option<Position>) {
        if only_ascii {
            ascii::convert(&mut self.buffer);
        }
        (self.buffer, self.caret)
    }

    pub(crate) fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Writes one line at the left of `area`.
    pub(crate) fn put<'a>(&mut self, area: Rect, line: impl Into<Line<'a>>) {
        if self.area().intersects(area) && !area.is_empty() {
            self.buffer.set_line(area.x, area.y, &line.into(), area.width);
        }
    }

    /// Writes one line in the middle of `area`.
    pub(crate) fn centre<'a>(&mut self, area: Rect, line: impl Into<Line<'a>>) {
        let line = line.into();
        self.put(centred(area, count(line.width()), 1), line);
    }

    /// Sets one cell, whatever was there.
    pub(crate) fn dot(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.reset();
            cell.set_char(symbol).set_style(style);
        }
    }

    pub(crate) fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub(crate) fn clear(&mut self, area: Rect) {
        Clear.render(area, &mut self.buffer);
    }

    /// Draws a titled frame and returns its inside.
    pub(crate) fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let title = Span::styled(format!(" {title} "), style::STRONG.not_dim());
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(style::FAINT);
        block.title(title).render(area, &mut self.buffer);
        area.inner(Margin::new(2, 1))
    }

    /// Writes into the bottom edge of a panel.
    pub(crate) fn footnote(&mut self, panel: Rect, words: &str, style: Style) {
        let edge = split_bottom(panel, 1).1.inner(Margin::new(1, 0));
        self.centre(edge, Span::styled(format!(" {words} "), style.not_dim()));
    }
}
