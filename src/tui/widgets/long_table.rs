//! A `Table` for lists of any length: only the rows within reach of the selection are made.

use ratatui::prelude::*;
use ratatui::widgets::{Row, Table, TableState};

use super::scrollbar;
use crate::tui::keys::Action;

/// The selected row of a [`LongTable`], and which rows were last in view.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Selection {
    pub row: usize,
    offset: usize,
    /// Where the rows were drawn.
    body: Rect,
}

impl Selection {
    pub(crate) fn at(row: usize) -> Self {
        Self { row, ..Self::default() }
    }

    /// Moves within a list of `length` rows, if `action` is a way to move.
    pub(crate) fn act(&mut self, action: Action, length: usize) {
        let step =
            |rows: i8, each: u16| self.row.saturating_add_signed(isize::from(rows) * each as isize);
        let row = match action {
            Action::Step(rows, _) | Action::Scroll(rows) => step(rows, 1),
            Action::Page(pages) => step(pages, self.body.height),
            Action::First => 0,
            Action::Last => length,
            Action::Pick(row) => row,
            _ => self.row,
        };
        self.row = row.min(length.saturating_sub(1));
    }

    /// Where the selected row is.
    pub(crate) fn area(&self) -> Rect {
        let row = self.body.rows().nth(self.row.saturating_sub(self.offset));
        row.unwrap_or(self.body)
    }

    /// Where each row in view is, in a list of `length` rows.
    pub(crate) fn visible(&self, length: usize) -> impl Iterator<Item = (Rect, usize)> {
        self.body.rows().zip(self.offset..length)
    }
}

/// It fills the inside of a panel, and draws its scrollbar on that panel's right edge.
pub(crate) struct LongTable<'a, F> {
    /// Without rows.
    pub table: Table<'a>,
    pub header: Option<Row<'a>>,
    pub length: usize,
    pub row: F,
}

impl<'a, F: Fn(usize) -> Option<Row<'a>>> StatefulWidget for LongTable<'a, F> {
    type State = Selection;

    fn render(self, area: Rect, buf: &mut Buffer, selection: &mut Selection) {
        let header_height = u16::from(self.header.is_some()).min(area.height);
        let body = Rect { y: area.y + header_height, height: area.height - header_height, ..area };
        let reach = usize::from(body.height);
        let row = selection.row.min(self.length.saturating_sub(1));
        let first = row.saturating_sub(reach);
        let offset = selection.offset.min(self.length.saturating_sub(reach)).saturating_sub(first);
        let mut state = TableState::new().with_offset(offset).with_selected(row - first);

        let mut table = self.table.rows((first..=row + reach).map_while(self.row));
        if let Some(header) = self.header {
            table = table.header(header);
        }
        StatefulWidget::render(table, area, buf, &mut state);
        *selection = Selection { row, offset: first + state.offset(), body };
        let track = body.outer(Margin::new(2, 0)).intersection(buf.area);
        scrollbar(self.length, selection.offset, track, buf);
    }
}
