//! The league: everyone's rank and wins in a season, the selected player's card, and the changes to it.

mod prompt;
mod season_table;
mod view;

use ratatui::prelude::*;

use super::{Hotspots, Request, Screen, Topic, cycle};
use crate::message::Message;
use crate::scores::{Edit, Name};
use crate::session::{PlayerStats, Season};
use crate::store::{Database, LeagueChange, Order};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::question::Question;
use crate::tui::widgets::{Selection, TextField};
use prompt::{Prompt, Purpose};
use season_table::SeasonTable;

pub(crate) struct Scoreboard {
    /// Oldest first, and the place among them of the one that is shown.
    seasons: Vec<Season>,
    place: usize,
    shown: SeasonTable,
    selection: Selection,
    /// The selected player's card.
    card: Option<(Name, PlayerStats)>,
    /// A player who has just been added or renamed, and is selected as soon as they are listed.
    awaited: Option<Name>,
    prompt: Option<Prompt>,
}

impl Scoreboard {
    /// It opens on the current season, and on the better placed of those who just played.
    pub(crate) fn new(model: &Model) -> Self {
        let seasons = model.store.seasons(&model.standings);
        let place = seasons.len().saturating_sub(1);
        let shown = read_season(&seasons, place, model);
        let has_played =
            |name| model.recent().is_some_and(|session| session.players.mark_of(name).is_some());
        let selection = Selection::at(shown.names().position(has_played).unwrap_or(0));
        let mut board =
            Self { seasons, place, shown, selection, card: None, awaited: None, prompt: None };
        board.read_card(model);
        board
    }

    /// The selection stays with the same player, wherever they now are.
    fn show_season(&mut self, place: usize, model: &Model) {
        let wanted = self.awaited.take().into_iter().chain(self.card.take().map(|(name, _)| name));
        self.place = place.min(self.seasons.len().saturating_sub(1));
        self.shown = read_season(&self.seasons, self.place, model);
        let row = Vec::from_iter(wanted)
            .iter()
            .find_map(|wanted| self.shown.names().position(|name| name == wanted));
        self.selection.act(Action::Pick(row.unwrap_or(self.selection.row)), self.shown.len());
        self.read_card(model);
    }

    fn selected(&self) -> Option<&Name> {
        self.shown.names().nth(self.selection.row)
    }

    fn read_card(&mut self, model: &Model) {
        if self.selected() != self.card.as_ref().map(|(name, _)| name) {
            let stats = |name| {
                model.store.ask(|games| games.stats(name, model.store.table(), &self.shown.season))
            };
            self.card = self.selected().and_then(|name| Some((name.clone(), stats(name)?)));
        }
    }

    /// The keys that change the league now. An earlier season is only for looking at.
    fn league_keys(&self, model: &Model) -> Vec<&'static Binding> {
        let table = &self.shown.standings.table;
        let has_row = self.selection.row < table.rows().len();
        let keys = [
            Some(&keys::ADD),
            has_row.then_some(&keys::EDIT_WINS),
            self.selected().map(|_| &keys::RENAME),
            has_row.then_some(&keys::REMOVE),
            table.rows().first().map(|_| &keys::NEW_SEASON),
            model.store.can_undo(table).then_some(&keys::UNDO_CHANGE),
        ];
        keys.into_iter().flatten().filter(|_| self.shown.is_current()).collect()
    }

    fn act_on_list(&mut self, action: Action, model: &Model) -> Option<Request> {
        let row = self.shown.standings.table.rows().get(self.selection.row);
        match action {
            Action::Type => self.prompt = Some(Prompt::new(Purpose::Find, "")),
            Action::Add => self.prompt = Some(Prompt::new(Purpose::Newcomer, "")),
            Action::EditWins => {
                self.prompt = Some(Prompt::new(Purpose::Wins(row?.clone()), &row?.wins.to_string()))
            }
            Action::Rename => {
                let name = self.selected()?;
                self.prompt = Some(Prompt::new(Purpose::NewName(name.clone()), name.as_str()));
            }
            Action::Delete => {
                let name = row?.name.clone();
                let words = format!("Take {name} off the table? Their games are kept.");
                return Some(Request::Ask(Question::new(
                    words,
                    "Keep",
                    "Remove",
                    order(Edit::Remove { name }),
                )));
            }
            Action::NewSeason => {
                let words = "Start a new season, with an empty table? This one stays among the earlier seasons.";
                return Some(Request::Ask(Question::new(
                    words.to_owned(),
                    "Play on",
                    "New season",
                    Request::Order(Order::League(LeagueChange::NewSeason)),
                )));
            }
            Action::Undo if model.store.can_undo(&model.standings.table) => {
                return Some(Request::Order(Order::Undo));
            }
            Action::Undo => {
                return Some(Request::Tell(Message::note(
                    "nothing can be taken back: only a change made here can, until a game is counted",
                )));
            }
            Action::Step(0, steps) => {
                self.show_season(self.place.saturating_add_signed(steps.into()), model)
            }
            _ if action == Action::Select || action == Action::Pick(self.selection.row) => {
                return Some(Request::Games(Some(self.selected()?.clone())));
            }
            _ => self.selection.act(action, self.shown.len()),
        }
        None
    }

    /// Has the edit in the prompt made, once it is complete. A merge is asked about first.
    fn accept(&mut self, mut prompt: Prompt, model: &Model) -> Option<Request> {
        if prompt.changes_nothing() {
            return None;
        }
        let Some(edit) = prompt.accept(&model.standings.table) else {
            self.prompt = Some(prompt);
            return None;
        };
        if let Edit::Add { name, .. } | Edit::Rename { new: name, .. } = &edit {
            self.awaited = Some(name.clone());
        }
        let Edit::Rename { old, new } = &edit else { return Some(order(edit)) };
        let people = model.store.ask(Database::people).unwrap_or_default();
        if new != old && self.shown.names().chain(&people).any(|name| name == new) {
            let words =
                format!("{new} is a player already. Give {new} the wins and games of {old}?");
            return Some(Request::Ask(Question::new(words, "Keep apart", "Merge", order(edit))));
        }
        Some(order(edit))
    }

    /// The rows whose names have the `query` in them, those that start with it first.
    fn matches(&self, query: &str) -> Vec<usize> {
        let found = self
            .shown
            .names()
            .enumerate()
            .filter_map(|(row, name)| Some((name.find(query)? > 0, row)));
        let mut found: Vec<_> = found.collect();
        found.sort_unstable();
        found.into_iter().map(|(_, row)| row).collect()
    }
}

