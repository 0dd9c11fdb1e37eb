//! Everyone's rank and wins, with the selected player's card beside them.

use std::path::Path;

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::prelude::*;

use super::{Hotspots, Request, Screen, with_warnings};
use crate::scores::Name;
use crate::session::Session;
use crate::text;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::style;
use crate::tui::widgets::{
    PlayerCard, ScoreTable, Selection, TextField, cells, panel, prose, prose_height,
};

const WIDTH: u16 = 100;
const CARD_WIDTH: u16 = 31;
/// In a narrower window the card gives way.
const WIDE: u16 = 64;
/// Enough for a full card, however short the list.
const HEIGHT: u16 = 21;

#[derive(Default)]
pub(crate) struct Scoreboard {
    selection: Selection,
    /// Those who have played the computer and have no row. They follow the rows.
    unranked: Vec<Name>,
    /// The name that is being looked for.
    query: Option<TextField>,
}

impl Scoreboard {
    fn names<'a>(&'a self, model: &'a Model) -> impl Iterator<Item = &'a Name> + Clone {
        model.standings.table.rows().iter().map(|row| &row.name).chain(&self.unranked)
    }

    fn selected<'a>(&'a self, model: &'a Model) -> Option<&'a Name> {
        self.names(model).nth(self.selection.row)
    }

    fn length(&self, model: &Model) -> usize {
        model.standings.table.rows().len() + self.unranked.len()
    }

    /// The rows whose names have the query in them, those that start with it first.
    fn matches(&self, model: &Model) -> Vec<usize> {
        let query = self.query.as_ref().map_or("", TextField::text);
        let found = self
            .names(model)
            .enumerate()
            .filter_map(|(row, name)| Some((name.find(query)? > 0, row)));
        let mut found: Vec<_> = found.collect();
        found.sort_unstable();
        found.into_iter().map(|(_, row)| row).collect()
    }

    fn render_list(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        model: &Model,
        hotspots: &mut Hotspots,
    ) {
        let (block, length) = (panel("High scores"), self.length(model));
        let inside = block.inner(area);
        block.render(area, buf);
        let note = prose(empty_note(model)).centered();
        let height = if model.standings.table.rows().is_empty() {
            prose_height(&note, inside.width)
        } else {
            0
        };
        if length == 0 {
            return note.render(inside.centered_vertically(Length(height)), buf);
        }
        let [top, list] =
            Layout::vertical([Length(height), Fill(1)]).spacing(height.min(1)).areas(inside);
        note.render(top, buf);
        let scores = ScoreTable {
            table: &model.standings.table,
            unranked: &self.unranked,
            length,
            playing: model.recent().and_then(Session::ranked_players),
            winner: None,
            is_full: true,
            theme: model.settings.theme,
        };
        scores.render(list, buf, &mut self.selection);
        self.selection.visible(length).for_each(|(at, row)| hotspots.add(at, Action::Pick(row)));
    }

    fn render_query(
        &self,
        query: &TextField,
        area: Rect,
        buf: &mut Buffer,
        model: &Model,
    ) -> Position {
        let [prompt, input, verdict] =
            Layout::horizontal([Length(5), Max(24), Fill(1)]).spacing(1).areas(area);
        "Find:".render(prompt, buf);
        if self.selected(model).is_none_or(|name| name.find(query.text()).is_none()) {
            Span::styled("No such name", model.settings.theme.warning()).render(verdict, buf);
        }
        query.render_focused("", input, buf)
    }
}

/// The score file of the last game between two people, if that is another and this one has nobody.
fn elsewhere(model: &Model) -> Option<&Path> {
    if !model.standings.table.rows().is_empty() || model.standings.is_unreadable {
        return None;
    }
    let last = model.history.games().iter().find(|past| past.computer.is_none())?;
    last.scores.as_deref().filter(|&path| path != model.score_file())
}

