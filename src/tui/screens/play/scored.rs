//! The current game of the series, which is saved after every move and counted when it ends.

use ratatui::prelude::*;

use super::choices::Choices;
use super::controls::Controls;
use super::view::{Aside, PlayView};
use crate::computer::Level;
use crate::game::Series;
use crate::message::{Message, short_path};
use crate::session::Session;
use crate::tui::debrief::Debrief;
use crate::tui::job::{Answer, Job};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::question::Question;
use crate::tui::screens::game_layout::GameLayout;
use crate::tui::screens::next_player::NextPlayer;
use crate::tui::screens::reseat::Reseat;
use crate::tui::screens::{Hotspots, Replay, Request, ReviewScreen, Screen};
use crate::tui::widgets::{ScorePanel, TallyPanel, TextField};
use crate::tui::{style, words};

pub(crate) struct Play {
    controls: Controls,
    choices: Choices,
    /// The series belongs to another score file than this run's.
    counts_elsewhere: bool,
    /// It is offered once the game has ended.
    next_level: Option<Level>,
    /// A game against the computer is reviewed as soon as it ends, so that its lessons are kept.
    debrief: Option<Debrief>,
}

impl Play {
    pub(crate) fn new(model: &Model) -> Self {
        let session = &model.session;
        let mut choices = Choices::new(&[
            ("Review", Action::Review),
            ("Change game", Action::ChangeGame),
            ("Menu", Action::Back),
        ]);
        if session.computer.is_none() {
            choices.add("Next player", Action::NextPlayer);
        }
        Self {
            controls: Controls::new(session.game(), session.computer, 0),
            choices,
            counts_elsewhere: model.store.counts_elsewhere(session),
            next_level: None,
            debrief: None,
        }
    }

    fn act_in_game(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        let session = &mut model.session;
        match action {
            Action::NextPlayer => return Some(Request::Open(Box::new(NextPlayer::new(model)))),
            Action::Resign => {
                let words = format!(
                    "Resign, so that {} wins?",
                    session.players.get(session.person().opponent())
                );
                return Some(Request::Ask(Question::new(
                    words,
                    "Play on",
                    "Resign",
                    Request::Act(Action::Confirm),
                )));
            }
            Action::Confirm => {
                let mark = session.person();
                session.series.game.resign(mark);
                *self = Self::new(model);
                // Whoever gives up most likely wants to know what went wrong.
                self.choices.selected = Some(Action::Review);
                model.keep_game();
            }
            _ => {
                if self.controls.act(action, &mut session.series.game) {
                    model.keep_game();
                }
            }
        }
        None
    }

    fn act_after_game(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        let session = &mut model.session;
        match self.choices.act(action)? {
            Action::NextPlayer => Some(Request::Open(Box::new(NextPlayer::new(model)))),
            Action::NextLevel => {
                let series = Series::new(session.game().rules(), session.series.first);
                let players = session.players.clone();
                Some(Request::Start(players, self.next_level, series))
            }
            Action::Again => {
                model.evening.next_game(session);
                Some(Request::Board)
            }
            Action::Review => {
                let Session { players, computer, series, game_id, .. } = session.clone();
                let replay = Replay::new(series.game, players, computer, Some(game_id));
                Some(match self.debrief.take() {
                    Some(debrief) => {
                        Request::Open(Box::new(ReviewScreen::going_on(replay, debrief, model)))
                    }
                    None => Request::Review(replay),
                })
            }
            Action::Undo => Some(Request::Tell(Message::note(
                "the result is saved, so it cannot be undone; v reviews the game",
            ))),
            Action::ChangeGame => Some(Request::Setup),
            Action::Back => Some(Request::Back),
            action => {
                self.controls.scroll.act(action);
                None
            }
        }
    }

    fn aside(&self, model: &Model) -> Aside {
        let session = &model.session;
        if let Some(level) = self.next_level {
            return Aside::Offer(format!("3 wins! {} goes up to {level}", keys::NEXT_LEVEL.label));
        }
        if self.counts_elsewhere {
            return Aside::Remark(format!("A win goes to {}", short_path(&session.scores)).into());
        }
        let long_line = model.settings.long_line_of(session.game().rules());
        let long_line = long_line.map(|note| Line::styled(words::sentence(note), style::STRONG));
        long_line.map_or(Aside::Nothing, Aside::Remark)
    }
}

impl Screen for Play {
    fn heading(&self, model: &Model) -> String {
        words::rules(model.session.game().rules())
    }

    fn min_size(&self, model: &Model, width: u16) -> Size {
        GameLayout::min_size(model.session.game().rules(), width)
    }

    fn bindings(&self, model: &Model) -> Vec<&'static Binding> {
        let game = model.session.game();
        if game.outcome().is_some() {
            let mut own = Vec::from_iter(self.next_level.map(|_| &keys::NEXT_LEVEL));
            own.extend(model.session.ranked_players().map(|_| &keys::NEXT_PLAYER));
            own.extend([&keys::REVIEW, &keys::CHANGE_GAME, &keys::CANNOT_UNDO]);
            self.choices.bindings(&own, &keys::LEAVE)
        } else {
            let own = match self.controls.can_undo(game) {
                true => Some(&keys::RESIGN),
                false => model.session.ranked_players().map(|_| &keys::NEXT_PLAYER),
            };
            self.controls.bindings(game, own, &keys::MENU)
        }
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        match model.session.game().outcome() {
            None => self.act_in_game(action, model),
            Some(_) => self.act_after_game(action, model),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let (session, theme, aside) = (&model.session, model.settings.theme, self.aside(model));
        let (game, players) = (session.game(), &session.players);
        let played = session.played();
        let winner = played.as_ref().and_then(|played| played.winner());
        let standings = &model.standings;
        let scores = session
            .ranked_players()
            .filter(|_| !self.counts_elsewhere)
            .map(|playing| ScorePanel { standings, playing, winner, theme });
        let (computer, series) = (session.computer, Some(&session.series));
        let tally = TallyPanel { game, players, computer, series, theme };
        let (controls, choices) = (&mut self.controls, &self.choices);
        PlayView { game, players, controls, choices, tally, scores, aside, theme }
            .render(area, buf, hotspots);
    }

    fn field(&mut self) -> Option<&mut TextField> {
        self.controls.picker.typed.as_mut()
    }

    fn refresh(&mut self, model: &Model) {
        let Session { series, computer, game_id, .. } = &model.session;
        if series.game.outcome().is_none() {
            return;
        }
        if computer.is_some() && self.debrief.is_none() {
            let debrief =
                Debrief::new(series.game.clone(), *computer, Some(*game_id), &model.store);
            self.debrief = debrief.is_needed().then_some(debrief);
        }
        if self.next_level.is_some() {
            return;
        }
        self.next_level = model.store.ask(|games| games.next_level(&model.session)).flatten();
        if self.next_level.is_some() {
            self.choices.add("Next level", Action::NextLevel);
        }
    }

    fn interruption(&self, model: &Model) -> Option<Box<dyn Screen>> {
        Some(Box::new(Reseat::if_needed(model)?))
    }

    fn job(&self, model: &Model) -> Option<Job> {
        let Session { series, seed, .. } = &model.session;
        if let Some(debrief) = &self.debrief {
            return debrief.job();
        }
        self.controls.job(&series.game, series.seed(*seed))
    }

    fn answer(&mut self, answer: Answer, model: &mut Model) -> Option<Request> {
        if let Some(debrief) = &mut self.debrief {
            debrief.hear(answer, &mut model.store);
        } else if self.controls.answer(answer, &mut model.session.series.game) {
            model.keep_game();
        }
        None
    }
}
