//! Choosing a square: by the cursor, a digit, a click or its name.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Flex;
use ratatui::prelude::*;

use super::Hotspots;
use super::game_layout::GameLayout;
use crate::game::{Game, Square};
use crate::text;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layouts::to_latin;
use crate::tui::style::Theme;
use crate::tui::widgets::TextField;

pub(super) struct Picker {
    pub cursor: Square,
    /// The name that is being typed.
    pub typed: Option<TextField>,
    /// Why the last square was refused, until the next key.
    refusal: Option<String>,
}

/// On 3×3 each square has a key.
pub(super) fn has_digits(game: &Game) -> bool {
    game.rules().size() == 3
}

impl Picker {
    pub(super) fn new(game: &Game) -> Self {
        let cursor = game.moves().last().copied().unwrap_or(game.rules().centre());
        Self { cursor, typed: None, refusal: None }
    }

    /// The same, but beside the last move, so that Enter is not refused.
    pub(super) fn on_an_empty_square(game: &Game) -> Self {
        let Self { cursor: last, .. } = Self::new(game);
        let distance =
            |at: &Square| at.row().abs_diff(last.row()) + at.column().abs_diff(last.column());
        Self {
            cursor: game.empty_squares().min_by_key(distance).unwrap_or(last),
            ..Self::new(game)
        }
    }

    pub(super) fn place_key(&self, game: &Game) -> &'static Binding {
        if has_digits(game) && self.typed.is_none() { &keys::PLACE_OR_DIGIT } else { &keys::PLACE }
    }

    /// The keys of a screen on which a square is all there is to choose, with its `own` among them.
    pub(super) fn bindings(&self, game: &Game, own: &[&'static Binding]) -> Vec<&'static Binding> {
        if self.typed.is_some() {
            return vec![self.place_key(game), &keys::CANCEL];
        }
        [&[&keys::MOVE, self.place_key(game)], own, &[&keys::TYPE_SQUARE, &keys::HELP, &keys::BACK]]
            .concat()
    }

    /// The square that `action` chooses, if it is one that can be played.
    pub(super) fn act(&mut self, action: Action, game: &Game) -> Option<Square> {
        let rules = game.rules();
        self.refusal = None;
        match action {
            Action::Step(down, right) => {
                self.cursor = rules.neighbour(self.cursor, (down, right))?
            }
            Action::Point(square) => self.cursor = square,
            Action::Type => self.typed = Some(TextField::default()),
            Action::Cancel => self.typed = None,
            Action::Pick(place) => return self.choose(rules.squares().nth(place)?, game),
            Action::Place(square) | Action::Refuse(square) => return self.choose(square, game),
            Action::Select => {
                return match self.typed.take() {
                    Some(field) => self.choose_typed(field.text(), game),
                    None => self.choose(self.cursor, game),
                };
            }
            _ => {}
        }
        None
    }

    fn choose(&mut self, square: Square, game: &Game) -> Option<Square> {
        self.typed = None;
        if game.rules().index(square).is_some() {
            self.cursor = square;
        }
        self.refusal = game.clone().play(square).err().map(|refusal| refusal.to_string());
        self.refusal.is_none().then_some(square)
    }

    fn choose_typed(&mut self, typed: &str, game: &Game) -> Option<Square> {
        if let Ok(square) = String::from_iter(typed.chars().map(to_latin)).parse() {
            return self.choose(square, game);
        }
        if !typed.is_empty() {
            let (typed, example) = (text::excerpt(typed), game.rules().centre());
            self.refusal = Some(format!("\"{typed}\" is not a square such as {example}"));
        }
        None
    }

    /// Draws the prompt or the refusal, or `otherwise` in their place.
    pub(super) fn render_remark(
        &self,
        otherwise: Line,
        layout: &GameLayout,
        buf: &mut Buffer,
        theme: Theme,
        hotspots: &mut Hotspots,
    ) {
        match (&self.typed, &self.refusal) {
            (Some(field), _) => {
                let area = layout.remark_under_status();
                let [prompt, input] = Layout::horizontal([Length(8), Length(6)])
                    .flex(Flex::Center)
                    .areas(Rect { height: 1, ..area }.intersection(area));
                "Square:".render(prompt, buf);
                hotspots.caret = Some(field.render_focused("", input, buf));
            }
            (None, Some(refusal)) => {
                layout.render_remark(Line::styled(refusal, theme.failure()), buf)
            }
            (None, None) => layout.render_remark(otherwise, buf),
        }
    }
}
