//! A centred row of buttons, which takes more rows where one is too narrow.

use std::slice::Chunks;

use ratatui::layout::Constraint::Length;
use ratatui::layout::Flex;
use ratatui::prelude::*;

use super::cells;
use crate::text;
use crate::tui::style;

const GAP: u16 = 2;

pub(crate) struct Buttons<'a> {
    pub labels: Vec<&'a str>,
    pub selected: Option<usize>,
}

impl Buttons<'_> {
    pub(crate) fn height(&self, width: u16) -> u16 {
        cells(self.rows(width).len())
    }

    /// As few as fit in `width`, with the buttons shared evenly among them.
    fn rows(&self, width: u16) -> Chunks<'_, &str> {
        let fits = |row: &[&str]| {
            row.iter().map(|label| button_width(label) + GAP).sum::<u16>() <= width + GAP
        };
        let count = self.labels.len();
        let mut lengths = (1..=count).map(|rows| count.div_ceil(rows));
        self.labels
            .chunks(lengths.find(|&length| self.labels.chunks(length).all(fits)).unwrap_or(1))
    }

    pub(crate) fn selected_area(&self, area: Rect) -> Option<Rect> {
        self.areas(area).get(self.selected?).copied()
    }

    /// Where each button is, in order.
    pub(crate) fn areas(&self, area: Rect) -> Vec<Rect> {
        let row = |(labels, row): (&[&str], Rect)| {
            let widths = labels.iter().map(|label| Length(button_width(label)));
            row.layout_vec(&Layout::horizontal(widths).spacing(GAP).flex(Flex::Center))
        };
        self.rows(area.width).zip(area.rows()).flat_map(row).collect()
    }
}

impl Widget for &Buttons<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (place, (label, area)) in self.labels.iter().zip(self.areas(area)).enumerate() {
            let style = if self.selected == Some(place) { style::SELECTED } else { style::PLAIN };
            Span::styled(format!("[ {label} ]"), style).render(area, buf);
        }
    }
}

fn button_width(label: &str) -> u16 {
    text::width(label) + 4
}
