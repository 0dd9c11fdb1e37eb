//! The board of every screen that has one to look at or to play on, and the room that it leaves.

use ratatui::layout::Constraint::Length;
use ratatui::prelude::*;

use super::Hotspots;
use super::game_layout::GameLayout;
use super::picker::has_digits;
use crate::game::{Game, Square};
use crate::tui::keys::Action;
use crate::tui::style::{self, Theme};
use crate::tui::widgets::{Board, Label, Overlay};
use crate::tui::words;

pub(super) struct BoardPane<'a> {
    pub game: &'a Game,
    /// There is one while a square can be chosen.
    pub cursor: Option<Square>,
    pub overlay: Overlay,
    pub theme: Theme,
}

impl BoardPane<'_> {
    /// Draws the board, on which `click` says what a click on each square does.
    pub(super) fn render(
        self,
        area: Rect,
        buf: &mut Buffer,
        hotspots: &mut Hotspots,
        click: impl Fn(Square) -> Option<Action>,
    ) -> GameLayout {
        let Self { game, cursor, mut overlay, theme } = self;
        if cursor.is_some() && has_digits(game) {
            let digits = game.rules().squares().zip('1'..='9');
            let digits = digits.map(|(square, digit)| Label::letter(square, digit, style::FAINT));
            overlay.labels.splice(..0, digits);
        }
        let layout = GameLayout::new(area, game.rules(), theme.ascii);
        let board = Board { game, scale: layout.scale, cursor, overlay, theme };
        board.render(layout.board, buf);
        let in_focus = cursor.or(game.moves().last().copied()).unwrap_or(game.rules().centre());
        for (cell, square) in board.squares(layout.board) {
            // The first click of a double click fills the square. The second then finds another action
            // there, and so is ignored, where it would have been refused.
            let action = match click(square) {
                Some(Action::Place(_)) if game.mark_at(square).is_some() => {
                    Some(Action::Refuse(square))
                }
                action => action,
            };
            hotspots.add(cell, action);
            if square == in_focus {
                hotspots.focus = Some(cell.centered(Length(1), Length(1)));
            }
        }
        hotspots.readout = words::readout(game, cursor);
        layout
    }
}
