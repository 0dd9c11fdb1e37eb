//! The moves of a hint, each with its reason.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::{EDGES, cells, fill_width, frame, panel};
use crate::computer::coach::Advice;
use crate::game::Square;
use crate::tui::style::{self, Theme};

pub(crate) struct AdvicePanel<'a> {
    pub moves: &'a [Advice],
    pub theme: Theme,
}

impl AdvicePanel<'_> {
    pub(crate) fn height(&self) -> u16 {
        cells(self.moves.len()) + EDGES
    }

    /// Where each move's row is.
    pub(crate) fn squares(&self, area: Rect) -> impl Iterator<Item = (Rect, Square)> {
        frame().inner(area).rows().zip(self.moves.iter().map(|advice| advice.square))
    }
}

impl Widget for &AdvicePanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let widths = [Length(1), Length(3), Fill(1)];
        let room = fill_width(&widths, frame().inner(area).width);
        let row = |(number, advice): (u8, &Advice)| {
            Row::new([
                Span::styled(number.to_string(), self.theme.good()),
                Span::styled(advice.square.to_string(), style::STRONG),
                self.theme.clip(&advice.brief(), room).into(),
            ])
        };
        let table = Table::new((1..).zip(self.moves).map(row), widths);
        Widget::render(table.block(panel("Hint")), area, buf);
    }
}
