//! Everyone's rank and wins, with the selected player's card beside them.

mod renaming;

use std::path::{Path, PathBuf};

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::prelude::*;

use super::{Hotspots, Request, Screen, Topic};
use crate::message::{Message, short_path};
use crate::scores::{self, Name};
use crate::session::{PlayerStats, Session};
use crate::store::{Change, Database, Filter, Rename};
use crate::text;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::question::Question;
use crate::tui::style;
use crate::tui::widgets::{
    PlayerCard, ScoreTable, Selection, TextField, cells, panel, prose, prose_height,
};
use renaming::Renaming;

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
    /// The selected player's card.
    card: Option<(Name, PlayerStats)>,
    /// The score file of the last game between two people, if that is another and this one has nobody.
    elsewhere: Option<PathBuf>,
    prompt: Option<Prompt>,
}

/// What is being asked on the line under the scores.
enum Prompt {
    /// For the name to look for.
    Find(TextField),
    Rename(Renaming),
}

impl Scoreboard {
    /// It opens on the better placed of those who just played.
    pub(crate) fn new(model: &Model) -> Self {
        let mut board = Self::default();
        board.read_players(model);
        let has_played =
            |name| model.recent().is_some_and(|session| session.players.mark_of(name).is_some());
        let row = board.names(model).position(has_played);
        board.selection = Selection::at(row.unwrap_or(0));
        board.read_card(model);
        board
    }

    fn read_players(&mut self, model: &Model) {
        let ranked = scores::names(model.standings.table.rows());
        self.unranked = model.store.ask(Database::challengers).unwrap_or_default();
        self.unranked.retain(|name| !ranked.contains(name));
        self.elsewhere = elsewhere(model);
    }

    fn read_card(&mut self, model: &Model) {
        let selected = self.selected(model);
        if selected != self.card.as_ref().map(|(name, _)| name) {
            let card =
                |name: &Name| Some((name.clone(), model.store.ask(|games| games.stats(name))?));
            self.card = selected.and_then(card);
        }
    }

    fn act_on_list(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        match action {
            Action::Type => self.prompt = Some(Prompt::Find(TextField::default())),
            Action::Rename => {
                self.prompt = Some(Prompt::Rename(Renaming::new(self.selected(model)?.clone())))
            }
            Action::UseFile => {
                model.use_score_file(self.elsewhere.take()?);
                *self = Self::new(model);
            }
            _ if action == Action::Select || action == Action::Pick(self.selection.row) => {
                return Some(Request::Games(Some(self.selected(model)?.clone())));
            }
            _ => self.selection.act(action, self.length(model)),
        }
        None
    }

    /// Has the rename made, once the name is valid and any merge is confirmed.
    fn rename(
        &mut self,
        mut renaming: Renaming,
        action: Action,
        model: &mut Model,
    ) -> Option<Request> {
        let (old, people) =
            (renaming.old.clone(), model.store.ask(Database::people).unwrap_or_default());
        let Some(new) = renaming.new_name() else {
            self.prompt = Some(Prompt::Rename(renaming));
            return None;
        };
        let is_merge = new != old && self.names(model).chain(&people).any(|name| *name == new);
        if is_merge && action != Action::Confirm {
            self.prompt = Some(Prompt::Rename(renaming));
            let words =
                format!("{new} is a player already. Give {new} the wins and games of {old}?");
            return Some(Request::Ask(Question::new(words, "Keep apart", "Merge")));
        }
        if new.as_str() != old.as_str() {
            let scores = model.score_file().to_owned();
            self.card = self.card.take().map(|(_, stats)| (new.clone(), stats));
            model.store.keep(Change::Rename(Rename { scores, old, new }));
        }
        None
    }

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
        let Some(Prompt::Find(query)) = &self.prompt else { return Vec::new() };
        let found = self
            .names(model)
            .enumerate()
            .filter_map(|(row, name)| Some((name.find(query.text())? > 0, row)));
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
        let note = prose(empty_note(self.elsewhere.as_deref(), model)).centered();
        let height = if model.standings.table.rows().is_empty() {
            prose_height(&note, inside.width)
        } else {
            0
        };
        if length == 0 {
            let area = inside.centered_vertically(Length(height));
            hotspots.focus = Some(area);
            return note.render(area, buf);
        }
        let [top, list] =
            Layout::vertical([Length(height), Fill(1)]).spacing(height.min(1)).areas(inside);
        note.render(top, buf);
        let scores = ScoreTable {
            table: &model.standings.table,
            unranked: &self.unranked,
            playing: model.recent().and_then(Session::ranked_players),
            theme: model.settings.theme,
        };
        scores.render(list, buf, &mut self.selection);
        hotspots.add_list(&self.selection, length);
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
            Span::styled("No such name", model.settings.theme.failure()).render(verdict, buf);
        }
        query.render_focused("", input, buf)
    }
}

