//! The widgets that screens are made of. None of them knows the app.

mod best_moves;
mod board;
mod buttons;
mod current_move;
mod key_bar;
mod lead_chart;
mod lessons;
mod long_table;
mod message_bar;
mod moves;
mod note;
mod overlay;
mod pager;
mod player_card;
mod podium;
mod progress;
mod result_card;
mod scale;
mod score_panel;
mod score_table;
mod steps;
mod tally;
mod text_field;
mod title;

use ratatui::prelude::*;
use ratatui::widgets::{
    Block, BorderType, Padding, Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState, Wrap,
};

use super::style;
use crate::text;
pub(super) use best_moves::BestMoves;
pub(super) use board::Board;
pub(super) use buttons::Buttons;
pub(super) use current_move::CurrentMove;
pub(super) use key_bar::KeyBar;
pub(super) use lead_chart::LeadChart;
pub(super) use lessons::LessonsPanel;
pub(super) use long_table::{LongTable, Selection};
pub(super) use message_bar::{MessageBar, message_line};
pub(super) use moves::{Moves, Scroll};
pub(super) use note::Note;
pub(super) use overlay::{Label, Overlay};
pub(super) use pager::{Pager, PagerState};
pub(super) use player_card::PlayerCard;
pub(super) use podium::Podium;
pub(super) use progress::{ProgressPanel, ProgressRow};
pub(super) use result_card::ResultCard;
pub(super) use scale::Scale;
pub(super) use score_panel::ScorePanel;
pub(super) use score_table::ScoreTable;
pub(super) use steps::Steps;
pub(super) use tally::TallyPanel;
pub(super) use text_field::TextField;
pub(super) use title::Title;

/// What two facing edges of a panel take.
pub(super) const EDGES: u16 = 2;

/// A dim frame with a title.
pub(super) fn panel(title: &str) -> Block<'static> {
    frame().title(Span::styled(format!(" {title} "), style::STRONG.not_dim()))
}

pub(super) fn frame() -> Block<'static> {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(style::FAINT);
    block.padding(Padding::horizontal(1))
}

/// Words for the bottom edge of a panel.
pub(super) fn footnote(words: &str) -> Line<'static> {
    Line::from(format!(" {words} ")).right_aligned()
}

/// Where the `words` of a footnote are on the `panel`.
pub(super) fn footnote_area(words: &str, panel: Rect) -> Rect {
    let width = text::width(words);
    let x = panel.right().saturating_sub(width + EDGES);
    Rect::new(x, panel.bottom().saturating_sub(1), width, 1)
}

/// Text that wraps.
pub(super) fn prose<'a>(text: impl Into<Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).wrap(Wrap { trim: true })
}

pub(super) fn prose_height(prose: &Paragraph, width: u16) -> u16 {
    cells(prose.line_count(width))
}

/// How wide a table of this `width` makes each of its `Fill` columns, which hold names.
pub(super) fn fill_width(columns: &[Constraint], width: u16) -> u16 {
    let areas = Rect::new(0, 0, width, 1).layout_vec(&Layout::horizontal(columns).spacing(1));
    let fills = columns.iter().zip(areas).filter(|(column, _)| column.is_fill());
    fills.map(|(_, area)| area.width).min().unwrap_or(0)
}

/// What a panel of this `width` has for its title.
pub(super) fn title_width(width: u16) -> u16 {
    width.saturating_sub(2 * EDGES)
}

/// A number of rows or columns.
pub(super) fn cells(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// Draws a scrollbar down the right of `area`, unless all of `length` rows fit in it.
pub(super) fn scrollbar(length: usize, offset: usize, area: Rect, buf: &mut Buffer) {
    if let Some(hidden @ 1..) = length.checked_sub(area.height.into()) {
        let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight);
        let bar = bar.begin_symbol(None).end_symbol(None).track_symbol(Some("│"));
        let bar =
            bar.thumb_symbol("┃").track_style(style::FAINT).thumb_style(Style::new().not_dim());
        bar.render(area, buf, &mut ScrollbarState::new(hidden + 1).position(offset));
    }
}
