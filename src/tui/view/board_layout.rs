//! Where each square is on the screen, for drawing and for mouse hits alike.

use ratatui::layout::{Position, Rect, Size};

use super::art::{self, Art};
use crate::game::{Rules, Square};

/// The columns for the row numbers and the gap after them.
const NUMBERS_WIDTH: u16 = 3;
const LETTERS_HEIGHT: u16 = 1;

/// How large the squares are drawn.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    pub art: &'static Art,
    /// From one square to the next.
    pitch: Size,
}

impl Scale {
    /// One character with no grid: neighbours share the blank column between them.
    pub(crate) fn smallest() -> Self {
        Self { art: &art::LETTERS, pitch: Size::new(2, 1) }
    }

    pub(crate) fn largest_within(rules: Rules, room: Size) -> Self {
        let with_grid = |art: &'static Art| Self {
            art,
            pitch: Size::new(art.cell.width + 1, art.cell.height + 1),
        };
        let fits = |scale: &Self| {
            let size = scale.size(rules);
            size.width <= room.width && size.height <= room.height
        };
        [&*art::LETTERS]
            .into_iter()
            .chain(&*art::BLOCKS)
            .map(with_grid)
            .rfind(fits)
            .unwrap_or_else(Self::smallest)
    }

    pub(crate) fn has_grid(self) -> bool {
        self.pitch.height > self.art.cell.height
    }

    pub(crate) fn has_block_art(self) -> bool {
        self.art.cell.height > 1
    }

    /// The size of a board with its coordinates.
    pub(crate) fn size(self, rules: Rules) -> Size {
        let (steps, cell) = (u16::from(rules.size()) - 1, self.art.cell);
        Size::new(
            NUMBERS_WIDTH + steps * self.pitch.width + cell.width,
            LETTERS_HEIGHT + steps * self.pitch.height + cell.height,
        )
    }
}

pub(crate) struct BoardLayout {
    rules: Rules,
    pub scale: Scale,
    /// With the coordinates.
    area: Rect,
}

impl BoardLayout {
    /// `area` must have the size that `scale` asks for.
    pub(crate) fn new(area: Rect, rules: Rules, scale: Scale) -> Self {
        Self { rules, scale, area }
    }

    /// The squares and the lines between them.
    pub(crate) fn grid(&self) -> Rect {
        self.cell_at(0, 0).union(self.cell_at(self.rules.size() - 1, self.rules.size() - 1))
    }

    pub(crate) fn cell(&self, square: Square) -> Rect {
        self.cell_at(square.row(), square.column())
    }

    /// Where the letter of the square's column goes.
    pub(crate) fn letter(&self, square: Square) -> Rect {
        Rect { y: self.area.y, height: LETTERS_HEIGHT, ..self.cell(square) }
    }

    /// Where the number of the square's row goes.
    pub(crate) fn number(&self, square: Square) -> Rect {
        Rect { x: self.area.x, width: NUMBERS_WIDTH - 1, ..self.cell(square) }
    }

    pub(crate) fn square_at(&self, position: Position) -> Option<Square> {
        self.rules.squares().find(|&square| self.cell(square).contains(position))
    }

    fn cell_at(&self, row: u8, column: u8) -> Rect {
        let Scale { art, pitch } = self.scale;
        let x = self.area.x + NUMBERS_WIDTH + u16::from(column) * pitch.width;
        let y = self.area.y + LETTERS_HEIGHT + u16::from(row) * pitch.height;
        Rect::new(x, y, art.cell.width, art.cell.height)
    }
}
