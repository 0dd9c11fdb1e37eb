//! How many puzzles of each theme are solved, each with a bar.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{LineGauge, Row, Table};

use super::{EDGES, LongTable, Selection, cells, panel};
use crate::tui::style::{self, Theme};

const NAME_WIDTH: u16 = 19;
const COUNT_WIDTH: u16 = 5;

pub(crate) struct ProgressRow {
    pub name: &'static str,
    pub solved: usize,
    pub total: usize,
}

pub(crate) struct ProgressPanel {
    pub rows: Vec<ProgressRow>,
    pub theme: Theme,
}

impl ProgressPanel {
    pub(crate) fn height(&self) -> u16 {
        cells(self.rows.len()) + EDGES
    }
}

impl StatefulWidget for &ProgressPanel {
    type State = Selection;

    fn render(self, area: Rect, buf: &mut Buffer, selection: &mut Selection) {
        let (block, length) = (panel("Solved"), self.rows.len());
        let inside = block.inner(area);
        block.render(area, buf);
        let row = |place| {
            let ProgressRow { name, solved, total } = self.rows.get(place)?;
            let count = Line::styled(format!("{solved}/{total}"), style::FAINT).right_aligned();
            Some(Row::new([Line::from(*name), count]))
        };
        let table = Table::default().widths([Fill(1), Length(COUNT_WIDTH)]);
        let table = table.highlight_symbol("▶").row_highlight_style(style::STRONG);
        LongTable { table, header: None, length, row }.render(inside, buf, selection);

        for (line, place) in selection.visible(length) {
            let Some(&ProgressRow { solved, total, .. }) = self.rows.get(place) else { continue };
            let [_, bar, _] =
                Layout::horizontal([Length(NAME_WIDTH + 1), Fill(1), Length(COUNT_WIDTH + 1)])
                    .areas(line);
            // The first that is solved should show, however short the bar is.
            let least = if solved > 0 { 1.01 / f64::from(bar.width.max(3) - 1) } else { 0.0 };
            let ratio = (solved as f64 / total.max(1) as f64).max(least);
            let gauge = LineGauge::default().label("").ratio(ratio);
            let gauge = gauge.filled_symbol("■").filled_style(self.theme.good());
            gauge.unfilled_symbol("·").unfilled_style(style::FAINT).render(bar, buf);
        }
    }
}
