//! A small diagram of each shape that the game has a word for.

use ratatui::prelude::*;

use super::style::{self, Theme};
use crate::computer::coach::Shape;
use crate::game::Mark;

/// Each with the line length that it is drawn for. `!` is a square that is threatened.
pub(super) const DIAGRAMS: [(Shape, u8, &str); 8] = [
    (Shape::Four, 3, "X X !\n. O .\n. . ."),
    (Shape::TwoFours, 3, "X ! X\n! O .\nX . O"),
    (Shape::OpenTwo, 5, ". . X X . ."),
    (Shape::OpenThree, 5, ". ! X X X ! ."),
    (Shape::Four, 5, "O X X X X !"),
    (Shape::OpenFour, 5, "! X X X X !"),
    (Shape::TwoThrees, 5, ". ! . . .\n! X X X !\n. X . . .\n. X . . .\n. ! . . ."),
    (Shape::FourThree, 5, ". . . . ! .\nO X X X X !\n. . . . X .\n. . . . X .\n. . . . ! ."),
];

pub(super) fn draw(diagram: &str, theme: Theme) -> Vec<Line<'static>> {
    let sign = |sign: char| match sign {
        'X' => Span::styled("X", theme.player(Some(Mark::X))),
        'O' => Span::styled("O", theme.player(Some(Mark::O))),
        '!' => Span::styled("!", theme.threat()),
        '.' => Span::styled("·", style::FAINT),
        _ => " ".into(),
    };
    diagram.lines().map(|row| Line::from_iter(row.chars().map(sign))).collect()
}
