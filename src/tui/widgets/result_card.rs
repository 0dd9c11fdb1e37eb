//! How a game ended, in the winner's colour, and the question that follows.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::{EDGES, frame, prose, prose_height};
use crate::game::{Game, Mark, Outcome};
use crate::scores::Players;
use crate::text;
use crate::tui::keys::Action;
use crate::tui::style::{self, Theme};

const QUESTION: &str = "Play again? (y/n)";
const NO: &str = "n)";
/// A narrow card has it in two lines, and no detail.
const DRAW: [&str; 2] = ["The game has ended", "in a draw"];

pub(crate) struct ResultCard<'a> {
    pub game: &'a Game,
    pub players: &'a Players,
    pub offer: Option<&'a str>,
    pub theme: Theme,
}

impl ResultCard<'_> {
    pub(crate) fn height(&self, width: u16) -> u16 {
        let inside = frame().inner(Rect::new(0, 0, width, 1)).width;
        prose_height(&self.text(inside), inside) + EDGES
    }

    /// The result and the question alone, for a window with no room for the card.
    pub(crate) fn brief(&self, width: u16) -> Paragraph<'_> {
        Paragraph::new(vec![self.headline(width), QUESTION.into()]).centered()
    }

    /// The rows of the headline and of the question, in a card that fills `area`.
    pub(crate) fn rows(area: Rect) -> Option<(Rect, Rect)> {
        let mut rows = frame().inner(area).rows();
        rows.next().zip(rows.next_back())
    }

    /// What a click on the question in `row` does. Its `n` means no.
    pub(crate) fn clicks(row: Rect) -> [(Rect, Action); 2] {
        let width = text::width(QUESTION);
        let x = row.x + (row.width / 2).saturating_sub(width / 2);
        let question = Rect { x, width, ..row };
        let no = Rect { x: question.right() - text::width(NO), width: text::width(NO), ..row };
        [(question, Action::Again), (no, Action::Back)]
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
            _ => DRAW.join(" "),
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
        if self.game.outcome() == Some(Outcome::Draw) && text::width(&DRAW.join(" ")) > width {
            lines = DRAW.map(|half| Line::styled(half, style::STRONG)).into();
        }
        lines.extend(self.offer.map(|offer| Line::styled(offer, self.theme.good().bold())));
        lines.push(QUESTION.into());
        prose(lines).centered()
    }
}

impl Widget for &ResultCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let block = frame().border_style(self.style());
        self.text(block.inner(area).width).block(block).render(area, buf);
    }
}
