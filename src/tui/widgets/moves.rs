//! The moves of a game in numbered pairs, as many pairs to a row as fit.

use ratatui::layout::Constraint::Length;
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::{EDGES, cells, footnote, frame, panel, scrollbar};
use crate::game::{Game, Mark, move_number};
use crate::record::O_FIRST;
use crate::tui::keys::Action;
use crate::tui::style::{self, Theme};

/// How far the list has been scrolled away from the move that is shown.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scroll {
    /// The first row in view.
    offset: usize,
    /// How many moves were shown. With another number the list goes back to the shown move.
    shown: usize,
    /// The user has moved it since then.
    is_chosen: bool,
    /// The rows that were last in view, and those that were not.
    page: usize,
    hidden: usize,
}

impl Scroll {
    /// Scrolls if `action` is a way to.
    pub(crate) fn act(&mut self, action: Action) {
        let rows = match action {
            Action::Scroll(rows) => isize::from(rows),
            Action::Page(pages) => isize::from(pages) * self.page as isize,
            _ => return,
        };
        (self.offset, self.is_chosen) =
            (self.offset.saturating_add_signed(rows).min(self.hidden), true);
    }
}

pub(crate) struct Moves<'a> {
    pub game: &'a Game,
    /// How many moves are on the board. The last of them stands out, and is kept in view.
    pub shown: usize,
    /// What follows some of the moves, by ply.
    pub signs: Vec<(usize, &'static str)>,
    /// Words for the bottom edge, such as what those mean.
    pub key: &'a str,
    /// The ply at which these moves leave the game that was played, if they are a variation.
    pub fork: Option<usize>,
    pub theme: Theme,
}

impl Moves<'_> {
    pub(crate) fn height(&self, width: u16) -> u16 {
        cells(self.row_count(frame().inner(Rect::new(0, 0, width, 1))).max(1)) + EDGES
    }

    /// Where each ply in view is.
    pub(crate) fn plies(&self, area: Rect, scroll: Scroll) -> Vec<(Rect, usize)> {
        let inside = frame().inner(area);
        let layout = Layout::horizontal(self.widths(inside));
        let in_row = |row: Rect| {
            let cells = row.layout_vec(&layout).into_iter().enumerate();
            cells.filter_map(|(column, cell)| (column % 3 > 0).then_some(cell))
        };
        let first = 2 * scroll.offset * self.pairs_in_a_row(inside);
        inside.rows().flat_map(in_row).zip(first..self.game.moves().len()).collect()
    }

    /// The columns of one pair, each with the gap after it.
    fn pair_widths(&self) -> [u16; 3] {
        let digits = |number: usize| cells(number.to_string().len());
        let sign = self.signs.iter().map(|(_, sign)| cells(sign.len())).max().unwrap_or(0);
        let square = 1 + digits(self.game.rules().size().into()) + sign + 1;
        [digits(self.game.moves().len().div_ceil(2)) + 2, square, square + 1]
    }

    fn pairs_in_a_row(&self, inside: Rect) -> usize {
        (inside.width / self.pair_widths().iter().sum::<u16>()).max(1).into()
    }

    fn widths(&self, inside: Rect) -> Vec<Constraint> {
        self.pair_widths().map(Length).repeat(self.pairs_in_a_row(inside))
    }

    fn row_count(&self, inside: Rect) -> usize {
        self.game.moves().len().div_ceil(2 * self.pairs_in_a_row(inside))
    }

    /// The first row in view, with the shown move as near the middle as it can be.
    fn offset(&self, inside: Rect) -> usize {
        let row = self.shown.saturating_sub(1) / (2 * self.pairs_in_a_row(inside));
        row.saturating_sub(usize::from(inside.height) / 2)
    }

    fn pair(&self, pair: usize) -> impl Iterator<Item = Line<'static>> {
        let number = Line::styled(format!("{}. ", pair + 1), style::FAINT).right_aligned();
        let moves = self.game.moves().iter().enumerate().skip(2 * pair).take(2);
        [number].into_iter().chain(moves.map(|(ply, square)| {
            let sign = self.signs.iter().find(|&&(at, _)| at == ply).map_or("", |&(_, sign)| sign);
            let emphasis = if ply + 1 == self.shown { style::HEADING } else { style::PLAIN };
            let style = self.theme.mark(self.game.mover(ply)).patch(emphasis);
            let style =
                if self.fork.is_some_and(|fork| ply >= fork) { style.italic() } else { style };
            Span::styled(format!("{square}{sign}"), style).into()
        }))
    }
}

impl StatefulWidget for &Moves<'_> {
    type State = Scroll;

    fn render(self, area: Rect, buf: &mut Buffer, scroll: &mut Scroll) {
        let inside = frame().inner(area);
        let page = usize::from(inside.height);
        let hidden = self.row_count(inside).saturating_sub(page);
        let is_chosen = scroll.is_chosen && scroll.shown == self.shown;
        let offset = if is_chosen { scroll.offset } else { self.offset(inside) }.min(hidden);
        *scroll = Scroll { offset, shown: self.shown, is_chosen, page, hidden };

        let from = self
            .fork
            .and_then(|ply| Some(format!("{}. {}", move_number(ply), self.game.moves().get(ply)?)));
        let block = panel(&match (from, self.game.starter()) {
            (Some(from), _) => format!("Variation from {from}"),
            (None, Mark::X) => "Moves".to_owned(),
            (None, Mark::O) => format!("Moves, {O_FIRST}"),
        });
        if self.key.is_empty() { block } else { block.title_bottom(footnote(self.key)) }
            .render(area, buf);
        if self.game.moves().is_empty() {
            return Span::styled("None yet", style::FAINT).render(inside, buf);
        }
        let pairs: Vec<_> = (0..self.game.moves().len().div_ceil(2)).collect();
        let rows = pairs.chunks(self.pairs_in_a_row(inside)).skip(offset);
        let rows = rows.map(|pairs| Row::from_iter(pairs.iter().flat_map(|&pair| self.pair(pair))));
        let table = Table::new(rows.take(inside.height.into()), self.widths(inside));
        Widget::render(table.column_spacing(0), inside, buf);
        scrollbar(self.row_count(inside), offset, area.inner(Margin::new(0, 1)), buf);
    }
}
