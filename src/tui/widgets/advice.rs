//! The moves of a hint, each with its reason.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::{EDGES, cells, frame, panel};
use crate::computer::Reason;
use crate::game::{Rules, Square};
use crate::tui::style::{self, Theme};
use crate::tui::words;

pub(crate) struct Advice<'a> {
    pub moves: &'a [(Square, Reason)],
    pub rules: Rules,
    pub theme: Theme,
}

impl Advice<'_> {
    pub(crate) fn height(&self) -> u16 {
        cells(self.moves.len()) + EDGES
    }

    /// Where each move's row is.
    pub(crate) fn squares(&self, area: Rect) -> impl Iterator<Item = (Rect, Square)> {
        frame().inner(area).rows().zip(self.moves.iter().map(|&(square, _)| square))
    }
}

impl Widget for &Advice<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let row = |(number, &(square, reason)): (u8, &(Square, Reason))| {
            Row::new([
                Span::styled(number.to_string(), self.theme.good()),
                Span::styled(square.to_string(), style::STRONG),
                words::reason(reason, self.rules).into(),
            ])
        };
        let table = Table::new((1..).zip(self.moves).map(row), [Length(1), Length(3), Fill(1)]);
        Widget::render(table.block(panel("Hint")), area, buf);
    }
}
