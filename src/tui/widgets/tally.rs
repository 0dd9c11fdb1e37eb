//! The series so far: each player's wins and the draws, with a pointer at whoever is to move.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::{EDGES, cells, fill_width, frame, panel};
use crate::game::Mark;
use crate::session::Session;
use crate::tui::style::{self, Theme};

pub(crate) struct TallyPanel<'a> {
    pub session: &'a Session,
    /// Then there is nothing to count.
    pub is_practice: bool,
    pub theme: Theme,
}

impl TallyPanel<'_> {
    pub(crate) const HEIGHT: u16 = 3 + EDGES;
}

impl Widget for &TallyPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (session, game) = (self.session, self.session.game());
        let tally = session.series.tally();
        let number = |count: u32| {
            Line::from(if self.is_practice { String::new() } else { count.to_string() })
                .right_aligned()
        };
        let digits = cells(tally.draws.max(tally.wins.x).max(tally.wins.o).to_string().len());
        let widths = [Length(4), Fill(1), Length(digits)];
        let name_width = fill_width(&widths, frame().inner(area).width);
        let player = |mark| {
            let pointer = if game.outcome().is_none() && game.turn() == mark { '▶' } else { ' ' };
            let lead = Line::styled(format!("{pointer} {mark} "), self.theme.player(Some(mark)));
            Row::new([
                lead,
                self.theme.clip(&session.title(mark), name_width).into(),
                number(*tally.wins.get(mark)),
            ])
        };
        let draws = Row::new([
            "".into(),
            if self.is_practice { "not scored" } else { "draws" }.into(),
            number(tally.draws),
        ])
        .style(style::FAINT);
        let table = Table::new([player(Mark::X), player(Mark::O), draws], widths);
        let title = if self.is_practice {
            "Practice".to_owned()
        } else {
            format!("Game {}", session.series.game_number())
        };
        Widget::render(table.block(panel(&title)), area, buf);
    }
}
