//! The study board, on which the user moves for both sides and sees the best moves. Each move is kept.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::prelude::*;

use super::board_pane::BoardPane;
use super::game_layout::GameLayout;
use super::picker::Picker;
use super::{Hotspots, Request, Screen, Topic};
use crate::coach::{Caption, Outlook, Review};
use crate::game::{Game, Outcome, Square, move_number};
use crate::session::Study;
use crate::store::Change;
use crate::tui::job::{Answer, Job};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::question::Question;
use crate::tui::style::Theme;
use crate::tui::widgets::{BestMoves, Moves, Overlay, Scroll, TextField, prose};
use crate::tui::words;

/// It follows a move in whose place another has been tried.
const FORK_SIGN: &str = "+";

pub(crate) struct StudyBoard {
    study: Study,
    /// That of the main line, if it is a game that was played.
    review: Option<Review>,
    /// The number of the line that is followed, and the position in it that is on the board.
    line: usize,
    position: Game,
    picker: Picker,
    /// `None` while the best moves are hidden.
    outlook: Option<Outlook>,
}

impl StudyBoard {
    /// It opens on `position`, which becomes a variation if it is on no line yet. The game's `review` may have begun.
    pub(super) fn new(mut study: Study, position: Game, review: Option<Review>) -> Self {
        let (line, variations) = (study.variations.add(position.clone()), &study.variations);
        let review = variations
            .is_main_fixed
            .then(|| review.unwrap_or_else(|| Review::new(variations.main().clone())));
        let (picker, outlook) =
            (Picker::on_an_empty_square(&position), Some(Outlook::new(position.clone())));
        Self { study, review, line, position, picker, outlook }
    }

    fn followed(&self) -> &Game {
        self.study.variations.line(self.line).unwrap_or(self.study.variations.main())
    }

    fn shown(&self) -> usize {
        self.position.moves().len()
    }

    fn go_to(&mut self, line: usize, plies: usize) {
        self.line = line;
        let position = self.followed().rewound_to(plies);
        if position != self.position {
            self.outlook = self.outlook.take().map(|_| Outlook::new(position.clone()));
            self.position = position;
        }
    }

    /// Keeps the study if the move is a new one.
    fn play(&mut self, square: Square, model: &mut Model) {
        let Some(after) = self.position.after(square) else { return };
        let is_on_this_line = self.followed().moves().starts_with(after.moves());
        let is_new = !self.study.variations.has(&after);
        let line = if is_on_this_line { self.line } else { self.study.variations.add(after) };
        self.go_to(line, self.shown() + 1);
        if is_new {
            model.store.keep(Change::Study { study: self.study.clone(), removed: None });
        }
    }

    /// The variation that is followed, or on the main line all that the user has made.
    fn ask_to_delete(&self) -> Request {
        let words = match self.study.variations.stem(self.line).and_then(<[_]>::split_last) {
            Some((square, before)) => {
                format!("Delete the variation from {}. {square}?", move_number(before.len()))
            }
            None => "Delete this whole study, with all its variations?".to_owned(),
        };
        Request::Ask(Question::new(words, "Keep it", "Delete", Request::Act(Action::Confirm)))
    }

    fn delete(&mut self, model: &mut Model) -> Option<Request> {
        let Some(stem) = self.study.variations.stem(self.line).map(<[_]>::to_vec) else {
            model.store.keep(Change::DeleteStudy(self.study.id));
            return Some(Request::Back);
        };
        let before = self.followed().rewound_to(stem.len() - 1);
        self.study.variations.remove(&stem);
        let line = self.study.variations.add(before);
        self.go_to(line, stem.len() - 1);
        model.store.keep(Change::Study { study: self.study.clone(), removed: Some(stem) });
        None
    }

    /// Whether there is more than a game that was played.
    fn has_own_moves(&self) -> bool {
        let variations = &self.study.variations;
        variations.line(1).is_some()
            || !variations.is_main_fixed && !variations.main().moves().is_empty()
    }

    /// The line that has a next move: the one that is followed, or one that goes on beyond its end.
    fn line_ahead(&self) -> Option<usize> {
        if self.shown() < self.followed().moves().len() {
            return Some(self.line);
        }
        self.choices_at(self.shown()).first().map(|&(_, line)| line)
    }

    /// The moves that have been tried at `ply` of the line that is followed, each with its line.
    fn choices_at(&self, ply: usize) -> Vec<(Square, usize)> {
        self.study.variations.choices(self.followed().moves().get(..ply).unwrap_or_default())
    }

    /// The line with the next of the moves that have been tried in place of the last one.
    fn next_choice(&self) -> Option<usize> {
        let (last, choices) = (self.position.moves().last()?, self.choices_at(self.shown() - 1));
        let place =
            choices.iter().position(|(square, _)| square == last).filter(|_| choices.len() > 1)?;
        Some(choices.get((place + 1) % choices.len())?.1)
    }

    fn last_caption(&self) -> Option<(Square, Caption)> {
        let square = *self.position.moves().last()?;
        Some((square, Caption::of(&self.position.rewound_to(self.shown() - 1), square)))
    }

    /// What the last move has done, and who is to move.
    fn remark(&self) -> String {
        let last = self
            .last_caption()
            .and_then(|(square, caption)| Some(format!("{square} {}. ", caption.full()?)));
        let state = match self.position.outcome() {
            Some(Outcome::Win(mark)) => format!("{mark} has won."),
            Some(Outcome::Draw) => "It is a draw.".to_owned(),
            None => format!("{} to move.", self.position.turn()),
        };
        last.unwrap_or_default() + &state
    }

