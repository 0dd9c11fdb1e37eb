//! Ranks, names and wins, for the inside of the scoreboard's panel.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Cell, HighlightSpacing, Row, Table};

use super::long_table::{LongTable, Selection};
use super::{cells, fill_width};
use crate::scores::{self, Name, Players, TOP};
use crate::tui::style::{self, Theme};

/// In a narrow table the bars give way to the names.
const LEAST_WITHOUT_BARS: u16 = 26;

pub(crate) struct ScoreTable<'a> {
    pub table: &'a scores::Table,
    /// They follow its rows, with no rank and no wins.
    pub unranked: &'a [Name],
    /// They stand out in their colours.
    pub playing: Option<&'a Players>,
    pub theme: Theme,
}

impl ScoreTable<'_> {
    fn most(&self) -> u64 {
        self.table.rows().first().map_or(0, |row| row.wins)
    }

    fn row(
        &self,
        place: usize,
        is_selected: bool,
        name_width: u16,
        bar_width: u16,
    ) -> Option<Row<'_>> {
        let clip = |name: &Name| Line::from(self.theme.clip(name.as_str(), name_width));
        let Some(row) = self.table.rows().get(place) else {
            let name = self.unranked.get(place.checked_sub(self.table.rows().len())?)?;
            let dash = || Line::from("-").right_aligned();
            return Some(Row::new([dash(), clip(name), dash()]).style(if is_selected {
                style::SELECTED
            } else {
                style::FAINT
            }));
        };
        let mark = self.playing.and_then(|players| players.mark_of(&row.name));
        let style = match mark {
            None if place >= TOP => style::FAINT,
            _ => self.theme.player(mark),
        };
        // Rounded up, so that a single win shows.
        let bar =
            (u128::from(row.wins) * u128::from(bar_width)).div_ceil(self.most().max(1).into());
        let bar_style = if mark.is_some() { style } else { self.theme.good() };
        let cells = [
            Line::from(self.table.rank(row.wins).to_string()).right_aligned().into(),
            clip(&row.name).into(),
            Line::from(row.wins.to_string()).right_aligned().into(),
            // Reversed, a full bar would look empty.
            Cell::new("■".repeat(bar as usize)).style(Style::reset().patch(bar_style)),
        ];
        Some(Row::new(cells).style(if is_selected { style::SELECTED } else { style }))
    }
}

impl StatefulWidget for &ScoreTable<'_> {
    type State = Selection;

    fn render(self, area: Rect, buf: &mut Buffer, selection: &mut Selection) {
        let length = self.table.rows().len() + self.unranked.len();
        let digits = |number: String| Length(cells(number.len().max("Rank".len())));
        let (rank, wins) = (digits(length.to_string()), digits(self.most().to_string()));
        let bar_width = (area.width / 4).min(area.width.saturating_sub(LEAST_WITHOUT_BARS));
        let widths = [rank, Fill(1), wins, Length(bar_width)];
        let name_width = fill_width(&widths, area.width.saturating_sub(1));
        let table = Table::default().widths(widths);
        let table = table.highlight_symbol("▶").highlight_spacing(HighlightSpacing::Always);
        let header = Some(Row::new(["Rank", "Name", "Wins"]).style(style::FAINT));
        let selected = selection.row;
        let row = |place| self.row(place, place == selected, name_width, bar_width);
        LongTable { table, header, length, row }.render(area, buf, selection);
    }
}
