//! The sizes at which a board can be drawn, and where its squares are at each.
//!
//! The marks come from `assets/`, smallest first. Each block there has the cell of an X and that of an
//! O between `|`. A cell's outer columns are blank, for the cursor. Where no grid fits there are dots.

use std::sync::LazyLock;

use ratatui::layout::{Rect, Size};

use super::cells;
use crate::game::{ByMark, Mark, Rules, Square};
use crate::text;

/// The columns for the row numbers and the gap after them.
pub(super) const GUTTER: u16 = 3;

static BLOCKS: LazyLock<Vec<Scale>> =
    LazyLock::new(|| parse(include_str!("../../../assets/marks.txt")));
static STROKES: LazyLock<Vec<Scale>> =
    LazyLock::new(|| parse(include_str!("../../../assets/marks-ascii.txt")));
static DOTS: Scale =
    Scale { has_grid: false, cell: Size::new(3, 1), art: ByMark { x: vec![], o: vec![] } };

pub(crate) struct Scale {
    pub has_grid: bool,
    pub cell: Size,
    /// No rows where the mark is its letter.
    pub(super) art: ByMark<Vec<&'static str>>,
}

impl Scale {
    pub(crate) fn smallest() -> &'static Self {
        &DOTS
    }

    pub(crate) fn largest_within(room: Size, rules: Rules, ascii: bool) -> &'static Self {
        let fits = |scale: &&Self| {
            let size = scale.size(rules);
            size.width <= room.width && size.height <= room.height
        };
        (if ascii { &STROKES } else { &BLOCKS }).iter().rfind(fits).unwrap_or(&DOTS)
    }

    /// The size of a board with its edge and its coordinates.
    pub(crate) fn size(&self, rules: Rules) -> Size {
        let (steps, pitch) = (u16::from(rules.size()) - 1, self.pitch());
        Size::new(
            GUTTER + steps * pitch.width + self.cell.width + 2,
            steps * pitch.height + self.cell.height + 2,
        )
    }

    /// Whether a cell has blank rows above and below its mark.
    pub(super) fn has_margin(&self) -> bool {
        self.cell.height >= 5
    }

    /// From one square to the next. Without a grid, neighbours share a blank column.
    pub(super) fn pitch(&self) -> Size {
        let Size { width, height } = self.cell;
        if self.has_grid { Size::new(width + 1, height + 1) } else { Size::new(width - 1, height) }
    }

    /// Where `square` is within the board's `edge`.
    pub(super) fn cell(&self, edge: Rect, square: Square) -> Rect {
        let x = edge.x + 1 + u16::from(square.column()) * self.pitch().width;
        let y = edge.y + 1 + u16::from(square.row()) * self.pitch().height;
        Rect::new(x, y, self.cell.width, self.cell.height)
    }
}

fn parse(asset: &'static str) -> Vec<Scale> {
    let scale = |block: &'static str| {
        let rows = |mark: Mark| {
            let picture = |line: &'static str| line.split('|').nth(mark as usize + 1);
            block.lines().filter_map(picture).collect::<Vec<_>>()
        };
        let art = ByMark::from_fn(rows);
        let cell = Size::new(art.x.first().map_or(0, |row| text::width(row)), cells(art.x.len()));
        Scale { has_grid: true, cell, art }
    };
    asset.split("\n\n").map(scale).collect()
}
