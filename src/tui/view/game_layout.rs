//! Shares the window between the board, the side panels and two lines of text. The board comes first.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::board_layout::{BoardLayout, Scale};
use super::geometry::{centred, count, split_bottom, split_left, split_top};
use super::{Canvas, NARROWEST};
use crate::game::Rules;

const TEXT_HEIGHT: u16 = 2;
const GAP: u16 = 3;
const PANEL_WIDTHS: [u16; 2] = [22, 31];
const TALLY_HEIGHT: u16 = 5;
/// A panel with one row in it.
const LEAST_PANEL: u16 = 3;
/// The moves get this much where the scores leave it.
const MOVES_HEIGHT: u16 = 6;

pub(crate) struct PanelAreas {
    pub tally: Rect,
    pub moves: Rect,
    pub scores: Rect,
}

pub(crate) struct GameLayout {
    pub board: BoardLayout,
    pub panels: Option<PanelAreas>,
    text: Rect,
}

impl GameLayout {
    pub(crate) fn smallest(rules: Rules) -> Size {
        let board = Scale::smallest().size(rules);
        Size::new(board.width.max(NARROWEST), board.height + TEXT_HEIGHT)
    }

    pub(crate) fn new(body: Rect, rules: Rules, score_rows: usize) -> Self {
        let room = body.height.saturating_sub(TEXT_HEIGHT);
        let scale = Scale::largest_within(rules, Size::new(body.width, room));
        let board = scale.size(rules);

        let [narrowest, widest] = PANEL_WIDTHS;
        let panel_width = body.width.saturating_sub(board.width + GAP).min(widest);
        let has_panels = panel_width >= narrowest && room >= TALLY_HEIGHT + 2 * LEAST_PANEL;
        let scores_height = count(score_rows).max(4) + 2;
        let content = if has_panels {
            let height = (TALLY_HEIGHT + MOVES_HEIGHT + scores_height).min(room);
            Size::new(board.width + GAP + panel_width, height.max(board.height))
        } else {
            board
        };

        let breather = u16::from(room > content.height);
        let block = centred(body, body.width, content.height + breather + TEXT_HEIGHT);
        let (top, _) = split_top(block, content.height);
        let (left, right) = split_left(centred(top, content.width, content.height), board.width);
        let panels = has_panels.then(|| {
            let (tally, rest) = split_top(split_left(right, GAP).1, TALLY_HEIGHT);
            let (moves, scores) = split_bottom(rest, scores_height.min(rest.height - LEAST_PANEL));
            PanelAreas { tally, moves, scores }
        });
        let board = BoardLayout::new(centred(left, board.width, board.height), rules, scale);
        Self { board, panels, text: split_bottom(block, TEXT_HEIGHT).1 }
    }

    /// Writes the two lines, as nearly under the middle of the board as they fit.
    pub(crate) fn say(&self, canvas: &mut Canvas, status: Line, remark: Line) {
        let grid = self.board.grid();
        for (row, line) in self.text.rows().zip([status, remark]) {
            let width = count(line.width()).min(row.width);
            let x = (grid.x + grid.width / 2).saturating_sub(width / 2);
            let within_margins = centred(row, width.max(row.width.saturating_sub(4)), 1);
            canvas.put(Rect { x, width, ..row }.clamp(within_margins), line);
        }
    }
}
