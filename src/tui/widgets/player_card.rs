//! One person's results from the history.

use std::cmp::Reverse;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::{cells, fill_width, footnote, panel, prose, title_width};
use crate::computer::Verdict;
use crate::scores::Name;
use crate::session::{PlayerStats, Results};
use crate::tui::style::{self, Theme};

pub(crate) struct PlayerCard<'a> {
    pub name: &'a Name,
    pub stats: &'a PlayerStats,
    pub theme: Theme,
}

impl PlayerCard<'_> {
    fn summary(&self, stats: &PlayerStats) -> Text<'static> {
        let Results { won, drawn, lost } = stats.total;
        let figure =
            |(count, word): (usize, &str)| [count.to_string().bold(), format!(" {word}  ").into()];
        let totals = [(won, "won"), (drawn, "drawn"), (lost, "lost")].into_iter().flat_map(figure);
        let recent = stats.recent.iter().rev().map(|result| match result {
            Verdict::Win => Span::styled(" W", self.theme.good().bold()),
            Verdict::Draw => Span::styled(" D", style::STRONG),
            Verdict::Loss => Span::styled(" L", self.theme.warning()),
        });
        let recent = [Span::styled("Last five ", style::FAINT)].into_iter().chain(recent);
        let mut lines = vec![Line::from_iter(totals), Line::from_iter(recent)];
        if let Some(lesson) = stats.lesson {
            lines.extend([
                Line::styled("Commonest mistake of late", style::FAINT),
                lesson.to_string().into(),
            ]);
        }
        lines.into()
    }
}

/// The opponents met most, as many as leave room for every level.
fn rows(stats: &PlayerStats, height: u16, clip: impl Fn(&Name) -> String) -> Vec<Row<'static>> {
    let row = |name: String, cells: [String; 3]| {
        Row::from_iter(
            [name.into()].into_iter().chain(cells.map(|cell| Line::from(cell).right_aligned())),
        )
    };
    let heading = |words: &str| {
        row(words.into(), ["W", "D", "L"].map(String::from)).style(style::FAINT).top_margin(1)
    };
    let results = |name: String, Results { won, drawn, lost }| {
        row(name, [won, drawn, lost].map(|n| n.to_string()))
    };

    let levels = stats.levels.iter().map(|(level, &against)| results(level.to_string(), against));
    let levels = (!stats.levels.is_empty()).then(|| heading("Computer")).into_iter().chain(levels);
    let reserved = stats.levels.len() + if stats.levels.is_empty() { 2 } else { 4 };
    let room = usize::from(height).saturating_sub(reserved);

    let mut met: Vec<_> = stats.opponents.iter().collect();
    met.sort_by_key(|(name, against)| (Reverse(against.games()), name.as_str()));
    let listed = if met.len() > room { room.saturating_sub(1) } else { room };
    let others =
        met.iter().skip(listed).map(|(_, against)| **against).reduce(|sum, more| sum + more);
    let others = others.map(|sum| results(format!("{} others", met.len() - listed), sum));
    let people = met.iter().take(listed).map(|&(name, &against)| results(clip(name), against));
    (!met.is_empty())
        .then(|| heading("Against"))
        .into_iter()
        .chain(people)
        .chain(others)
        .chain(levels)
        .collect()
}

impl Widget for &PlayerCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let block = panel(&self.theme.clip(self.name.as_str(), title_width(area.width)))
            .title_bottom(footnote("games played here"));
        let inside = block.inner(area);
        block.render(area, buf);
        let stats = self.stats;
        if stats.total.games() == 0 {
            return prose("No games played here yet.").style(style::FAINT).render(inside, buf);
        }
        let summary = prose(self.summary(stats));
        let [top, below] =
            Layout::vertical([Length(super::prose_height(&summary, inside.width)), Fill(1)])
                .areas(inside);
        summary.render(top, buf);
        let figure = Length(cells(stats.total.games().to_string().len().max(3)));
        let widths = [Fill(1), figure, figure, figure];
        let clip = |name: &Name| self.theme.clip(name.as_str(), fill_width(&widths, below.width));
        Widget::render(Table::new(rows(stats, below.height, clip), widths), below, buf);
    }
}
