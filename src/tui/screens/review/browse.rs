//! Stepping through a game while its moves are judged.

use ratatui::prelude::*;

use super::key_moment::KeyMoment;
use super::view::View;
use crate::computer::coach::Review;
use crate::session::COMPUTER;
use crate::tui::job::{Answer, Job};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::screens::game_layout::GameLayout;
use crate::tui::screens::play::Practice;
use crate::tui::screens::{Hotspots, Replay, Request, Screen};
use crate::tui::words;

pub(crate) struct ReviewScreen {
    replay: Replay,
    review: Review,
    /// How many moves the user has chosen to see, once they have stepped.
    chosen: Option<usize>,
}

impl ReviewScreen {
    pub(in crate::tui) fn new(replay: Replay) -> Self {
        Self { review: Review::new(replay.game.clone()), replay, chosen: None }
    }

    fn length(&self) -> usize {
        self.replay.game.moves().len()
    }

    /// How many moves are on the board. It opens on the one that turned the game.
    fn shown(&self) -> usize {
        let person = self.replay.computer.map(|_| COMPUTER.opponent());
        let first = || self.review.first_to_show(person).map(|ply| ply + 1);
        self.chosen.or_else(first).unwrap_or(self.length())
    }

    fn is_on_a_mistake(&self) -> bool {
        self.shown().checked_sub(1).is_some_and(|ply| self.review.sign(ply).is_some())
    }

    fn key_moment(&self) -> Option<KeyMoment> {
        let moment = self.review.moments().get(&self.shown().checked_sub(1)?)?;
        Some(KeyMoment { moment: moment.clone(), replay: self.replay.clone() })
    }
}

impl Screen for ReviewScreen {
    fn heading(&self, _: &Model) -> String {
        let progress = if self.review.is_done() { "" } else { ", still judging" };
        format!("Review{progress} · {}", words::rules(self.replay.game.rules()))
    }

    fn min_size(&self, _: &Model, width: u16) -> Size {
        GameLayout::min_size(self.replay.game.rules(), width)
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        let mut keys = vec![&keys::STEP];
        match self.key_moment() {
            Some(_) => keys.extend([&keys::WHY, &keys::TRY_AGAIN, &keys::BETTER]),
            None if self.is_on_a_mistake() => keys.push(&keys::TRY_AGAIN),
            None => keys.push(&keys::PLAY_ON),
        }
        keys.extend((!self.review.moments().is_empty()).then_some(&keys::NEXT_MOMENT));
        keys.extend([&keys::ENDS, &keys::SCORES, &keys::QUIT, &keys::HELP, &keys::BACK]);
        keys
    }

    fn act(&mut self, action: Action, _: &mut Model) -> Option<Request> {
        let shown = self.shown();
        if let Some(screen) = self.key_moment().and_then(|moment| moment.screen(action)) {
            self.chosen = Some(shown);
            return Some(Request::Open(screen));
        }
        let chosen = match action {
            Action::Select => {
                self.chosen = Some(shown);
                let plies = if self.is_on_a_mistake() { shown - 1 } else { shown };
                let start = self.replay.at(self.replay.game.rewound_to(plies));
                return Some(Request::Open(Box::new(Practice::new(start))));
            }
            Action::Step(down, right) => shown.saturating_add_signed((down + right).into()),
            Action::Scroll(rows) => shown.saturating_add_signed(rows.into()),
            Action::Next => {
                let mut plies = self.review.moments().keys();
                plies.clone().find(|&&ply| ply >= shown).or(plies.next())? + 1
            }
            Action::Pick(ply) => ply + 1,
            Action::First => 0,
            Action::Last => usize::MAX,
            _ => return None,
        };
        self.chosen = Some(chosen.min(self.length()));
        None
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let (review, players, theme) = (&self.review, &self.replay.players, model.settings.theme);
        View { review, players, shown: self.shown(), theme }.render(area, buf, hotspots);
    }

    fn job(&self, _: &Model) -> Option<Job> {
        (!self.review.is_done()).then(|| Job::Review(self.review.clone()))
    }

    fn answer(&mut self, answer: Answer, _: &mut Model) -> Option<Request> {
        if let Answer::Review(review) = answer {
            self.review = review;
        }
        None
    }
}
