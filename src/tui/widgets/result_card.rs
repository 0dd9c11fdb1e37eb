//! How a game ended, in the winner's colour, and the question that follows.

use ratatui::prelude::*;
use ratatui::widgets::{Padding, Paragraph};

use super::{EDGES, frame, prose, prose_height};
use crate::game::{Game, Mark, Outcome};
use crate::scores::Players;
use crate::text;
use crate::tui::style::{self, Theme};

const QUESTION: &str = "Play again? (y/n)";

pub(crate) struct ResultCard<'a> {
    pub game: &'a Game,
    pub players: &'a Players,
    /// The question is the first of the choices after a game.
    pub is_question_selected: bool,
    pub offer: Option<&'a str>,
    pub theme: Theme,
}

impl ResultCard<'_> {
    pub(crate) fn height(&self, width: u16) -> u16 {
        let inside = width.saturating_sub(EDGES);
        prose_height(&self.text(inside), inside) + EDGES
    }

    /// The result and the question alone, for a window with no room for the card.
    pub(crate) fn brief(&self, width: u16) -> Paragraph<'_> {
        Paragraph::new(vec![self.headline(width), self.question()]).centered()
    }

    /// The rows of the headline and of the question, in a card that fills `area`.
    pub(crate) fn rows(area: Rect) -> Option<(Rect, Rect)> {
        let mut rows = frame().padding(Padding::ZERO).inner(area).rows();
        rows.next().zip(rows.next_back())
    }

    fn question(&self) -> Line<'static> {
        let style = if self.is_question_selected { style::SELECTED } else { style::PLAIN };
        Span::styled(QUESTION, style).into()
    }

    fn style(&self) -> Style {
        match self.game.outcome() {
            Some(Outcome::Win(mark)) => self.theme.mark(mark),
            _ => style::PLAIN,
        }
    }

    /// A player's name and then `words`, in one line of this `width`.
    fn name_and(&self, mark: Mark, words: &str, width: u16) -> String {
        let room = width.saturating_sub(text::width(words));
        self.theme.clip(self.players.get(mark).as_str(), room) + words
    }

    fn headline(&self, width: u16) -> Line<'static> {
        let words = match self.game.outcome() {
            Some(Outcome::Win(mark)) => self.name_and(mark, " wins!", width),
            _ => "The game has ended in a draw".to_owned(),
        };
        Line::styled(words, self.style().bold())
    }

    fn text(&self, width: u16) -> Paragraph<'_> {
        let moves = text::count(self.game.moves().len().div_ceil(2), "move");
        let squares = self.game.winning_squares();
        let detail = match (self.game.resigned(), squares.as_slice()) {
            (Some(mark), _) => self.name_and(mark, " resigned", width),
            // A move that completes several lines at once has no two ends to name.
            (_, &[first, .., last]) if squares.len() == usize::from(self.game.rules().win()) => {
                format!("{first} to {last}, in {moves}")
            }
            (_, []) if self.game.empty_squares().next().is_none() => "the board is full".to_owned(),
            (_, []) => "no line was left".to_owned(),
            _ => format!("in {moves}"),
        };
        let detail = Line::styled(detail, style::FAINT);
        let mut lines = vec![self.headline(width), detail];
        lines.extend(self.offer.map(|offer| Line::styled(offer, self.theme.good().bold())));
        lines.push(self.question());
        prose(lines).centered()
    }
}

impl Widget for &ResultCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let block = frame().padding(Padding::ZERO).border_style(self.style());
        self.text(block.inner(area).width).block(block).render(area, buf);
    }
}
