//! The top ten beside the board.

use ratatui::prelude::*;

use super::{EDGES, ScoreTable, Selection, cells, footnote, panel};
use crate::scores::{Name, Players, Standings, TOP};
use crate::tui::keys;
use crate::tui::style::{self, Theme};

pub(crate) struct ScorePanel<'a> {
    pub standings: &'a Standings,
    pub playing: &'a Players,
    /// Who has just added a win.
    pub winner: Option<&'a Name>,
    pub theme: Theme,
}

impl ScorePanel<'_> {
    pub(crate) fn height(&self) -> u16 {
        cells(self.length().clamp(1, TOP)) + EDGES
    }

    fn winners_place(&self) -> Option<usize> {
        self.standings.table.position(self.winner?)
    }

    /// The top ten, and on down to the new win.
    fn length(&self) -> usize {
        let length = self.winners_place().map_or(TOP, |place| TOP.max(place + 1));
        self.standings.table.rows().len().min(length)
    }
}

impl Widget for &ScorePanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let &ScorePanel { standings: Standings { table, warnings, .. }, playing, winner, theme } =
            self;
        let mut block = panel("Scores");
        let inside = block.inner(area);
        if !warnings.is_empty() {
            let words = format!("{} shows a problem", keys::SCORES.label);
            block = block.title_bottom(footnote(&words).style(style::STRONG.not_dim()));
        } else if table.rows().is_empty() {
            Span::styled("No scores yet", style::FAINT).render(inside, buf);
        }
        let (length, playing) = (self.length(), Some(playing));
        ScoreTable { table, unranked: &[], length, playing, winner, is_full: false, theme }.render(
            inside,
            buf,
            &mut Selection::at(self.winners_place().unwrap_or(0)),
        );
        // The frame comes last and covers the scrollbar, since nothing scrolls this panel.
        block.render(area, buf);
    }
}
