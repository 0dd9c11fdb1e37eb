//! What the keys do to a game in progress: the cursor, placing, undo and redo.

use super::REVIEW_BUTTON;
use crate::computer::Hint;
use crate::game::{Game, Square};
use crate::session::Session;
use crate::text;
use crate::tui::keys::Action;
use crate::tui::screens::Request;
use crate::tui::widgets::TextField;

/// What is shown besides the position, until that changes.
pub(super) enum Remark {
    Refused(String),
    AwaitingHint,
    /// The question before a resignation.
    Resigning,
    Hint(Hint),
}

/// The cursor, and all else that belongs to one game but is no part of it.
pub(super) struct Controls {
    pub cursor: Square,
    /// How many moves were there from the start, and cannot be taken back.
    pub fixed: usize,
    /// The moves that were taken back, the next to redo last.
    pub undone: Vec<Square>,
    pub remark: Option<Remark>,
    /// The square that is being typed.
    pub typed: Option<TextField>,
    /// The selected button. There is none at first, so that a double tap keeps the result.
    pub button: Option<usize>,
}

impl Controls {
    pub(super) fn new(game: &Game) -> Self {
        let cursor = game.moves().last().copied().unwrap_or(game.rules().centre());
        Self { cursor, fixed: 0, undone: Vec::new(), remark: None, typed: None, button: None }
    }

    pub(super) fn place(&mut self, square: Square, session: &mut Session) -> Option<Request> {
        if let Err(refusal) = session.series.game.play(square) {
            self.remark = Some(Remark::Refused(refusal.to_string()));
            return None;
        }
        self.undone.clear();
        self.changed()
    }

    /// A person's move, which the cursor follows.
    fn place_at(&mut self, square: Square, session: &mut Session) -> Option<Request> {
        self.typed = None;
        if session.game().rules().index(square).is_some() {
            self.cursor = square;
        }
        self.place(square, session)
    }

    fn place_typed(&mut self, field: &TextField, session: &mut Session) -> Option<Request> {
        if let Ok(square) = field.text().parse() {
            return self.place_at(square, session);
        }
        let (typed, example) = (text::excerpt(field.text()), session.game().rules().centre());
        let refusal = format!("\"{typed}\" is not a square such as {example}");
        self.remark = (!typed.is_empty()).then_some(Remark::Refused(refusal));
        None
    }

    /// Goes back to a person's turn, so against the computer it takes back both moves.
    pub(super) fn undo(&mut self, session: &mut Session) -> Option<Request> {
        self.button = None;
        while session.game().moves().len() > self.fixed
            && let Some(square) = session.series.game.undo()
        {
            self.undone.push(square);
            if !session.is_computers_turn() {
                break;
            }
        }
        self.changed()
    }

    fn redo(&mut self, session: &mut Session) -> Option<Request> {
        while let Some(square) = self.undone.pop() {
            if session.series.game.play(square).is_err() || !session.is_computers_turn() {
                break;
            }
        }
        self.changed()
    }

    fn changed(&mut self) -> Option<Request> {
        self.remark = None;
        Some(Request::Store)
    }

    pub(super) fn act(&mut self, action: Action, session: &mut Session) -> Option<Request> {
        let rules = session.game().rules();
        self.remark.take_if(|remark| matches!(remark, Remark::Refused(_)));
        match action {
            Action::Step(down, right) => {
                self.cursor = rules.neighbour(self.cursor, (down, right)).unwrap_or(self.cursor);
            }
            Action::Select => {
                return match self.typed.take() {
                    Some(field) => self.place_typed(&field, session),
                    None => self.place(self.cursor, session),
                };
            }
            Action::Pick(place) => return self.place_at(rules.squares().nth(place)?, session),
            Action::Place(square) => return self.place_at(square, session),
            Action::Point(square) => self.cursor = square,
            Action::Type => self.typed = Some(TextField::default()),
            Action::Cancel if self.typed.is_some() => self.typed = None,
            Action::Cancel => self.remark = None,
            Action::Resign => self.remark = Some(Remark::Resigning),
            Action::Confirm => {
                let mark = session.person();
                session.series.game.resign(mark);
                // Whoever gives up most likely wants to know what went wrong.
                self.button = Some(REVIEW_BUTTON);
                return self.changed();
            }
            Action::Undo => return self.undo(session),
            Action::Redo => return self.redo(session),
            Action::CallDraw => {
                session.series.game.call_draw();
                return self.changed();
            }
            Action::Hint => self.remark = self.remark.is_none().then_some(Remark::AwaitingHint),
            _ => {}
        }
        None
    }
}
