//! One person's season: their recent form, and how they have done against each opponent. Games
//! against the computer are counted apart, because they are not in the score file.

use std::cmp::Reverse;
use std::ops::Add;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::{cells, fill_width, panel, prose, prose_height, title_width};
use crate::computer::Verdict;
use crate::scores::Name;
use crate::session::{PlayerStats, RecentGame, Results};
use crate::text;
use crate::tui::style::{self, Theme};

/// The rows for the headings of the columns and for the total against people.
const TOP_ROWS: usize = 2;
const INDENT: &str = " ";
/// A card with this much inside it has a bar for each opponent, and wider tiles.
const WIDE: u16 = 40;
/// The latest games are listed if there is room for a gap, their title and two of them.
const LEAST_LIST: u16 = 4;
/// So many wins in a row are worth a word.
const STREAK: usize = 2;

pub(crate) struct PlayerCard<'a> {
    pub name: &'a Name,
    pub stats: &'a PlayerStats,
    pub theme: Theme,
}

/// A line of the table: whom the results are against, and whether it is a total.
struct Entry {
    label: String,
    results: Results,
    is_total: bool,
}

impl PlayerCard<'_> {
    /// The latest results, the newest on the right.
    fn form(&self, width: u16) -> Text<'static> {
        let tile = |game: &RecentGame| {
            let (letter, style) = match game.result {
                Verdict::Win if width >= WIDE => ('W', self.theme.good().patch(style::SELECTED)),
                Verdict::Win => ('W', self.theme.good().bold()),
                Verdict::Draw => ('D', style::STRONG),
                Verdict::Loss => ('L', style::FAINT),
            };
            let tile = if width >= WIDE { format!(" {letter} ") } else { letter.into() };
            [Span::styled(tile, style), " ".into()]
        };
        let recent = &self.stats.recent;
        let mut title = Line::from(Span::styled("Recent form", style::FAINT));
        if let streak @ STREAK.. =
            recent.iter().take_while(|game| game.result == Verdict::Win).count()
        {
            title.push_span(Span::styled(format!("  won last {streak}"), self.theme.good()));
        }
        Text::from(vec![title, recent.iter().rev().flat_map(tile).collect()])
    }

    fn lesson(&self) -> Text<'static> {
        let Some(lesson) = self.stats.lesson.filter(|_| !self.stats.levels.is_empty()) else {
            return Text::default();
        };
        Text::from(vec![
            Line::styled("Commonest mistake of late", style::FAINT),
            lesson.to_string().into(),
        ])
    }

    fn latest_games(&self, width: u16) -> Text<'static> {
        let line = |RecentGame { result, opponent, when }: &RecentGame| {
            let (words, style) = match result {
                Verdict::Win => ("beat", self.theme.good()),
                Verdict::Draw => ("drew with", style::PLAIN),
                Verdict::Loss => ("lost to", style::PLAIN),
            };
            let when = if width >= WIDE { format!("{when}  ") } else { String::new() };
            let words = self
                .theme
                .clip(&format!("{words} {opponent}"), width.saturating_sub(text::width(&when)));
            Line::from_iter([Span::styled(when, style::FAINT), Span::styled(words, style)])
        };
        let title = [Line::default(), Line::styled("Latest games", style::FAINT)];
        title.into_iter().chain(self.stats.recent.iter().map(line)).collect()
    }

    /// In at most so many `rows`, with the opponents met most.
    fn entries(&self, rows: usize) -> Vec<Entry> {
        let total =
            |label: &str, results| Entry { label: label.to_owned(), results, is_total: true };
        let part =
            |label, results| Entry { label: format!("{INDENT}{label}"), results, is_total: false };
        let mut computer = Vec::from_iter(
            self.stats.levels.iter().map(|(level, &results)| part(level.to_string(), results)),
        );
        if !computer.is_empty() {
            computer.insert(0, total("Computer", self.stats.against_computer()));
        }
        let room = rows.saturating_sub(TOP_ROWS + computer.len());
        let mut met = Vec::from_iter(&self.stats.opponents);
        met.sort_by_key(|(name, against)| (Reverse(against.games()), name.as_str()));
        let others = if met.len() > room { met.split_off(room.saturating_sub(1)) } else { vec![] };
        let sum = others.iter().map(|&(_, &against)| against).reduce(Add::add);

        let mut entries = vec![total("People", self.stats.against_people())];
        entries.extend(met.into_iter().map(|(name, &against)| part(name.to_string(), against)));
        entries.extend(sum.map(|sum| part(format!("{} others", others.len()), sum)));
        entries.extend(computer);
        entries
    }

    /// The shares of wins, draws and losses.
    fn bar(&self, results: Results, width: u16) -> Line<'static> {
        let edge = |games: usize| {
            (games * usize::from(width) + results.games() / 2)
                .checked_div(results.games())
                .unwrap_or(0)
        };
        let [won, unbeaten, all] =
            [results.won, results.won + results.drawn, results.games()].map(edge);
        Line::from_iter([
            Span::styled("■".repeat(won), self.theme.good()),
            Span::raw("□".repeat(unbeaten - won)),
            Span::styled("·".repeat(all - unbeaten), style::FAINT),
        ])
    }

    /// Returns the rows that it takes. With rows to spare, it leaves one under each line.
    fn render_results(&self, games: usize, area: Rect, buf: &mut Buffer) -> u16 {
        let figure = Length(cells(games.to_string().len().max(2)));
        let bar_width = if area.width >= WIDE { area.width * 2 / 5 } else { 0 };
        let widths = [Fill(1), figure, figure, figure, Length(bar_width)];
        let (name_width, entries) =
            (fill_width(&widths, area.width), self.entries(area.height.into()));
        let lines = cells(entries.len() + 1);
        let gap = u16::from(area.width >= WIDE && 2 * lines <= area.height);
        let row = |label: &str, figures: [String; 3], bar: Line<'static>| {
            let figures = figures.map(|figure| Line::from(figure).right_aligned());
            Row::from_iter(
                [self.theme.clip(label, name_width).into()].into_iter().chain(figures).chain([bar]),
            )
            .bottom_margin(gap)
        };
        let heading =
            row("Head to head", ["W", "D", "L"].map(String::from), "■ W  □ D  · L".into())
                .style(style::FAINT);
        let rows = entries.iter().map(|&Entry { ref label, results, is_total }| {
            let figures = [results.won, results.drawn, results.lost].map(|count| count.to_string());
            row(label, figures, self.bar(results, bar_width)).style(if is_total {
                style::STRONG
            } else {
                style::PLAIN
            })
        });
        Widget::render(Table::new(rows, widths).header(heading), area, buf);
        lines * (1 + gap) - gap
    }
}

impl Widget for &PlayerCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let block = panel(&self.theme.clip(self.name.as_str(), title_width(area.width)));
        let inside = block.inner(area);
        block.render(area, buf);
        let inside = inside.inner(Margin::new(0, u16::from(inside.width >= WIDE)));
        let games = (self.stats.against_people() + self.stats.against_computer()).games();
        if games == 0 {
            return prose("No games played here in this season.")
                .style(style::FAINT)
                .render(inside, buf);
        }
        let (form, lesson) = (self.form(inside.width), prose(self.lesson()));
        let [top, below] =
            Layout::vertical([Length(cells(form.height())), Fill(1)]).spacing(1).areas(inside);
        form.render(top, buf);
        let room = below.height.saturating_sub(prose_height(&lesson, below.width));
        let taken = self.render_results(games, Rect { height: room, ..below }, buf).min(room);
        let [_, middle, rest] =
            Layout::vertical([Length(taken), Length(below.height - room), Fill(1)]).areas(below);
        lesson.render(middle, buf);
        if rest.height >= LEAST_LIST {
            self.latest_games(rest.width).render(rest, buf);
        }
    }
}
