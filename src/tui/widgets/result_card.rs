//! How a game ended, in the winner's colour, and the question that follows.

use ratatui::prelude::*;
use ratatui::widgets::{Padding, Paragraph};

use super::{EDGES, frame, prose, prose_height};
use crate::game::{Game, Outcome};
use crate::scores::Players;
use crate::text;
use crate::tui::style::{self, Theme};

pub(crate) struct ResultCard<'a> {
    pub game: &'a Game,
    pub players: &'a Players,
    pub question: &'a str,
    pub theme: Theme,
}

impl ResultCard<'_> {
    pub(crate) fn height(&self, width: u16) -> u16 {
        prose_height(&self.text(), width.saturating_sub(EDGES)) + EDGES
    }

    /// The result and the question alone, for a window with no room for the card.
    pub(crate) fn brief(&self) -> Paragraph<'_> {
        Paragraph::new(vec![self.headline(), self.question.into()]).centered()
    }

    fn style(&self) -> Style {
        match self.game.outcome() {
            Some(Outcome::Win(mark)) => self.theme.mark(mark),
            _ => style::PLAIN,
        }
    }

    fn headline(&self) -> Line<'static> {
        let words = match self.game.outcome() {
            Some(Outcome::Win(mark)) => format!("{} wins!", self.players.get(mark)),
            _ => "The game has ended in a draw".to_owned(),
        };
        Line::styled(words, self.style().bold())
    }

    fn text(&self) -> Paragraph<'_> {
        let moves = text::count(self.game.moves().len().div_ceil(2), "move");
        let squares = self.game.winning_squares();
        let detail = match squares.as_slice() {
            // Squares that are on no one line have no two ends.
            &[first, .., last] if squares.len() == usize::from(self.game.rules().win()) => {
                format!("{first} to {last}, in {moves}")
            }
            [] => format!("after {moves}"),
            _ => format!("in {moves}"),
        };
        let detail = Line::styled(detail, style::FAINT);
        prose(vec![self.headline(), detail, Line::default(), self.question.into()]).centered()
    }
}

impl Widget for &ResultCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.text()
            .block(frame().padding(Padding::ZERO).border_style(self.style()))
            .render(area, buf);
    }
}
