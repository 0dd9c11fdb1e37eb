//! Ranks, names and wins, for the inside of a panel: beside the board, or in full on the scoreboard.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Row, Table};

use super::long_table::{LongTable, Selection};
use super::{cells, fill_width};
use crate::scores::{self, Name, Players, TOP};
use crate::tui::style::{self, Theme};

pub(crate) struct ScoreTable<'a> {
    pub table: &'a scores::Table,
    /// They follow its rows, with no rank and no wins.
    pub unranked: &'a [Name],
    /// How many rows to list.
    pub length: usize,
    /// They stand out in their colours.
    pub playing: Option<&'a Players>,
    /// Who has just added a win.
    pub winner: Option<&'a Name>,
    /// With headings, bars and a visible selection.
    pub is_full: bool,
    pub theme: Theme,
}

impl ScoreTable<'_> {
    fn most(&self) -> u64 {
        self.table.rows().first().map_or(0, |row| row.wins)
    }

    fn row(&self, place: usize, name_width: u16, bar_width: u16) -> Option<Row<'_>> {
        let clip = |name: &Name| Line::from(self.theme.clip(name.as_str(), name_width));
        let Some(row) = self.table.rows().get(place).filter(|_| place < self.length) else {
            let name = self.unranked.get(place.checked_sub(self.table.rows().len())?)?;
            let dash = || Line::from("-").right_aligned();
            return Some(Row::new([dash(), clip(name), "".into(), dash()]).style(style::FAINT));
        };
        let mark = self.playing.and_then(|players| players.mark_of(&row.name));
        let style = match mark {
            None if place >= TOP => style::FAINT,
            _ => self.theme.player(mark),
        };
        let gain = if self.winner == Some(&row.name) { "+1" } else { "" };
        // Rounded up, so that a single win shows.
        let bar =
            (u128::from(row.wins) * u128::from(bar_width)).div_ceil(self.most().max(1).into());
        let bar_style = if mark.is_some() { style } else { self.theme.good() };
        let cells = [
            Line::from(self.table.rank(row.wins).to_string()).right_aligned(),
            clip(&row.name),
            gain.into(),
            Line::from(row.wins.to_string()).right_aligned(),
            Line::styled("■".repeat(bar as usize), bar_style),
        ];
        Some(Row::new(cells).style(style))
    }
}

impl StatefulWidget for &ScoreTable<'_> {
    type State = Selection;

    fn render(self, area: Rect, buf: &mut Buffer, selection: &mut Selection) {
        let least = if self.is_full { "Rank".len() } else { 2 };
        let digits = |number: String| Length(cells(number.len().max(least)));
        let bar_width = if self.is_full { area.width / 4 } else { 0 };
        let gain = Length(if self.winner.is_some() { 2 } else { 0 });
        let (rank, wins) = (digits(self.length.to_string()), digits(self.most().to_string()));
        let mut widths = vec![rank, Fill(1), gain, wins];
        widths.extend(self.is_full.then_some(Length(bar_width)));
        let name_width = fill_width(&widths, area.width.saturating_sub(self.is_full.into()));
        let mut table = Table::default().widths(widths);
        if self.is_full {
            table = table.highlight_symbol("▶").highlight_spacing(HighlightSpacing::Always);
            table = table.row_highlight_style(Style::reset().patch(style::SELECTED));
        }
        let header =
            self.is_full.then(|| Row::new(["Rank", "Name", "", "Wins"]).style(style::FAINT));
        let row = |place| self.row(place, name_width, bar_width);
        LongTable { table, header, length: self.length, row }.render(area, buf, selection);
    }
}