fn empty_note(model: &Model) -> Text<'static> {
    if model.standings.is_unreadable {
        return "The file could not be read.".into();
    }
    let mut note = Text::styled("No scores yet.", style::PLAIN);
    note.extend(match elsewhere(model) {
        Some(last) => vec![
            format!("The last game went to {}.", text::printable(&last.to_string_lossy())),
            format!("Press {} to use that file for this run.", keys::USE_FILE.label),
        ],
        None => vec!["Play a friend and be the first!".to_owned()],
    });
    note
}

impl Screen for Scoreboard {
    fn heading(&self, _: &Model) -> String {
        "Scores".to_owned()
    }

    fn bindings(&self, model: &Model) -> Vec<&'static Binding> {
        if self.query.is_some() {
            return vec![&keys::NEXT_MATCH, &keys::SELECT, &keys::CANCEL];
        }
        let browsing = [&keys::CHOOSE, &keys::FIND, &keys::THEIR_GAMES, &keys::PAGE, &keys::ENDS];
        let browsing = browsing.into_iter().filter(|_| self.length(model) > 0);
        let offer = elsewhere(model).map(|_| &keys::USE_FILE);
        offer.into_iter().chain(browsing).chain([&keys::HELP, &keys::BACK]).collect()
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        match action {
            Action::Type => self.query = Some(TextField::default()),
            Action::Cancel | Action::Select if self.query.is_some() => self.query = None,
            Action::Step(rows, _) if self.query.is_some() => {
                self.selection.row = super::cycle(&self.matches(model), self.selection.row, rows);
            }
            Action::UseFile => {
                model.use_score_file(elsewhere(model)?.to_owned());
                return Some(Request::Reload);
            }
            _ if action == Action::Select || action == Action::Pick(self.selection.row) => {
                return Some(Request::Games(Some(self.selected(model)?.clone())));
            }
            _ => self.selection.act(action, self.length(model)),
        }
        None
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let theme = model.settings.theme;
        let warnings = [&*model.standings.warnings, &model.history.warnings].concat();
        let area = with_warnings(&warnings, theme, area, buf).inner(Margin::new(1, 0));
        let height = HEIGHT.max(cells(self.length(model)).saturating_add(4));
        let area = area.centered(Max(WIDTH), Max(height));
        let path =
            prose(text::printable(&model.score_file().to_string_lossy())).style(style::FAINT);
        let foot = if self.query.is_some() { 1 } else { prose_height(&path, area.width).min(2) };
        let [top, foot] = Layout::vertical([Fill(1), Length(foot)]).areas(area);
        let card_width = if area.width >= WIDE && self.length(model) > 0 { CARD_WIDTH } else { 0 };
        let [list, card] = Layout::horizontal([Fill(1), Length(card_width)]).areas(top);

        self.render_list(list, buf, model, hotspots);
        if let Some(name) = self.selected(model) {
            PlayerCard { name, stats: model.history.stats(name), theme }.render(card, buf);
        }
        match &self.query {
            Some(query) => hotspots.caret = Some(self.render_query(query, foot, buf, model)),
            None => path.centered().render(foot, buf),
        }
    }

    fn field(&mut self) -> Option<&mut TextField> {
        self.query.as_mut()
    }

    fn edited(&mut self, model: &Model) {
        self.selection.row = self.matches(model).first().copied().unwrap_or(self.selection.row);
    }

    /// It opens on the better placed of those who just played.
    fn loaded(&mut self, model: &Model) {
        let ranked = crate::scores::names(model.standings.table.rows());
        let solo = model.history.all_stats().iter().filter(|stats| !stats.levels.is_empty());
        self.unranked =
            solo.map(|stats| &stats.name).filter(|name| !ranked.contains(name)).cloned().collect();
        let has_played =
            |name| model.recent().is_some_and(|session| session.players.mark_of(name).is_some());
        let row = self.names(model).position(has_played);
        self.selection = Selection::at(row.unwrap_or(0));
    }
}
