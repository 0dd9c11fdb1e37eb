//! The board while a game is played, and once it has ended.

mod controls;
mod view;

use ratatui::prelude::*;

use super::game_layout::GameLayout;
use super::{Hotspots, Request, Screen};
use crate::game::Game;
use crate::session::Session;
use crate::tui::job::{Answer, Job};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::widgets::{Scroll, TextField};
use crate::tui::words;
use controls::{Controls, Remark};

/// What may follow a game, and a game for practice.
const BUTTONS: &[(&str, Action)] = &[
    ("Play again", Action::Again),
    ("Review", Action::Review),
    ("Change game", Action::ChangeGame),
    ("Menu", Action::Back),
];
const PRACTICE_BUTTONS: &[(&str, Action)] =
    &[("Play again", Action::Again), ("Review", Action::Review), ("Back", Action::Back)];

/// Its place in both rows.
const REVIEW_BUTTON: usize = 1;

/// A game that is neither scored nor saved, played on from a review.
struct Practice {
    session: Session,
    start: Game,
}

pub(crate) struct Play {
    /// Without it, the game is that of the model's session.
    practice: Option<Practice>,
    controls: Controls,
    scroll: Scroll,
}

impl Play {
    pub(crate) fn new(game: &Game) -> Self {
        Self { practice: None, controls: Controls::new(game), scroll: Scroll::default() }
    }

    pub(crate) fn practice(session: Session) -> Self {
        let start = session.game().clone();
        let controls = Controls { fixed: start.moves().len(), ..Controls::new(&start) };
        Self { controls, practice: Some(Practice { session, start }), scroll: Scroll::default() }
    }

    fn session<'a>(&'a self, model: &'a Model) -> &'a Session {
        self.practice.as_ref().map_or(&model.session, |practice| &practice.session)
    }

    fn buttons(&self) -> &'static [(&'static str, Action)] {
        if self.practice.is_some() { PRACTICE_BUTTONS } else { BUTTONS }
    }

    /// Lets `change` work on the game. Nothing is asked of the app for practice, so nothing is stored.
    fn change(
        &mut self,
        model: &mut Model,
        change: impl FnOnce(&mut Controls, &mut Session) -> Option<Request>,
    ) -> Option<Request> {
        match &mut self.practice {
            Some(practice) => change(&mut self.controls, &mut practice.session).and(None),
            None => change(&mut self.controls, &mut model.session),
        }
    }

    fn act_after_game(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        match action {
            Action::Step(down, right) => {
                let places: Vec<_> = (0..self.buttons().len()).collect();
                let from = self.controls.button.unwrap_or(if down + right > 0 {
                    places.len() - 1
                } else {
                    0
                });
                self.controls.button = Some(super::cycle(&places, from, down + right));
                None
            }
            Action::Select => {
                self.act_after_game(self.buttons().get(self.controls.button?)?.1, model)
            }
            Action::Again => {
                let start = self.practice.as_ref().map(|practice| practice.start.clone());
                self.change(model, |controls, session| {
                    match start {
                        Some(start) => session.series.game = start,
                        None => session.next_game(),
                    }
                    *controls = Controls { fixed: controls.fixed, ..Controls::new(session.game()) };
                    Some(Request::Store)
                })
            }
            Action::Review => {
                let Session { players, computer, series, .. } = self.session(model).clone();
                Some(Request::Review { game: series.game, players, computer })
            }
            Action::Undo if self.practice.is_some() => self.change(model, Controls::undo),
            Action::Undo => Some(Request::Notice(
                "this game is over and its result is saved, so it cannot be undone. \
                 Press v to review it, and play on from any move"
                    .to_owned(),
            )),
            Action::ChangeGame => Some(Request::Setup),
            Action::Back => Some(Request::Back),
            _ => None,
        }
    }
}

fn has_digits(game: &Game) -> bool {
    game.rules().size() == 3
}

/// On 3×3 the last move or two are quicker played than called off.
fn offers_draw(game: &Game) -> bool {
    !has_digits(game) && game.is_dead()
}

