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
/// In the narrower of these, neighbours share a blank column.
static DOTS: [Scale; 2] = [Scale::dots(2), Scale::dots(3)];

pub(crate) struct Scale {
    pub has_grid: bool,
    pub cell: Size,
    /// From one square to the next.
    pub(super) pitch: Size,
    /// No rows where the mark is its letter.
    pub(super) art: ByMark<Vec<&'static str>>,
}

impl Scale {
    const fn dots(columns: u16) -> Self {
        let (cell, pitch) = (Size::new(3, 1), Size::new(columns, 1));
        Self { has_grid: false, cell, pitch, art: ByMark { x: vec![], o: vec![] } }
    }

    pub(crate) fn smallest() -> &'static Self {
        let [narrow, _] = &DOTS;
        narrow
    }

    pub(crate) fn largest_within(room: Size, rules: Rules, ascii: bool) -> &'static Self {
        let fits = |scale: &&Self| {
            let size = scale.size(rules);
            size.width <= room.width && size.height <= room.height
        };
        let grids = if ascii { &STROKES } else { &BLOCKS };
        DOTS.iter().chain(grids.iter()).rfind(fits).unwrap_or(Self::smallest())
    }

    /// The size of a board with its edge and its coordinates.
    pub(crate) fn size(&self, rules: Rules) -> Size {
        let (steps, pitch) = (u16::from(rules.size()) - 1, self.pitch);
        Size::new(
            GUTTER + steps * pitch.width + self.cell.width + 2,
            steps * pitch.height + self.cell.height + 2,
        )
    }

    /// Whether a cell has blank rows above and below its mark.
    pub(super) fn has_margin(&self) -> bool {
        self.cell.height >= 5
    }

    /// Whether a mark is made of blocks that reach the top of its cell, and so would run out of a tile.
    pub(super) fn reaches_edge(&self) -> bool {
        self.art.x.first().is_some_and(|row| row.contains('▀'))
    }

    /// Where `square` is within the board's `edge`.
    pub(super) fn cell(&self, edge: Rect, square: Square) -> Rect {
        let x = edge.x + 1 + u16::from(square.column()) * self.pitch.width;
        let y = edge.y + 1 + u16::from(square.row()) * self.pitch.height;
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
        Scale { has_grid: true, cell, pitch: Size::new(cell.width + 1, cell.height + 1), art }
    };
    asset.split("\n\n").map(scale).collect()
}
