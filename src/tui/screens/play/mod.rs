//! The board while a game is played, and once it has ended.

mod picture;

use ratatui::layout::{Position, Size};

use super::{Behaviour, Context, Request};
use crate::computer::Hint;
use crate::game::{Game, MoveError, Square};
use crate::tui::job::{Answer, Job};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::session::Session;
use crate::tui::view::{self, Canvas, GameLayout};

/// What is shown besides the position, until that changes.
enum Remark {
    Refused(MoveError),
    AwaitingHint,
    Hint(Hint),
}

pub(crate) struct Play {
    session: Session,
    cursor: Square,
    /// The moves that were taken back, the next to redo last.
    undone: Vec<Square>,
    remark: Option<Remark>,
}

impl Play {
    pub(crate) fn new(session: Session) -> Self {
        Self { cursor: session.game().rules().centre(), session, undone: Vec::new(), remark: None }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    fn game(&self) -> &Game {
        self.session.game()
    }

    fn is_computers_turn(&self) -> bool {
        self.session.is_computer(self.game().turn()) && self.game().outcome().is_none()
    }

    fn has_digits(&self) -> bool {
        self.game().rules().size() == 3
    }

    /// On 3×3 the last move or two are quicker played than called off.
    fn offers_draw(&self) -> bool {
        !self.has_digits() && self.game().is_dead()
    }

    fn can_undo(&self) -> bool {
        (0..self.game().moves().len()).any(|ply| !self.session.is_computer(self.game().mover(ply)))
    }

    fn place(&mut self, square: Square) -> Option<Request> {
        if let Err(refusal) = self.session.series.game.play(square) {
            self.remark = Some(Remark::Refused(refusal));
            return None;
        }
        self.undone.clear();
        self.changed()
    }

    fn place_at_cursor(&mut self, square: Square) -> Option<Request> {
        self.cursor = square;
        self.place(square)
    }

    /// Goes back to a person's turn, so against the computer it takes back both moves.
    fn undo(&mut self) -> Option<Request> {
        while let Some(square) = self.session.series.game.undo() {
            self.undone.push(square);
            if !self.is_computers_turn() {
                break;
            }
        }
        self.changed()
    }

    fn redo(&mut self) -> Option<Request> {
        while let Some(square) = self.undone.pop() {
            if self.session.series.game.play(square).is_err() || !self.is_computers_turn() {
                break;
            }
        }
        self.changed()
    }

    fn changed(&mut self) -> Option<Request> {
        self.remark = None;
        Some(Request::Store(self.session.clone()))
    }
}

impl Behaviour for Play {
    fn heading(&self) -> String {
        view::describe(self.game().rules())
    }

    fn smallest_body(&self) -> Size {
        GameLayout::smallest(self.game().rules())
    }

    fn bindings(&self, _: &Context) -> Vec<&'static Binding> {
        if self.game().outcome().is_some() {
            return vec![
                &keys::AGAIN,
                &keys::REVIEW,
                &keys::SCORES,
                &keys::HELP,
                &keys::LEAVE,
                &keys::MENU,
            ];
        }
        let (may_place, offers_draw) = (!self.is_computers_turn(), self.offers_draw());
        let keys = [
            (&keys::MOVE, true),
            (&keys::PLACE, may_place),
            (&keys::DIGITS, may_place && self.has_digits()),
            (&keys::CALL_DRAW, offers_draw),
            (&keys::UNDO, self.can_undo()),
            (&keys::REDO, !self.undone.is_empty()),
            (&keys::HINT, may_place && !offers_draw),
            (&keys::SCORES, true),
            (&keys::HELP, true),
            (&keys::MENU, true),
        ];
        keys.into_iter().filter_map(|(binding, works)| works.then_some(binding)).collect()
    }

    fn act(&mut self, action: Action, _: &Context) -> Option<Request> {
        let rules = self.game().rules();
        match action {
            Action::Step(down, right) => {
                self.cursor = rules.neighbour(self.cursor, (down, right)).unwrap_or(self.cursor);
                self.remark.take_if(|remark| matches!(remark, Remark::Refused(_)));
            }
            Action::Select => return self.place(self.cursor),
            Action::Numbered(place) => return self.place_at_cursor(rules.squares().nth(place)?),
            Action::Undo => return self.undo(),
            Action::Redo => return self.redo(),
            Action::CallDraw => {
                self.session.series.game.call_draw();
                return self.changed();
            }
            Action::Hint => {
                let is_shown = matches!(self.remark, Some(Remark::Hint(_)));
                self.remark = (!is_shown).then_some(Remark::AwaitingHint);
            }
            Action::Again => {
                self.session.next_game();
                *self = Self::new(self.session.clone());
            }
            Action::Review => return Some(Request::Review(self.session.clone())),
            _ => {}
        }
        None
    }

    fn click(&mut self, position: Position, context: &Context) -> Option<Request> {
        let square = context.game_layout(self.game().rules()).board.square_at(position)?;
        let may_place = self.bindings(context).contains(&&keys::PLACE);
        if may_place { self.place_at_cursor(square) } else { None }
    }

    fn job(&self) -> Option<Job> {
        let game = || self.game().clone();
        match (self.session.computer, &self.remark) {
            (Some(level), _) if self.is_computers_turn() => {
                // Each game of a series gets dice of its own.
                let seed = self.session.seed ^ self.session.series.game_number() << 32;
                Some(Job::Move { game: game(), level, seed })
            }
            (_, Some(Remark::AwaitingHint)) => Some(Job::Hint(game())),
            _ => None,
        }
    }

    fn answer(&mut self, answer: Answer) -> Option<Request> {
        match answer {
            Answer::Move(square) => return self.place(square),
            Answer::Hint(hint) => self.remark = Some(Remark::Hint(hint)),
            Answer::Review(_) => {}
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        picture::draw(self, canvas, context);
    }
}
