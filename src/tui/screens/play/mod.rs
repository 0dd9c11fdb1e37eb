//! The board while a game is played, and once it has ended.

mod view;

use ratatui::prelude::*;

use super::game_layout::GameLayout;
use super::{Hotspots, Request, Screen};
use crate::computer::Hint;
use crate::game::{Game, Square};
use crate::session::Session;
use crate::text;
use crate::tui::job::{Answer, Job};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::widgets::TextField;
use crate::tui::words;

/// What may follow a game.
const BUTTONS: [(&str, Action); 4] = [
    ("Play again", Action::Again),
    ("Review", Action::Review),
    ("Change game", Action::ChangeGame),
    ("Menu", Action::Back),
];

/// What is shown besides the position, until that changes.
enum Remark {
    Refused(String),
    AwaitingHint,
    Hint(Hint),
}

pub(crate) struct Play {
    cursor: Square,
    /// The moves that were taken back, the next to redo last.
    undone: Vec<Square>,
    remark: Option<Remark>,
    /// The square that is being typed.
    typed: Option<TextField>,
    /// The selected button. There is none at first, so that a double tap keeps the result.
    button: Option<usize>,
}

impl Play {
    pub(crate) fn new(model: &Model) -> Self {
        let game = model.session.game();
        let cursor = game.moves().last().copied().unwrap_or(game.rules().centre());
        Self { cursor, undone: Vec::new(), remark: None, typed: None, button: None }
    }

    fn place(&mut self, square: Square, session: &mut Session) -> Option<Request> {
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
    fn undo(&mut self, session: &mut Session) -> Option<Request> {
        while let Some(square) = session.series.game.undo() {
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

    fn act_in_game(&mut self, action: Action, session: &mut Session) -> Option<Request> {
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
            Action::Type => self.typed = Some(TextField::default()),
            Action::Cancel => self.typed = None,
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

    fn act_after_game(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        match action {
            Action::Step(down, right) => {
                let places: Vec<_> = (0..BUTTONS.len()).collect();
                let start = if down + right > 0 { BUTTONS.len() - 1 } else { 0 };
                self.button =
                    Some(super::cycle(&places, self.button.unwrap_or(start), down + right));
                None
            }
            Action::Select => self.act_after_game(BUTTONS.get(self.button?)?.1, model),
            Action::Again => {
                model.session.next_game();
                *self = Self::new(model);
                Some(Request::Store)
            }
            Action::Review => Some(Request::Review),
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
        words::rules(model.session.game().rules())
    }

    fn min_size(&self, model: &Model, width: u16) -> Size {
        GameLayout::min_size(model.session.game().rules(), width)
    }

    fn bindings(&self, model: &Model) -> Vec<&'static Binding> {
        let (session, game) = (&model.session, model.session.game());
        let may_place = !session.is_computers_turn();
        let keys = if game.outcome().is_some() {
            vec![
                (&keys::AGAIN, true),
                (&keys::REVIEW, true),
                (&keys::CHANGE_GAME, true),
                (&keys::CHOOSE_BUTTON, true),
                (&keys::SELECT, self.button.is_some()),
                (&keys::SCORES, true),
                (&keys::QUIT, true),
                (&keys::HELP, true),
                (&keys::LEAVE, true),
            ]
        } else if self.typed.is_some() {
            vec![(&keys::PLACE, may_place), (&keys::CANCEL, true)]
        } else {
            let offers_draw = offers_draw(game);
            vec![
                (&keys::MOVE, true),
                (if has_digits(game) { &keys::PLACE_OR_DIGIT } else { &keys::PLACE }, may_place),
                (&keys::CALL_DRAW, offers_draw),
                (
                    &keys::UNDO,
                    (0..game.moves().len()).any(|ply| !session.is_computer(game.mover(ply))),
                ),
                (&keys::REDO, !self.undone.is_empty()),
                (&keys::HINT, may_place && !offers_draw),
                (&keys::TYPE_SQUARE, !has_digits(game)),
                (&keys::SCORES, true),
                (&keys::TYPE_SQUARE, has_digits(game)),
                (&keys::QUIT, true),
                (&keys::HELP, true),
                (&keys::MENU, true),
            ]
        };
        keys.into_iter().filter_map(|(binding, works)| works.then_some(binding)).collect()
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        match model.session.game().outcome() {
            None => self.act_in_game(action, &mut model.session),
            Some(_) => self.act_after_game(action, model),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        view::View::new(self, model).render(area, buf, hotspots);
    }

    fn field(&mut self) -> Option<&mut TextField> {
        self.typed.as_mut()
    }

    fn job(&self, model: &Model) -> Option<Job> {
        let session = &model.session;
        let game = || session.game().clone();
        match (session.computer, &self.remark) {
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
                let request = self.place(square, &mut model.session);
                self.typed.take_if(|_| model.session.game().outcome().is_some());
                return request;
            }
            Answer::Hint(hint) => self.remark = Some(Remark::Hint(hint)),
            Answer::Review(_) => {}
        }
        None
    }
}