fn read_season(seasons: &[Season], place: usize, model: &Model) -> SeasonTable {
    let previous = place.checked_sub(1).and_then(|place| seasons.get(place));
    SeasonTable::read(seasons.get(place).cloned().unwrap_or(Season::ONLY), previous, model)
}

fn order(edit: Edit) -> Request {
    Request::Order(Order::League(LeagueChange::Edit(edit)))
}

impl Screen for Scoreboard {
    fn heading(&self, _: &Model) -> String {
        "Scores".to_owned()
    }

    fn topic(&self) -> Topic {
        Topic::Scores
    }

    fn bindings(&self, model: &Model) -> Vec<&'static Binding> {
        match self.prompt.as_ref().map(|prompt| &prompt.purpose) {
            Some(Purpose::Find) => return vec![&keys::NEXT_MATCH, &keys::SELECT, &keys::CANCEL],
            Some(_) => return vec![&keys::ACCEPT, &keys::CANCEL],
            None => {}
        }
        let mut bindings = self.league_keys(model);
        bindings.push(&keys::CANNOT_UNDO);
        bindings.extend((self.seasons.len() > 1).then_some(&keys::SEASON));
        if self.shown.len() > 0 {
            bindings.extend([
                &keys::CHOOSE,
                &keys::FIND,
                &keys::THEIR_GAMES,
                &keys::PAGE,
                &keys::ENDS,
            ]);
        }
        [bindings, vec![&keys::HELP, &keys::BACK]].concat()
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        let mut request = None;
        match (self.prompt.take(), action) {
            (Some(_), Action::Cancel)
            | (Some(Prompt { purpose: Purpose::Find, .. }), Action::Select) => {}
            (Some(prompt), Action::Select) => request = self.accept(prompt, model),
            (
                Some(find @ Prompt { purpose: Purpose::Find, .. }),
                Action::Step(rows @ (-1 | 1), _),
            ) => {
                self.selection.row =
                    cycle(&self.matches(find.field.text()), self.selection.row, rows);
                self.prompt = Some(find);
            }
            // A click or the wheel leaves the prompt.
            _ => request = self.act_on_list(action, model),
        }
        self.read_card(model);
        request
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        view::render(self, area, buf, model, hotspots);
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.prompt.as_mut()?.field)
    }

    fn edited(&mut self, model: &Model) {
        let Some(mut prompt) = self.prompt.take() else { return };
        prompt.refusal = None;
        if matches!(prompt.purpose, Purpose::Find) {
            match self.matches(prompt.field.text()).first() {
                Some(&row) => self.selection.row = row,
                None => prompt.refusal = Some("no such name".to_owned()),
            }
            self.read_card(model);
        }
        self.prompt = Some(prompt);
    }

    fn warnings(&self) -> &[Message] {
        &self.shown.standings.warnings
    }

    fn refresh(&mut self, model: &Model) {
        self.seasons = model.store.seasons(&model.standings);
        self.show_season(if self.shown.is_current() { usize::MAX } else { self.place }, model);
    }
}