impl Screen for Play {
    fn heading(&self, model: &Model) -> String {
        let lead = if self.practice.is_some() { "Practice · " } else { "" };
        format!("{lead}{}", words::rules(self.session(model).game().rules()))
    }

    fn min_size(&self, model: &Model, width: u16) -> Size {
        GameLayout::min_size(self.session(model).game().rules(), width)
    }

    fn bindings(&self, model: &Model) -> Vec<&'static Binding> {
        let (session, game) = (self.session(model), self.session(model).game());
        let (may_place, counts) = (!session.is_computers_turn(), self.practice.is_none());
        let has_moved = session.has_persons_move(self.controls.fixed);
        let keys = if game.outcome().is_some() {
            vec![
                (&keys::AGAIN, true),
                (&keys::REVIEW, true),
                (&keys::CHANGE_GAME, counts),
                (&keys::TOO_LATE_TO_UNDO, counts),
                (&keys::UNDO, !counts && has_moved),
                (&keys::CHOOSE_BUTTON, true),
                (&keys::SELECT, self.controls.button.is_some()),
                (&keys::PAGE_MOVES, self.scroll.is_needed()),
                (&keys::SCORES, true),
                (&keys::QUIT, true),
                (&keys::HELP, true),
                (if counts { &keys::LEAVE } else { &keys::LEAVE_PRACTICE }, true),
            ]
        } else if matches!(self.controls.remark, Some(Remark::Resigning)) {
            vec![(&keys::YES, true), (&keys::NO, true)]
        } else if self.controls.typed.is_some() {
            vec![(&keys::PLACE, may_place), (&keys::CANCEL, true)]
        } else {
            let offers_draw = offers_draw(game);
            vec![
                (&keys::MOVE, true),
                (if has_digits(game) { &keys::PLACE_OR_DIGIT } else { &keys::PLACE }, may_place),
                (&keys::CALL_DRAW, offers_draw),
                (&keys::UNDO, has_moved),
                (&keys::REDO, !self.controls.undone.is_empty()),
                (&keys::HINT, may_place && !offers_draw),
                (&keys::RESIGN, counts && has_moved),
                (&keys::TYPE_SQUARE, !has_digits(game)),
                (&keys::PAGE_MOVES, self.scroll.is_needed()),
                (&keys::SCORES, true),
                (&keys::TYPE_SQUARE, has_digits(game)),
                (&keys::QUIT, true),
                (&keys::HELP, true),
                (if counts { &keys::MENU } else { &keys::BACK }, true),
            ]
        };
        keys.into_iter().filter_map(|(binding, works)| works.then_some(binding)).collect()
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        if self.scroll.act(action) {
            return None;
        }
        match self.session(model).game().outcome() {
            None => self.change(model, |controls, session| controls.act(action, session)),
            Some(_) => self.act_after_game(action, model),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let mut scroll = self.scroll;
        view::View::new(self, model).render(area, buf, hotspots, &mut scroll);
        self.scroll = scroll;
    }

    fn field(&mut self) -> Option<&mut TextField> {
        self.controls.typed.as_mut()
    }

    fn job(&self, model: &Model) -> Option<Job> {
        let session = self.session(model);
        let game = || session.game().clone();
        match (session.computer, &self.controls.remark) {
            // The question would be wiped by the computer's move.
            (_, Some(Remark::Resigning)) => None,
            (Some(level), _) if session.is_computers_turn() => {
                Some(Job::Move { game: game(), level, seed: session.series.seed(session.seed) })
            }
            (_, Some(Remark::AwaitingHint)) => Some(Job::Hint(game())),
            _ => None,
        }
    }

    fn answer(&mut self, answer: Answer, model: &mut Model) -> Option<Request> {
        match answer {
            Answer::Move(square) => {
                return self.change(model, |controls, session| {
                    let request = controls.place(square, session);
                    controls.typed.take_if(|_| session.game().outcome().is_some());
                    request
                });
            }
            Answer::Hint(hint) => {
                self.controls.cursor = hint.best()?;
                self.controls.remark = Some(Remark::Hint(hint));
            }
            Answer::Judgement(_) => {}
        }
        None
    }
}
