//! What the keys do to a game in progress, in a series or in practice: moves, undo, redo and hints.

use super::hint::HintState;
use crate::coach::Hint;
use crate::computer::Level;
use crate::game::{Game, Square};
use crate::session;
use crate::tui::job::{Answer, Job};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::screens::picker::{Picker, has_digits};
use crate::tui::widgets::Scroll;

/// All that belongs to one game but is no part of it.
pub(super) struct Controls {
    pub picker: Picker,
    pub hint: HintState,
    pub scroll: Scroll,
    computer: Option<Level>,
    /// How many moves cannot be taken back.
    fixed: usize,
    /// The moves that were taken back, the next to redo last.
    undone: Vec<Square>,
}

/// On 3×3 the last move or two are quicker played than called off.
pub(super) fn offers_draw(game: &Game) -> bool {
    !has_digits(game) && game.is_dead()
}

impl Controls {
    pub(super) fn new(game: &Game, computer: Option<Level>, fixed: usize) -> Self {
        let (picker, scroll) = (Picker::new(game), Scroll::default());
        Self { picker, hint: HintState::Hidden, scroll, computer, fixed, undone: Vec::new() }
    }

    pub(super) fn is_computers_turn(&self, game: &Game) -> bool {
        game.outcome().is_none() && session::is_computer(self.computer, game.turn())
    }

    pub(super) fn can_undo(&self, game: &Game) -> bool {
        let mut plies = self.fixed..game.moves().len();
        plies.any(|ply| !session::is_computer(self.computer, game.mover(ply)))
    }

    /// The keys while the game goes on, with the screen's `own` among them and its `way_out` last.
    pub(super) fn bindings(
        &self,
        game: &Game,
        own: Option<&'static Binding>,
        way_out: &'static Binding,
    ) -> Vec<&'static Binding> {
        let (may_place, offers_draw) = (!self.is_computers_turn(game), offers_draw(game));
        let place = may_place.then(|| self.picker.place_key(game));
        if self.picker.typed.is_some() {
            return place.into_iter().chain([&keys::CANCEL]).collect();
        }
        let keys = [
            Some(&keys::MOVE),
            place,
            offers_draw.then_some(&keys::CALL_DRAW),
            self.can_undo(game).then_some(&keys::UNDO),
            (!self.undone.is_empty()).then_some(&keys::REDO),
            (may_place && !offers_draw).then_some(&keys::HINT),
            own,
            (!has_digits(game)).then_some(&keys::TYPE_SQUARE),
            Some(&keys::PAGE_MOVES),
            Some(&keys::SCORES),
            has_digits(game).then_some(&keys::TYPE_SQUARE),
        ];
        keys.into_iter().flatten().chain([&keys::HELP, way_out]).collect()
    }

    /// Returns whether `game` has changed.
    pub(super) fn act(&mut self, action: Action, game: &mut Game) -> bool {
        let chosen = self.picker.act(action, game);
        match (action, chosen) {
            (_, Some(square)) => self.place(square, game),
            (Action::Undo, _) => self.undo(game),
            (Action::Redo, _) => self.redo(game),
            (Action::CallDraw, _) => game.call_draw(),
            (Action::Hint, _) => {
                self.hint.toggle();
                return false;
            }
            _ => {
                self.scroll.act(action);
                return false;
            }
        }
        self.hint = HintState::Hidden;
        true
    }

    pub(super) fn job(&self, game: &Game, seed: u64) -> Option<Job> {
        match (self.computer, &self.hint) {
            (Some(level), _) if self.is_computers_turn(game) => {
                Some(Job::Move { game: game.clone(), level, seed })
            }
            (_, HintState::Awaited) => Some(Job::Hint(game.clone())),
            (_, hint) => {
                hint.outlook().filter(|outlook| !outlook.is_done()).cloned().map(Job::Outlook)
            }
        }
    }

    /// Returns whether `game` has changed.
    pub(super) fn answer(&mut self, answer: Answer, game: &mut Game) -> bool {
        match answer {
            Answer::Move(square) => {
                self.place(square, game);
                self.picker.typed.take_if(|_| game.outcome().is_some());
                return true;
            }
            Answer::Hint(hint) => self.hint.show(hint, &mut self.picker.cursor),
            Answer::Outlook(outlook) => {
                self.hint.show(Hint::Moves(outlook), &mut self.picker.cursor)
            }
            _ => {}
        }
        false
    }

    fn place(&mut self, square: Square, game: &mut Game) {
        if game.play(square).is_ok() {
            self.undone.clear();
        }
    }

    /// Goes back to a person's turn, so against the computer it takes back both moves.
    fn undo(&mut self, game: &mut Game) {
        while game.moves().len() > self.fixed
            && let Some(square) = game.undo()
        {
            self.undone.push(square);
            if !self.is_computers_turn(game) {
                break;
            }
        }
    }

    fn redo(&mut self, game: &mut Game) {
        while let Some(square) = self.undone.pop() {
            if game.play(square).is_err() || !self.is_computers_turn(game) {
                break;
            }
        }
    }
}
