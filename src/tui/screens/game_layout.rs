//! Shares the window between a board, a column of panels and a footer of text. The board comes first.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::NARROWEST;
use crate::game::Rules;
use crate::text;
use crate::tui::widgets::{Scale, prose, prose_height};

const FOOTER_HEIGHT: u16 = 2;
/// Where the board takes the whole height, the footer wraps into this much under the panels.
const SIDE_FOOTER_HEIGHT: u16 = 5;
/// Between the board and the panels. In a tight window it is a column less.
const GAP: u16 = 2;
const MARGIN: u16 = 2;
const SIDE_WIDTHS: [u16; 2] = [26, 38];
/// From this width of the window on, the panels may be this wide.
const ROOMY: u16 = 116;
const ROOMY_SIDE_WIDTH: u16 = 48;
/// The panels get this much even beside a lower board.
const SIDE_HEIGHT: u16 = 20;
/// From this width on, the board leaves this much to the panels and the gap.
const WIDE: u16 = 80;
const WIDE_SIDE_WIDTH: u16 = 34;
/// Beside panels, the line under the board gets this much even where the board is narrower.
const STATUS_WIDTH: u16 = 32;

pub(super) struct GameLayout {
    pub scale: &'static Scale,
    pub board: Rect,
    pub side: Option<Rect>,
    pub footer: Rect,
    /// One line under the board, or else the first of the footer.
    pub status: Rect,
    /// What that leaves of the footer.
    pub remark: Rect,
    /// All of the window that is lower than the board.
    pub under_board: Rect,
}

impl GameLayout {
    pub(super) fn min_size(rules: Rules, width: u16) -> Size {
        let (board, [narrowest, _]) = (Scale::smallest().size(rules), SIDE_WIDTHS);
        let has_side_footer = board.height >= SIDE_HEIGHT && width >= board.width + GAP + narrowest;
        let footer = if has_side_footer { 0 } else { FOOTER_HEIGHT };
        Size::new(board.width.max(NARROWEST), board.height + footer)
    }

    pub(super) fn new(area: Rect, rules: Rules, ascii: bool) -> Self {
        let [narrowest, widest] = SIDE_WIDTHS;
        let widest = if area.width >= ROOMY { ROOMY_SIDE_WIDTH } else { widest };
        let height = area.height.saturating_sub(FOOTER_HEIGHT);
        let scale = choose_scale(area.as_size(), rules, ascii);
        let board = scale.size(rules);
        let footer_height = if board.height > height { 0 } else { FOOTER_HEIGHT };
        let letters =
            u16::from(scale.cell.height == 1 && board.height + footer_height < area.height);
        let board_height = board.height + letters;

        let left_width =
            if area.width >= WIDE { board.width.max(STATUS_WIDTH) } else { board.width };
        // Row numbers of two digits fill the board's first column, and need a margin.
        let spare = area
            .width
            .saturating_sub(left_width + u16::from(area.width >= WIDE && rules.size() > 9));
        let has_side = spare > narrowest && height >= SIDE_HEIGHT / 2;
        let side_width = if has_side { (spare - GAP).min(widest) } else { 0 };
        let top_height = if has_side { SIDE_HEIGHT.min(area.height - footer_height) } else { 0 }
            .max(board_height);
        let [top, footer] = Layout::vertical([Length(top_height), Length(footer_height)])
            .spacing(u16::from(top_height < height))
            .flex(Flex::Center)
            .areas(area);
        // The last column stays blank.
        let top = Rect { width: top.width - u16::from(has_side), ..top };
        let [left, right] = Layout::horizontal([Length(left_width), Length(side_width)])
            .spacing(if has_side { GAP.min(spare - 1 - side_width) } else { 0 })
            .flex(Flex::Center)
            .areas(top);
        let below = if footer_height == 0 { SIDE_FOOTER_HEIGHT } else { 0 };
        // The panels start level with the board's edge, unless they need every row.
        let above = if area.height >= SIDE_HEIGHT { letters } else { 0 };
        let [_, side, below] =
            Layout::vertical([Length(above), Fill(1), Length(below)]).areas(right);
        let margin = Margin::new(if area.width >= WIDE { MARGIN } else { 0 }, 0);
        let footer = if footer_height == 0 { below } else { footer.inner(margin) };
        let column = Rect { height: board_height, ..left }.intersection(area);
        let board = column.centered_horizontally(Length(board.width));

        let [first, rest] = Layout::vertical([Length(1), Fill(1)]).areas(footer);
        let under = |y| Rect { y, height: 1, ..column };
        let (status, remark) = if !has_side || footer_height == 0 || column.width < STATUS_WIDTH {
            (first, rest)
        } else if column.bottom() + 1 < footer.y {
            (under(column.bottom() + 1), footer)
        } else {
            (under(footer.y), rest)
        };
        let under_board = Rect { y: board.bottom(), ..area }.intersection(area);
        Self { scale, board, side: has_side.then_some(side), footer, status, remark, under_board }
    }

    /// Gives the footer the rows that `words` need, at the cost of the panels but not of the board.
    pub(super) fn with_footer_for(self, words: &Paragraph) -> Self {
        let Some(side) = self.side else { return Self { footer: self.under_board, ..self } };
        let is_under_the_panels = self.footer.x == side.x;
        let wanted = self.footer.bottom().saturating_sub(prose_height(words, self.footer.width));
        let top = if is_under_the_panels {
            wanted.max(side.y)
        } else {
            wanted.max(self.board.bottom()).min(self.footer.y)
        };
        let bottom = if is_under_the_panels { top } else { top.min(side.bottom()) };
        Self {
            side: Some(Rect { height: bottom.saturating_sub(side.y), ..side }),
            footer: Rect {
                y: top,
                height: self.footer.bottom().saturating_sub(top),
                ..self.footer
            },
            ..self
        }
    }

    pub(super) fn remark_under_status(&self) -> Rect {
        Rect { x: self.status.x, width: self.status.width, ..self.remark }
    }

    /// Under the board if it fits there, and otherwise across the window.
    pub(super) fn render_remark(&self, remark: Line, buf: &mut Buffer) {
        let fits = text::width(&remark.to_string()) <= self.status.width;
        let area = if fits { self.remark_under_status() } else { self.remark };
        prose(remark).centered().render(area, buf);
    }
}

/// The largest scale that leaves room for the footer under the board and the panels beside it.
///
/// In a narrow window a grid is worth more than the panels. A board that would leave a quarter of
/// the height unused may take the footer's rows too.
fn choose_scale(room: Size, rules: Rules, ascii: bool) -> &'static Scale {
    let [narrowest, _] = SIDE_WIDTHS;
    let fit = |width, height| Scale::largest_within(Size::new(width, height), rules, ascii);
    let rows = |scale: &Scale| scale.size(rules).height;
    let reserved = if room.width >= WIDE { WIDE_SIDE_WIDTH } else { narrowest + 1 };
    let (beside, above) =
        (room.width.saturating_sub(reserved), room.height.saturating_sub(FOOTER_HEIGHT));
    let usual = match fit(room.width, above) {
        alone if room.width < WIDE && alone.has_grid => alone,
        _ => fit(beside, above),
    };
    let tallest = fit(beside, room.height);
    let is_small = room.height >= SIDE_HEIGHT && rows(usual) < room.height - room.height / 4;
    if is_small && rows(tallest) > rows(usual) { tallest } else { usual }
}
