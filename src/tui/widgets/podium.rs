//! The three with the most wins, on steps. Those with equal wins stand equally high.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::{Block, Paragraph};

use super::{cells, frame};
use crate::scores::{Row, Table};
use crate::text;
use crate::tui::style::{self, Theme};

const LEAST_HEIGHT: u16 = 6;
const MOST_HEIGHT: u16 = 18;
/// From this height on, a leader has a crown.
const CROWNED_HEIGHT: u16 = 11;
const CROWN: [&str; 3] = ["", "█▄ ▄█▄ ▄█", "█████████"];
const STEP_WIDTH: u16 = 20;
/// A lower step would have no room for its wins.
const LEAST_STEP: u16 = 3;
/// The rows of the table that stand on the steps, from left to right.
const ORDER: [usize; 3] = [1, 0, 2];

pub(crate) struct Podium<'a> {
    pub table: &'a Table,
    pub theme: Theme,
}

impl Podium<'_> {
    /// What it takes of so many `spare` rows.
    pub(crate) fn height(&self, spare: u16) -> u16 {
        if self.table.has_wins() && spare >= LEAST_HEIGHT { spare.min(MOST_HEIGHT) } else { 0 }
    }

    /// Each step, and the row of the table that stands on it.
    pub(crate) fn steps(&self, area: Rect) -> Vec<(Rect, usize)> {
        let rows = ORDER.map(|place| Some((place, self.table.rows().get(place)?)));
        let rows =
            Vec::from_iter(rows.into_iter().flatten().filter(|_| area.height >= LEAST_HEIGHT));
        let layout = Layout::horizontal(vec![Max(STEP_WIDTH); rows.len()])
            .spacing(1)
            .horizontal_margin(1)
            .flex(Flex::Center);
        let highest = area.height.saturating_sub(1 + crown_height(area));
        let rise = highest.saturating_sub(LEAST_STEP) / 2;
        let step = |(column, (place, row)): (Rect, (usize, &Row))| {
            let height = highest - rise * cells(self.table.rank(row.wins) - 1);
            (Rect { y: column.bottom() - height, height, ..column }, place)
        };
        area.layout_vec(&layout).into_iter().zip(rows).map(step).collect()
    }
}

fn crown_height(area: Rect) -> u16 {
    if area.height >= CROWNED_HEIGHT { cells(CROWN.len()) } else { 0 }
}

impl Widget for &Podium<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (step, place) in self.steps(area) {
            let Some(row) = self.table.rows().get(place) else { continue };
            let leads = self.table.rank(row.wins) == 1;
            let (block, style) = match leads {
                true => (Block::new().style(self.theme.good().reversed()), self.theme.good()),
                false => (frame(), style::PLAIN),
            };
            let wins = Line::styled(text::count(row.wins, "win"), style::STRONG).centered();
            block.render(step, buf);
            wins.render(Rect { y: step.y + 1, height: 1, ..step }, buf);

            let above = Rect { y: area.y, height: step.y - area.y, ..step };
            let [crown, name] = Layout::vertical([Fill(1), Length(1)]).areas(above);
            Line::styled(self.theme.clip(row.name.as_str(), step.width), style.bold())
                .centered()
                .render(name, buf);
            if leads {
                Paragraph::new(Text::from_iter(CROWN)).style(style).centered().render(crown, buf);
            }
        }
    }
}
