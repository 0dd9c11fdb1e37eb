//! The series so far: each player's wins and the draws, with a pointer at whoever is to move.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::{EDGES, cells, fill_width, frame, panel};
use crate::computer::Level;
use crate::game::{Game, Mark, Series};
use crate::scores::Players;
use crate::session;
use crate::tui::style::{self, Theme};

pub(crate) struct TallyPanel<'a> {
    pub game: &'a Game,
    pub players: &'a Players,
    pub computer: Option<Level>,
    /// Practice has none, and nothing to count.
    pub series: Option<&'a Series>,
    pub theme: Theme,
}

impl TallyPanel<'_> {
    pub(crate) const HEIGHT: u16 = 3 + EDGES;
}

impl Widget for &TallyPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let &TallyPanel { game, players, computer, series, theme } = self;
        let (title, last_row, counts) = match series {
            Some(series) => {
                let tally = series.tally();
                let counts =
                    [tally.wins.x, tally.wins.o, tally.draws].map(|count| count.to_string());
                (format!("Game {}", series.game_number()), "draws", counts)
            }
            None => ("Practice".to_owned(), "not scored", Default::default()),
        };
        let digits = counts.iter().map(|count| cells(count.len())).max().unwrap_or(0);
        let widths = [Length(4), Fill(1), Length(digits)];
        let name_width = fill_width(&widths, frame().inner(area).width);
        let [x, o, draws] = counts.map(|count| Line::from(count).right_aligned());
        let player = |mark, wins| {
            let pointer = if game.outcome().is_none() && game.turn() == mark { '▶' } else { ' ' };
            let lead = Line::styled(format!("{pointer} {mark} "), theme.player(Some(mark)));
            let name = theme.clip(&session::title(players.get(mark), mark, computer), name_width);
            Row::new([lead, name.into(), wins])
        };
        let draws = Row::new(["".into(), last_row.into(), draws]).style(style::FAINT);
        let table = Table::new([player(Mark::X, x), player(Mark::O, o), draws], widths);
        Widget::render(table.block(panel(&title)), area, buf);
    }
}
