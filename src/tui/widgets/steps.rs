//! The steps of a line, each with its number on the board and a few words.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Row, Table};

use super::{EDGES, LongTable, Selection, cells, fill_width, panel};
use crate::coach::Step;
use crate::tui::style::{self, Theme};

/// A square has room for one digit. So a longer line is numbered in stretches of this many steps.
const STRETCH: usize = 8;
const LONGEST_IN_ONE: usize = 9;

/// The number of the step at `place`, when `shown` of a line's `length` steps are on the board.
pub(super) fn step_number(place: usize, shown: usize, length: usize) -> Option<usize> {
    if length <= LONGEST_IN_ONE {
        return Some(place + 1);
    }
    (place / STRETCH == shown.saturating_sub(1) / STRETCH).then_some(place % STRETCH + 1)
}

pub(crate) struct Steps<'a> {
    pub title: &'a str,
    pub steps: &'a [Step],
    pub theme: Theme,
}

impl Steps<'_> {
    pub(crate) fn height(&self) -> u16 {
        cells(self.steps.len()) + EDGES
    }
}

impl StatefulWidget for &Steps<'_> {
    type State = Selection;

    fn render(self, area: Rect, buf: &mut Buffer, selection: &mut Selection) {
        let (block, length, current) = (panel(self.title), self.steps.len(), selection.row);
        let inside = block.inner(area);
        block.render(area, buf);
        let widths = [Length(1), Length(3), Fill(1)];
        let room = fill_width(&widths, inside.width.saturating_sub(1));
        let row = |place: usize| {
            let Step { square, mark, caption } = self.steps.get(place)?;
            let cells = [
                step_number(place, current + 1, length)
                    .map(|number| number.to_string())
                    .unwrap_or_default()
                    .into(),
                Line::styled(square.to_string(), self.theme.mark(*mark)),
                self.theme.clip(&caption.deed(), room).into(),
            ];
            Some(Row::new(cells).style(if place > current { style::FAINT } else { style::PLAIN }))
        };
        let table = Table::default().widths(widths).row_highlight_style(style::STRONG);
        let table = table.highlight_symbol("▶").highlight_spacing(HighlightSpacing::Always);
        LongTable { table, header: None, length, row }.render(inside, buf, selection);
    }
}
