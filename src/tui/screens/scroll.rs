//! The position in a list that may be longer than its window.

use std::ops::Range;

use crate::tui::keys::{self, Action, Binding};

#[derive(Clone, Copy, Debug)]
pub(super) struct Scroll {
    length: usize,
    height: usize,
    top: usize,
}

impl Scroll {
    /// As near to `top` as leaves the window full.
    pub(super) fn new(top: usize, length: usize, height: u16) -> Self {
        let height = usize::from(height);
        Self { length, height, top: top.min(length.saturating_sub(height)) }
    }

    pub(super) fn visible(self) -> Range<usize> {
        self.top..self.length.min(self.top + self.height)
    }

    pub(super) fn bindings(self) -> Vec<&'static Binding> {
        let scrolls = self.length > self.height;
        [&keys::SCROLL, &keys::PAGE, &keys::ENDS].into_iter().filter(|_| scrolls).collect()
    }

    /// The top row after `action`.
    pub(super) fn top_after(self, action: Action) -> usize {
        match action {
            Action::Step(rows, _) => self.top.saturating_add_signed(rows.into()),
            Action::Page(pages) => {
                self.top.saturating_add_signed(isize::from(pages) * self.height as isize)
            }
            Action::First => 0,
            Action::Last => self.length,
            _ => self.top,
        }
    }
}
