//! Draws a board: grid, coordinates, marks, and a shape each for cursor, last move and winning line.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::board_layout::BoardLayout;
use super::{Canvas, Theme, style};
use crate::computer::Verdict;
use crate::game::{Game, Square};

/// What an empty square says: the word where it fits, or else the letter.
#[derive(Clone, Debug)]
pub(crate) struct Label {
    pub word: String,
    pub letter: char,
    pub style: Style,
}

impl Label {
    pub(crate) fn digit(digit: char) -> Self {
        Self { word: digit.into(), letter: digit, style: style::FAINT }
    }

    pub(crate) fn verdict(verdict: Verdict, theme: Theme) -> Self {
        let (letter, style) = match verdict {
            Verdict::Win => ('W', theme.good().patch(style::STRONG)),
            Verdict::Draw => ('D', style::STRONG),
            Verdict::Loss => ('L', style::FAINT),
        };
        Self { word: verdict.to_string(), letter, style }
    }

    pub(crate) fn suggestion(theme: Theme) -> Self {
        Self { word: "try".to_owned(), letter: '?', style: theme.good().patch(style::SELECTED) }
    }
}

pub(crate) struct Board<'a> {
    pub game: &'a Game,
    pub cursor: Option<Square>,
    /// Those on filled squares are not shown.
    pub labels: Vec<(Square, Label)>,
}

impl Board<'_> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, layout: &BoardLayout) {
        self.draw_grid(canvas, layout);
        self.draw_coordinates(canvas, layout);
        for (square, label) in
            self.labels.iter().filter(|(square, _)| self.game.mark_at(*square).is_none())
        {
            let cell = layout.cell(*square);
            let words =
                if layout.scale.has_block_art() { label.word.clone() } else { label.letter.into() };
            canvas.centre(cell, Span::styled(words, Style::reset().patch(label.style)));
        }
        self.draw_marks(canvas, layout);

        let winning = self.game.winning_squares();
        if let (Some(&last), []) = (self.game.moves().last(), winning.as_slice()) {
            draw_last_move(canvas, layout.cell(last));
        }
        for square in winning {
            draw_winning(canvas, layout.cell(square));
        }
        if let Some(cursor) = self.cursor {
            draw_cursor(canvas, layout.cell(cursor), canvas.theme.player(Some(self.game.turn())));
        }
    }

    fn draw_grid(&self, canvas: &mut Canvas, layout: &BoardLayout) {
        let grid = layout.grid();
        if !layout.scale.has_grid() {
            for cell in self.game.empty_squares().map(|square| layout.cell(square)) {
                canvas.dot(cell.x + 1, cell.y, '·', style::FAINT);
            }
            return;
        }
        // Each square draws the lines to its right and below it, where those are inside the grid.
        for cell in self.game.rules().squares().map(|square| layout.cell(square)) {
            let side = (cell.top()..cell.bottom()).map(|y| (cell.right(), y, '│'));
            let floor = (cell.left()..cell.right()).map(|x| (x, cell.bottom(), '─'));
            let lines = side.chain(floor).chain([(cell.right(), cell.bottom(), '┼')]);
            for (x, y, line) in lines.filter(|&(x, y, _)| grid.contains((x, y).into())) {
                canvas.dot(x, y, line, style::FAINT);
            }
        }
    }

    /// On a large board the cursor's own stand out, since they are far from it.
    fn draw_coordinates(&self, canvas: &mut Canvas, layout: &BoardLayout) {
        let pointed = self.cursor.filter(|_| !layout.scale.has_block_art());
        let style = |is_pointed| if is_pointed { style::SELECTED } else { style::PLAIN };
        for square in self.game.rules().squares().filter(|square| square.row() == square.column()) {
            let in_column = pointed.is_some_and(|cursor| cursor.column() == square.column());
            let in_row = pointed.is_some_and(|cursor| cursor.row() == square.row());
            canvas.centre(
                layout.letter(square),
                Span::styled(square.column_letter().to_string(), style(in_column)),
            );
            canvas.centre(
                layout.number(square),
                Span::styled(format!("{:2}", square.row_number()), style(in_row)),
            );
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, layout: &BoardLayout) {
        for (ply, &square) in self.game.moves().iter().enumerate() {
            let (mark, cell) = (self.game.mover(ply), layout.cell(square));
            let style = if cell.height == 1 {
                canvas.theme.player(Some(mark))
            } else {
                canvas.theme.mark(mark)
            };
            for (y, row) in (cell.y..).zip(layout.scale.art.rows.get(mark)) {
                for (x, symbol) in (cell.x..).zip(row.chars()).filter(|&(_, symbol)| symbol != ' ')
                {
                    canvas.dot(x, y, symbol, style);
                }
            }
        }
    }
}

/// Round brackets. In a small cell the cursor may hide them, so there the mark is underlined too.
fn draw_last_move(canvas: &mut Canvas, cell: Rect) {
    if cell.height == 1 {
        canvas.restyle(cell.inner(Margin::new(1, 0)), style::FIELD);
    }
    flank(canvas, cell, cell.y + cell.height / 2, ['(', ')'], style::PLAIN);
}

/// A filled cell between stars.
fn draw_winning(canvas: &mut Canvas, cell: Rect) {
    let inset = if has_margin(cell) { cell.inner(Margin::new(1, 0)) } else { cell };
    flank(canvas, inset, cell.y + cell.height / 2, ['*', '*'], style::PLAIN);
    canvas.restyle(cell, canvas.theme.good().patch(style::SELECTED));
}

/// Square brackets, which grow into four corners.
fn draw_cursor(canvas: &mut Canvas, cell: Rect, style: Style) {
    if cell.height == 1 {
        return flank(canvas, cell, cell.y, ['[', ']'], style);
    }
    for (y, corners) in [(cell.top(), ['┏', '┓']), (cell.bottom() - 1, ['┗', '┛'])] {
        flank(canvas, cell, y, corners, style);
        if has_margin(cell) {
            flank(canvas, cell.inner(Margin::new(1, 0)), y, ['━', '━'], style);
        }
    }
}

/// Only the larger art leaves two columns blank at each side, and a row above and below.
fn has_margin(cell: Rect) -> bool {
    cell.height >= 5
}

fn flank(canvas: &mut Canvas, cell: Rect, y: u16, [left, right]: [char; 2], style: Style) {
    canvas.dot(cell.left(), y, left, style);
    canvas.dot(cell.right() - 1, y, right, style);
}
