//! A game against the computer that goes on from a review, and is neither scored nor saved.

use ratatui::prelude::*;

use super::choices::Choices;
use super::controls::Controls;
use super::view::{Aside, PlayView};
use crate::game::Game;
use crate::message::Message;
use crate::tui::job::{Answer, Job};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::screens::game_layout::GameLayout;
use crate::tui::screens::{Hotspots, Replay, Request, Screen};
use crate::tui::widgets::{TallyPanel, TextField};
use crate::tui::words;

pub(crate) struct Practice {
    start: Replay,
    game: Game,
    controls: Controls,
    choices: Choices,
}

impl Practice {
    pub(in crate::tui) fn new(mut start: Replay) -> Self {
        // A game that has ended goes on from before its last move.
        if start.game.outcome().is_some() {
            start.game.undo();
        }
        let game = start.game.clone();
        let controls = Controls::new(&game, start.computer, game.moves().len());
        Self {
            start,
            game,
            controls,
            choices: Choices::new(&[("Review", Action::Review), ("Back", Action::Back)]),
        }
    }
}

impl Screen for Practice {
    fn heading(&self, _: &Model) -> String {
        format!("Practice · {}", words::rules(self.game.rules()))
    }

    fn min_size(&self, _: &Model, width: u16) -> Size {
        GameLayout::min_size(self.game.rules(), width)
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        let can_undo = self.controls.can_undo(&self.game);
        if self.game.outcome().is_some() {
            let undo = if can_undo { &keys::UNDO } else { &keys::CANNOT_UNDO };
            self.choices.bindings(&[&keys::REVIEW, undo], &keys::LEAVE_PRACTICE)
        } else {
            self.controls.bindings(
                &self.game,
                (!can_undo).then_some(&keys::CANNOT_UNDO),
                &keys::BACK,
            )
        }
    }

    fn act(&mut self, action: Action, _: &mut Model) -> Option<Request> {
        let is_over = self.game.outcome().is_some();
        match if is_over { self.choices.act(action)? } else { action } {
            Action::Again => *self = Self::new(self.start.clone()),
            Action::Review => {
                return Some(Request::Review(self.start.at(self.game.clone())));
            }
            Action::Back => return Some(Request::Back),
            Action::Undo if !self.controls.can_undo(&self.game) => {
                return Some(Request::Tell(Message::note("this is where the practice began")));
            }
            action => {
                if self.controls.act(action, &mut self.game) {
                    self.choices.selected = None;
                }
            }
        }
        None
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let Self { start: Replay { players, computer, .. }, game, controls, choices } = self;
        let theme = model.settings.theme;
        let tally = TallyPanel { game, players, computer: *computer, series: None, theme };
        PlayView {
            game,
            players,
            controls,
            choices,
            tally,
            scores: None,
            aside: Aside::Nothing,
            theme,
        }
        .render(area, buf, hotspots);
    }

    fn field(&mut self) -> Option<&mut TextField> {
        self.controls.picker.typed.as_mut()
    }

    fn job(&self, model: &Model) -> Option<Job> {
        self.controls.job(&self.game, model.settings.seed)
    }

    fn answer(&mut self, answer: Answer, _: &mut Model) -> Option<Request> {
        self.controls.answer(answer, &mut self.game);
        None
    }
}