    fn overlay(&self, theme: Theme) -> Overlay {
        let mut overlay = self
            .last_caption()
            .map(|(_, caption)| Overlay::of(&caption, theme))
            .unwrap_or_default();
        if let Some(outlook) = &self.outlook {
            overlay.labels.extend(BestMoves { outlook, theme }.labels());
        }
        overlay
    }

    fn render_panels(&self, area: Rect, buf: &mut Buffer, theme: Theme, hotspots: &mut Hotspots) {
        let game = self.followed();
        let plies = 0..game.moves().len();
        let signs = Vec::from_iter(
            plies.filter(|&ply| self.choices_at(ply).len() > 1).map(|ply| (ply, FORK_SIGN)),
        );
        let key = if signs.is_empty() { "" } else { "+ has other moves" };
        let fork = (self.line > 0).then(|| self.study.variations.shared_with_main(game));
        let moves = Moves { game, shown: self.shown(), signs, key, fork, theme };
        let best = self
            .outlook
            .as_ref()
            .filter(|_| self.position.outcome().is_none())
            .map(|outlook| BestMoves { outlook, theme });

        let heights =
            [Length(best.as_ref().map_or(0, |_| BestMoves::HEIGHT)), Max(moves.height(area.width))];
        let ([top, list], mut scroll) = (Layout::vertical(heights).areas(area), Scroll::default());
        if let Some(best) = best {
            best.render(top, buf);
            for (rows, square) in best.squares(top) {
                hotspots.add(rows, Action::Place(square));
            }
        }
        moves.render(list, buf, &mut scroll);
        for (area, ply) in moves.plies(list, scroll) {
            hotspots.add(area, Action::GoTo(ply));
        }
    }
}

impl Screen for StudyBoard {
    fn heading(&self, _: &Model) -> String {
        format!("Study · {}", words::rules(self.position.rules()))
    }

    fn min_size(&self, _: &Model, width: u16) -> Size {
        GameLayout::min_size(self.position.rules(), width)
    }

    fn topic(&self) -> Topic {
        Topic::Review
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        let own = [
            (self.shown() > 0).then_some(&keys::STEP_BACK),
            self.line_ahead().map(|_| &keys::STEP_FORWARD),
            (self.line > 0).then_some(&keys::TO_THE_GAME),
            self.next_choice().map(|_| &keys::OTHER_MOVE),
            Some(if self.outlook.is_some() { &keys::HIDE_BEST } else { &keys::SHOW_BEST }),
            (!self.followed().moves().is_empty()).then_some(&keys::EXPORT),
            self.has_own_moves().then_some(&keys::DELETE_VARIATION),
        ];
        let own = Vec::from_iter(own.into_iter().flatten());
        if self.picker.typed.is_some() {
            return self.picker.bindings(&self.position, &[]);
        }
        // The keys for placing are those of every board, so they are the first to give way in the bar.
        let placing = [self.picker.place_key(&self.position), &keys::MOVE, &keys::TYPE_SQUARE];
        [own.as_slice(), &placing, &[&keys::ENDS, &keys::HELP, &keys::BACK]].concat()
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        if let Some(square) = self.picker.act(action, &self.position) {
            self.play(square, model);
        }
        let shown = self.shown();
        match action {
            Action::Undo | Action::Scroll(..=0) => self.go_to(self.line, shown.saturating_sub(1)),
            Action::Redo | Action::Scroll(1..) => self.go_to(self.line_ahead()?, shown + 1),
            Action::GoTo(ply) => self.go_to(self.line, ply + 1),
            Action::First => self.go_to(self.line, 0),
            Action::Last => self.go_to(self.line, usize::MAX),
            Action::ToTheGame => {
                self.go_to(0, self.study.variations.shared_with_main(&self.position))
            }
            Action::Next => self.go_to(self.next_choice()?, shown),
            Action::Hint if self.outlook.is_some() => self.outlook = None,
            Action::Hint => self.outlook = Some(Outlook::new(self.position.clone())),
            Action::Export => return Some(Request::export(&self.study, self.review.as_ref())),
            Action::Delete => return Some(self.ask_to_delete()),
            Action::Confirm => return self.delete(model),
            _ => {}
        }
        None
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let (theme, game, remark) = (model.settings.theme, &self.position, self.remark());
        let cursor = game.outcome().is_none().then_some(self.picker.cursor);
        let pane = BoardPane { game, cursor, overlay: self.overlay(theme), theme };
        let layout = pane.render(area, buf, hotspots, |square| Some(Action::Place(square)));
        let layout = layout.with_footer_for(&prose(remark.as_str()));
        if let Some(side) = layout.side {
            self.render_panels(side, buf, theme, hotspots);
        }
        let layout = GameLayout { status: layout.footer, remark: layout.footer, ..layout };
        self.picker.render_remark(remark.into(), &layout, buf, theme, hotspots);
    }

    fn field(&mut self) -> Option<&mut TextField> {
        self.picker.typed.as_mut()
    }

    /// Once the best moves are known, it finishes the review, so that a saved file has all of that.
    fn job(&self, _: &Model) -> Option<Job> {
        let outlook = self.outlook.clone().filter(|outlook| !outlook.is_done());
        outlook
            .map(Job::Outlook)
            .or_else(|| self.review.clone().filter(|review| !review.is_done()).map(Job::Review))
    }

    fn answer(&mut self, answer: Answer, _: &mut Model) -> Option<Request> {
        match answer {
            Answer::Outlook(outlook) => self.outlook = Some(outlook),
            Answer::Review(review) => self.review = Some(review),
            _ => {}
        }
        None
    }
}
