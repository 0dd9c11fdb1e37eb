//! Columns of text that scroll together when they are taller than their room.

use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};

use super::{prose_height, scrollbar};
use crate::tui::keys::{self, Action, Binding};

/// How far a [`Pager`] has scrolled.
#[derive(Default)]
pub(crate) struct PagerState {
    offset: u16,
    /// The rows that were last in view, and those that were not.
    page: u16,
    hidden: u16,
}

impl PagerState {
    pub(crate) fn bindings(&self) -> Vec<&'static Binding> {
        if self.hidden > 0 { vec![&keys::SCROLL, &keys::PAGE, &keys::ENDS] } else { Vec::new() }
    }

    /// Scrolls if `action` is a way to.
    pub(crate) fn act(&mut self, action: Action) {
        self.offset = match action {
            Action::Step(rows, _) | Action::Scroll(rows) => {
                self.offset.saturating_add_signed(rows.into())
            }
            Action::Page(1..) => self.offset.saturating_add(self.page),
            Action::Page(_) => self.offset.saturating_sub(self.page),
            Action::First => 0,
            Action::Last => self.hidden,
            _ => self.offset,
        }
        .min(self.hidden);
    }
}

pub(crate) struct Pager<'a> {
    pub columns: Vec<Text<'a>>,
    pub column_width: u16,
}

impl StatefulWidget for Pager<'_> {
    type State = PagerState;

    fn render(self, area: Rect, buf: &mut Buffer, state: &mut PagerState) {
        let widths = vec![Constraint::Max(self.column_width); self.columns.len()];
        let layout = Layout::horizontal(widths).spacing(2).horizontal_margin(1).flex(Flex::Center);
        let wrapped = |text| Paragraph::new(text).wrap(Wrap { trim: false });
        let columns =
            Vec::from_iter(self.columns.into_iter().map(wrapped).zip(area.layout_vec(&layout)));
        let heights = columns.iter().map(|(text, area)| prose_height(text, area.width));
        let height = heights.max().unwrap_or(0);

        let hidden = height.saturating_sub(area.height);
        *state = PagerState { offset: state.offset.min(hidden), page: area.height, hidden };
        for (text, column) in columns {
            text.scroll((state.offset, 0)).render(column, buf);
        }
        scrollbar(height.into(), state.offset.into(), area, buf);
    }
}
