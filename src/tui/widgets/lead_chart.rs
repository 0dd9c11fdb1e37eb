//! Who was ahead after each move: X's bars rise from the axis, and O's hang from it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{footnote, frame, panel};
use crate::game::Mark;
use crate::tui::style::{self, Theme};

pub(crate) struct LeadChart<'a> {
    /// For each ply that has been judged, X's lead from -1 to 1.
    pub leads: &'a [Option<f64>],
    /// How many moves are on the board.
    pub shown: usize,
    pub footnote: &'a str,
    pub theme: Theme,
}

impl LeadChart<'_> {
    /// The ply that each column stands for.
    pub(crate) fn plies(&self, area: Rect) -> impl Iterator<Item = (Rect, usize)> {
        let [_, plot] = columns(area);
        let (count, width) = (self.leads.len(), usize::from(plot.width));
        plot.columns()
            .enumerate()
            .map(move |(column, area)| (area, ((2 * column + 1) * count) / (2 * width)))
    }
}

/// For the two marks, and for the bars.
fn columns(area: Rect) -> [Rect; 2] {
    Layout::horizontal([Length(2), Fill(1)]).areas(frame().inner(area))
}

impl Widget for &LeadChart<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        panel("Who was ahead").title_bottom(footnote(self.footnote)).render(area, buf);
        let [marks, plot] = columns(area);
        let reach = plot.height.saturating_sub(1) / 2;
        if reach == 0 {
            return;
        }
        let axis = plot.y + reach;
        buf.set_string(marks.x, plot.y, "X", self.theme.player(Some(Mark::X)));
        buf.set_string(marks.x, axis + reach, "O", self.theme.player(Some(Mark::O)));
        for (column, ply) in self.plies(area) {
            buf.set_string(column.x, axis, "─", style::FAINT);
            let lead = self.leads.get(ply).copied().flatten().unwrap_or(0.0);
            let (mark, half) = if lead > 0.0 { (Mark::X, "▄") } else { (Mark::O, "▀") };
            let halves = (lead.abs() * f64::from(2 * reach)).round() as u16;
            for step in 1..=halves.div_ceil(2).min(reach) {
                let y = if mark == Mark::X { axis - step } else { axis + step };
                buf.set_string(
                    column.x,
                    y,
                    if 2 * step <= halves { "█" } else { half },
                    self.theme.mark(mark),
                );
            }
        }
        if let Some(ply) = self.shown.checked_sub(1) {
            let column = (2 * ply + 1) * usize::from(plot.width) / (2 * self.leads.len().max(1));
            buf.set_string(plot.x + column as u16, axis, "◆", Style::reset());
        }
    }
}
