//! The best moves, as a hint or on the study board, each with its chances, its reason and its line.

use ratatui::prelude::*;

use super::{EDGES, Label, footnote, frame, panel};
use crate::coach::{Advice, Outlook};
use crate::game::Square;
use crate::tui::style::{self, Theme};

const ROWS_EACH: u16 = 3;
const INDENT: &str = "  ";

pub(crate) struct BestMoves<'a> {
    pub outlook: &'a Outlook,
    pub theme: Theme,
}

impl BestMoves<'_> {
    /// They mark the moves on the board too. Digits would be taken for the keys of 3×3.
    const LETTERS: [char; 3] = ['A', 'B', 'C'];
    pub(crate) const HEIGHT: u16 = Self::LETTERS.len() as u16 * ROWS_EACH + EDGES;

    /// For the board.
    pub(crate) fn labels(&self) -> impl Iterator<Item = Label> {
        let moves = self.outlook.moves().iter().zip(Self::LETTERS);
        moves.map(|(advice, letter)| Label::letter(advice.square, letter, self.theme.good().bold()))
    }

    /// Where each move's rows are.
    pub(crate) fn squares(&self, area: Rect) -> impl Iterator<Item = (Rect, Square)> {
        let inside = frame().inner(area);
        let firsts = inside.rows().step_by(ROWS_EACH.into());
        let areas = firsts.map(move |row| Rect { height: ROWS_EACH, ..row }.intersection(inside));
        areas.zip(self.outlook.moves().iter().map(|advice| advice.square))
    }

    /// As many whole squares of the line as fit.
    fn line(advice: &Advice, width: u16) -> String {
        let mut words = INDENT.to_owned();
        for square in advice.line.iter().map(|square| format!("{square} ")) {
            if words.len() + square.len() > usize::from(width) + 1 {
                break;
            }
            words += &square;
        }
        words
    }
}

impl Widget for &BestMoves<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let block = panel(&format!("Best for {}", self.outlook.mover()));
        let block =
            if self.outlook.is_done() { block } else { block.title_bottom(footnote("thinking")) };
        let inside = block.inner(area);
        block.render(area, buf);
        let rows = |(advice, letter): (&Advice, char)| {
            let head = Line::from_iter([
                Span::styled(format!("{letter} "), self.theme.good().bold()),
                Span::styled(
                    format!("{:4}", advice.square),
                    self.theme.player(Some(self.outlook.mover())),
                ),
                Span::styled(advice.prospects(), style::STRONG),
            ]);
            let reason =
                self.theme.clip(&format!("{INDENT}{}", advice.caption.deed()), inside.width);
            [head, reason.into(), Line::styled(BestMoves::line(advice, inside.width), style::FAINT)]
        };
        Text::from_iter(self.outlook.moves().iter().zip(BestMoves::LETTERS).flat_map(rows))
            .render(inside, buf);
    }
}