fn elsewhere(model: &Model) -> Option<PathBuf> {
    if !model.standings.table.rows().is_empty() || model.standings.is_unreadable {
        return None;
    }
    let between_people = Filter { has_computer: Some(false), ..Filter::default() };
    let last = model.store.ask(|games| games.last_game(&between_people))??;
    last.scores.filter(|path| path != model.score_file())
}

fn empty_note(elsewhere: Option<&Path>, model: &Model) -> Text<'static> {
    if model.standings.is_unreadable {
        return "The file could not be read.".into();
    }
    let mut note = Text::styled("No scores yet.", style::PLAIN);
    note.extend(match elsewhere {
        Some(last) => vec![
            format!("The last game went to {}.", text::printable(&short_path(last))),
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

    fn topic(&self) -> Topic {
        Topic::Scores
    }

    fn bindings(&self, model: &Model) -> Vec<&'static Binding> {
        match &self.prompt {
            Some(Prompt::Find(_)) => return vec![&keys::NEXT_MATCH, &keys::SELECT, &keys::CANCEL],
            Some(Prompt::Rename(_)) => return vec![&keys::TAKE_NAME, &keys::CANCEL],
            None => {}
        }
        let browsing = [
            &keys::CHOOSE,
            &keys::FIND,
            &keys::THEIR_GAMES,
            &keys::RENAME,
            &keys::PAGE,
            &keys::ENDS,
        ];
        let browsing = browsing.into_iter().filter(|_| self.length(model) > 0);
        let offer = self.elsewhere.as_ref().map(|_| &keys::USE_FILE);
        offer.into_iter().chain(browsing).chain([&keys::HELP, &keys::BACK]).collect()
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        let mut request = None;
        match (self.prompt.take(), action) {
            (Some(_), Action::Cancel) | (Some(Prompt::Find(_)), Action::Select) => {}
            (Some(Prompt::Rename(renaming)), Action::Select | Action::Confirm) => {
                return self.rename(renaming, action, model);
            }
            (Some(find @ Prompt::Find(_)), Action::Step(rows, _)) => {
                self.prompt = Some(find);
                self.selection.row = super::cycle(&self.matches(model), self.selection.row, rows);
            }
            // A click or the wheel leaves the prompt.
            _ => request = self.act_on_list(action, model),
        }
        self.read_card(model);
        request
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let theme = model.settings.theme;
        let area = area.inner(Margin::new(1, 0));
        let height = HEIGHT.max(cells(self.length(model)).saturating_add(4));
        let area = area.centered(Max(WIDTH), Max(height));
        let path = prose(text::printable(&short_path(model.score_file()))).style(style::FAINT);
        let foot = match &self.prompt {
            Some(Prompt::Find(_)) => 1,
            Some(Prompt::Rename(renaming)) => renaming.height(),
            None => prose_height(&path, area.width).min(2),
        };
        let [top, foot] = Layout::vertical([Fill(1), Length(foot)]).areas(area);
        let card_width = if area.width >= WIDE && self.length(model) > 0 { CARD_WIDTH } else { 0 };
        let [list, card] = Layout::horizontal([Fill(1), Length(card_width)]).areas(top);

        self.render_list(list, buf, model, hotspots);
        if let Some((name, stats)) = &self.card {
            PlayerCard { name, stats, theme }.render(card, buf);
        }
        match &self.prompt {
            Some(Prompt::Find(query)) => {
                hotspots.caret = Some(self.render_query(query, foot, buf, model))
            }
            Some(Prompt::Rename(renaming)) => {
                hotspots.focus = Some(foot);
                hotspots.caret = Some(renaming.render(foot, buf, theme));
            }
            None => path.centered().render(foot, buf),
        }
    }

    fn field(&mut self) -> Option<&mut TextField> {
        match self.prompt.as_mut()? {
            Prompt::Find(query) => Some(query),
            Prompt::Rename(renaming) => Some(&mut renaming.field),
        }
    }

    fn warnings<'a>(&self, model: &'a Model) -> &'a [Message] {
        &model.standings.warnings
    }

    fn edited(&mut self, model: &Model) {
        self.selection.row = self.matches(model).first().copied().unwrap_or(self.selection.row);
        self.read_card(model);
    }

    /// The selection stays with the player on the card, wherever they now are.
    fn refresh(&mut self, model: &Model) {
        self.read_players(model);
        let shown = self.card.take().map(|(name, _)| name);
        let row = self.names(model).position(|name| Some(name) == shown.as_ref());
        self.selection.act(Action::Pick(row.unwrap_or(self.selection.row)), self.length(model));
        self.read_card(model);
    }
}
