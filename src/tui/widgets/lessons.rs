//! The commonest lessons of the latest games, each with the key that practises it.

use std::cmp::Ordering;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::{EDGES, cells, footnote, frame, panel};
use crate::session::Trend;
use crate::tui::style::{self, Theme};

pub(crate) struct LessonsPanel<'a> {
    pub trends: &'a [Trend],
    pub theme: Theme,
}

impl LessonsPanel<'_> {
    pub(crate) fn height(&self) -> u16 {
        if self.trends.is_empty() { 0 } else { cells(self.trends.len()) + EDGES }
    }

    /// Where each lesson's row is.
    pub(crate) fn rows(&self, area: Rect) -> impl Iterator<Item = (Rect, usize)> {
        frame().inner(area).rows().zip(0..self.trends.len())
    }
}

impl Widget for &LessonsPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let row = |(key, trend): (u8, &Trend)| {
            let change = match trend.change {
                Some(Ordering::Less) => Span::styled("rarer", self.theme.good()),
                Some(Ordering::Equal) => Span::styled("same", style::FAINT),
                Some(Ordering::Greater) => Span::styled("more", self.theme.threat()),
                None => Span::default(),
            };
            let count = Line::styled(trend.count.to_string(), style::FAINT).right_aligned();
            Row::new([
                Line::styled(key.to_string(), style::STRONG),
                trend.lesson.to_string().into(),
                count,
                change.into(),
            ])
        };
        let table =
            Table::new((1..).zip(self.trends).map(row), [Length(1), Fill(1), Length(2), Length(5)]);
        let block = panel("Commonest mistakes").title_bottom(footnote("in the latest games"));
        Widget::render(table.block(block), area, buf);
    }
}
