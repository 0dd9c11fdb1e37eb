//! One person's results from the history. Games against people and against the computer are counted
//! apart, because only the first are in the score file.

use std::cmp::Reverse;
use std::ops::Add;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::{cells, fill_width, footnote, panel, prose, prose_height, title_width};
use crate::computer::Verdict;
use crate::scores::Name;
use crate::session::{PlayerStats, Results};
use crate::tui::style::{self, Theme};

/// The rows for the headings of the columns and for the total against people.
const TOP_ROWS: usize = 2;
const INDENT: &str = " ";

pub(crate) struct PlayerCard<'a> {
    pub name: &'a Name,
    pub stats: &'a PlayerStats,
    pub theme: Theme,
}

impl PlayerCard<'_> {
    fn latest(&self) -> Text<'static> {
        let recent = self.stats.recent.iter().rev().map(|result| match result {
            Verdict::Win => Span::styled(" W", self.theme.good().bold()),
            Verdict::Draw => Span::styled(" D", style::STRONG),
            Verdict::Loss => Span::styled(" L", style::FAINT),
        });
        let recent = [Span::styled("Last five ", style::FAINT)].into_iter().chain(recent);
        let mut lines = vec![Line::from_iter(recent)];
        if let Some(lesson) = self.stats.lesson {
            lines.push(Line::styled("Commonest mistake of late", style::FAINT));
            lines.push(lesson.to_string().into());
        }
        lines.into()
    }

    /// The opponents met most, in at most so many `rows`.
    fn opponent_rows(&self, rows: usize, name_width: u16) -> Vec<Row<'static>> {
        let mut met = Vec::from_iter(&self.stats.opponents);
        met.sort_by_key(|(name, against)| (Reverse(against.games()), name.as_str()));
        let others = if met.len() > rows { met.split_off(rows.saturating_sub(1)) } else { vec![] };
        let row = |(name, &against): (&Name, &Results)| {
            results_row(self.theme.clip(&format!("{INDENT}{name}"), name_width), against)
        };
        let mut rows = Vec::from_iter(met.into_iter().map(row));
        if let Some(sum) = others.iter().map(|&(_, &against)| against).reduce(Add::add) {
            rows.push(results_row(format!("{INDENT}{} others", others.len()), sum));
        }
        rows
    }

    fn computer_rows(&self) -> Vec<Row<'static>> {
        if self.stats.levels.is_empty() {
            return Vec::new();
        }
        let total = results_row("Computer".to_owned(), self.stats.against_computer());
        let levels = self.stats.levels.iter();
        let levels =
            levels.map(|(level, &against)| results_row(format!("{INDENT}{level}"), against));
        [total.style(style::STRONG)].into_iter().chain(levels).collect()
    }
}

fn row(label: String, figures: [String; 3]) -> Row<'static> {
    let figures = figures.map(|figure| Line::from(figure).right_aligned());
    Row::from_iter([label.into()].into_iter().chain(figures))
}

fn results_row(label: String, Results { won, drawn, lost }: Results) -> Row<'static> {
    row(label, [won, drawn, lost].map(|count| count.to_string()))
}

impl Widget for &PlayerCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let block = panel(&self.theme.clip(self.name.as_str(), title_width(area.width)))
            .title_bottom(footnote("games played here"));
        let inside = block.inner(area);
        block.render(area, buf);
        let against_people = self.stats.against_people();
        let games = (against_people + self.stats.against_computer()).games();
        if games == 0 {
            return prose("No games played here yet.").style(style::FAINT).render(inside, buf);
        }
        let latest = prose(self.latest());
        let heights = [Length(prose_height(&latest, inside.width)), Fill(1)];
        let [top, below] = Layout::vertical(heights).spacing(1).areas(inside);
        latest.render(top, buf);

        let figure = Length(cells(games.to_string().len().max(3)));
        let widths = [Fill(1), figure, figure, figure];
        let computer = self.computer_rows();
        let room = usize::from(below.height).saturating_sub(TOP_ROWS + computer.len());
        let mut rows = vec![
            row("Against".to_owned(), ["W", "D", "L"].map(String::from)).style(style::FAINT),
            results_row("People".to_owned(), against_people).style(style::STRONG),
        ];
        rows.extend(self.opponent_rows(room, fill_width(&widths, below.width)));
        rows.extend(computer);
        Widget::render(Table::new(rows, widths), below, buf);
    }
}
