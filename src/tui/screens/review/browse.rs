//! Stepping through a game while its moves are judged.

use ratatui::prelude::*;

use super::key_moment::KeyMoment;
use super::view::ReviewView;
use crate::coach::puzzle::Motif;
use crate::coach::{Moment, Review};
use crate::session::Study;
use crate::tui::debrief::Debrief;
use crate::tui::job::{Answer, Job};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::screens::game_layout::GameLayout;
use crate::tui::screens::study::StudyBoard;
use crate::tui::screens::{Hotspots, Replay, Request, Screen, Topic};
use crate::tui::words;

pub(crate) struct ReviewScreen {
    replay: Replay,
    /// Its study as it was before anything of that was kept.
    original: Study,
    debrief: Debrief,
    /// How many moves the user has chosen to see, once they have stepped.
    chosen: Option<usize>,
    /// The game is from a record that gave no size.
    pub is_board_assumed: bool,
}

impl ReviewScreen {
    pub(in crate::tui) fn new(replay: Replay, model: &Model) -> Self {
        let debrief = Debrief::new(replay.game.clone(), replay.computer, replay.id, &model.store);
        Self::going_on(replay, debrief, model)
    }

    /// For a review that has begun already.
    pub(in crate::tui) fn going_on(replay: Replay, debrief: Debrief, model: &Model) -> Self {
        let mut screen = Self {
            original: replay.study.clone(),
            replay,
            debrief,
            chosen: None,
            is_board_assumed: false,
        };
        screen.refresh(model);
        screen
    }

    /// Opens it on the move at `ply`.
    pub(in crate::tui) fn at(self, ply: usize) -> Self {
        Self { chosen: Some(ply + 1), ..self }
    }

    fn review(&self) -> &Review {
        &self.debrief.review
    }

    fn length(&self) -> usize {
        self.replay.game.moves().len()
    }

    /// How many moves are on the board. It opens on the mistake that has most to teach.
    fn shown(&self) -> usize {
        let review = self.review();
        let main = || review.main_mistake(self.debrief.learner()).map(|moment| moment.ply() + 1);
        // If the computer alone went wrong, it is the reply that turned the game.
        let reply = || review.turning_point().filter(|_| review.is_done()).map(|ply| ply + 2);
        self.chosen
            .or_else(main)
            .or_else(reply)
            .map_or(self.length(), |shown| shown.min(self.length()))
    }

    fn moment(&self) -> Option<&Moment> {
        self.review().moments().get(&self.shown().checked_sub(1)?)
    }

    fn key_moment(&self) -> Option<KeyMoment> {
        Some(KeyMoment { moment: self.moment()?.clone(), replay: self.replay.clone() })
    }

    /// The theme for the lesson of this move, or else for that of the game.
    fn theme_to_practise(&self) -> Option<Motif> {
        self.moment()
            .or_else(|| self.review().main_mistake(self.debrief.learner()))
            .map(Moment::motif)
    }
}

impl Screen for ReviewScreen {
    fn heading(&self, _: &Model) -> String {
        let progress = if self.review().is_done() { "" } else { ", still judging" };
        let assumed = if self.is_board_assumed { " (assumed)" } else { "" };
        format!("Review{progress} · {}{assumed}", words::rules(self.replay.game.rules()))
    }

    fn min_size(&self, _: &Model, width: u16) -> Size {
        GameLayout::min_size(self.replay.game.rules(), width)
    }

    fn topic(&self) -> Topic {
        Topic::Review
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        let mut keys = Vec::new();
        match self.moment() {
            Some(_) => keys.extend([&keys::WHY, &keys::BETTER, &keys::TRY_AGAIN]),
            None if self.replay.computer.is_some() => keys.push(&keys::PLAY_ON),
            None => keys.push(&keys::ENTER_STUDY),
        }
        keys.extend(
            (!self.review().key_moments(self.debrief.learner()).is_empty())
                .then_some(&keys::NEXT_MOMENT),
        );
        keys.extend(self.theme_to_practise().map(|_| &keys::PRACTISE));
        keys.extend([
            &keys::STUDY,
            &keys::STEP,
            &keys::EXPORT,
            &keys::ENDS,
            &keys::SCORES,
            &keys::HELP,
            &keys::BACK,
        ]);
        keys
    }

    fn act(&mut self, action: Action, _: &mut Model) -> Option<Request> {
        let shown = self.shown();
        if let Some(screen) = self.key_moment().and_then(|moment| moment.screen(action)) {
            self.chosen = Some(shown);
            return Some(Request::Open(screen));
        }
        let chosen = match action {
            Action::Select if self.replay.computer.is_some() => {
                self.chosen = Some(shown);
                return Some(Request::Open(
                    self.replay.play_on(self.replay.game.rewound_to(shown)),
                ));
            }
            Action::Select | Action::Study => {
                self.chosen = Some(shown);
                let (study, position) =
                    (self.replay.study.clone(), self.replay.game.rewound_to(shown));
                return Some(Request::Open(Box::new(StudyBoard::new(
                    study,
                    position,
                    Some(self.review().clone()),
                ))));
            }
            Action::Export => {
                let review = self.replay.study.variations.is_main_fixed.then_some(self.review());
                return Some(Request::export(&self.replay.study, review));
            }
            Action::Step(down, right) => shown.saturating_add_signed((down + right).into()),
            Action::Scroll(rows) => shown.saturating_add_signed(rows.into()),
            Action::Next => {
                let plies = self.review().key_moments(self.debrief.learner());
                plies.iter().find(|&&ply| ply >= shown).or(plies.first())? + 1
            }
            Action::Practise => return Some(Request::Puzzles(self.theme_to_practise())),
            Action::Pick(ply) => ply + 1,
            Action::First => 0,
            Action::Last => usize::MAX,
            _ => return None,
        };
        self.chosen = Some(chosen.min(self.length()));
        None
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let (review, players, theme) = (self.review(), &self.replay.players, model.settings.theme);
        ReviewView { review, players, learner: self.debrief.learner(), shown: self.shown(), theme }
            .render(area, buf, hotspots);
    }

    fn refresh(&mut self, model: &Model) {
        let kept = model.store.study(self.original.id).unwrap_or_else(|| self.original.clone());
        self.replay.study.variations = kept.variations;
    }

    fn job(&self, _: &Model) -> Option<Job> {
        self.debrief.job()
    }

    fn answer(&mut self, answer: Answer, model: &mut Model) -> Option<Request> {
        self.debrief.hear(answer, &mut model.store);
        None
    }
}
