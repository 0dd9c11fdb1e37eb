//! The two players' places in the scores, beside the board, with as many of the top ten as fit.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::{EDGES, cells, fill_width, footnote, panel};
use crate::game::Mark;
use crate::scores::{Name, Players, Standings, TOP};
use crate::tui::keys;
use crate::tui::style::{self, Theme};

const GAIN: &str = "+1";

pub(crate) struct ScorePanel<'a> {
    pub standings: &'a Standings,
    pub playing: &'a Players,
    /// Who has just added a win.
    pub winner: Option<&'a Name>,
    pub theme: Theme,
}

impl ScorePanel<'_> {
    pub(crate) const LEAST_HEIGHT: u16 = Mark::ALL.len() as u16 + EDGES;

    pub(crate) fn height(&self) -> u16 {
        cells(self.entries(usize::MAX).len()) + EDGES
    }

    /// The names and wins for so many `rows`. A player who has no row yet comes last, with no wins.
    fn entries(&self, rows: usize) -> Vec<(&Name, Option<u64>)> {
        let table = &self.standings.table;
        let mut room = rows.saturating_sub(Mark::ALL.len());
        let mut entries = Vec::new();
        for (place, row) in table.rows().iter().enumerate() {
            let is_playing = self.playing.mark_of(&row.name).is_some();
            if is_playing || place < TOP && room > 0 {
                room -= usize::from(!is_playing);
                entries.push((&row.name, Some(row.wins)));
            }
        }
        let players = Mark::ALL.map(|mark| self.playing.get(mark));
        entries.extend(
            players.into_iter().filter(|name| table.get(name).is_none()).map(|name| (name, None)),
        );
        entries
    }
}

impl Widget for &ScorePanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let &ScorePanel { standings: Standings { table, warnings, .. }, playing, winner, theme } =
            self;
        let mut block = panel("Scores");
        if !warnings.is_empty() {
            let words = format!("file problem: press {}", keys::MESSAGES.label);
            block = block.title_bottom(footnote(&words).style(style::STRONG.not_dim()));
        }
        let inside = block.inner(area);
        let digits = |number: u64| Length(cells(number.to_string().len().max(2)));
        let most = table.rows().first().map_or(0, |row| row.wins);
        let gain = Length(winner.map_or(0, |_| cells(GAIN.len())));
        let widths = [digits(table.rows().len() as u64), Fill(1), gain, digits(most)];
        let name_width = fill_width(&widths, inside.width);
        let row = |(name, wins): (&Name, Option<u64>)| {
            let rank = wins.map_or("-".to_owned(), |wins| table.rank(wins).to_string());
            let cells = [
                Line::from(rank).right_aligned(),
                theme.clip(name.as_str(), name_width).into(),
                if winner == Some(name) { GAIN } else { "" }.into(),
                Line::from(wins.unwrap_or(0).to_string()).right_aligned(),
            ];
            Row::new(cells).style(theme.player(playing.mark_of(name)))
        };
        let rows = self.entries(inside.height.into()).into_iter().map(row);
        Widget::render(Table::new(rows, widths).block(block), area, buf);
    }
}
