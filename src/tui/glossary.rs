//! A small diagram of each shape that the game has a word for.

use ratatui::prelude::*;

use super::style::{self, Theme};
use crate::coach::Shape;
use crate::game::Mark;

// In each, `!` is a square that is threatened.
pub(super) const TWO_IN_A_ROW: &str = "X X !\n. O .\n. . .";
pub(super) const FORK: &str = "X ! X\n! O .\nX . O";
pub(super) const OPEN_FOUR: &str = "! X X X X !";
pub(super) const TWO_THREES: &str = ". ! . . .\n! X X X !\n. X . . .\n. X . . .\n. ! . . .";
pub(super) const FOUR_THREE: &str =
    ". . . . ! .\nO X X X X !\n. . . . X .\n. . . . X .\n. . . . ! .";

/// Each with the line length that it is drawn for.
pub(super) const DIAGRAMS: [(Shape, u8, &str); 8] = [
    (Shape::Four, 3, TWO_IN_A_ROW),
    (Shape::TwoFours, 3, FORK),
    (Shape::OpenTwo, 5, ". . X X . ."),
    (Shape::OpenThree, 5, ". ! X X X ! ."),
    (Shape::Four, 5, "O X X X X !"),
    (Shape::OpenFour, 5, OPEN_FOUR),
    (Shape::TwoThrees, 5, TWO_THREES),
    (Shape::FourThree, 5, FOUR_THREE),
];

/// Digits are moves to come, X's first.
pub(super) fn draw(diagram: &str, theme: Theme) -> Vec<Line<'static>> {
    let sign = |sign: char| match sign {
        'X' => Span::styled("X", theme.player(Some(Mark::X))),
        'O' => Span::styled("O", theme.player(Some(Mark::O))),
        '1' | '3' | '5' => Span::styled(sign.to_string(), theme.mark(Mark::X)),
        '2' | '4' => Span::styled(sign.to_string(), theme.mark(Mark::O)),
        '!' => Span::styled("!", theme.threat()),
        '.' => Span::styled("·", style::FAINT),
        _ => " ".into(),
    };
    diagram.lines().map(|row| Line::from_iter(row.chars().map(sign))).collect()
}
