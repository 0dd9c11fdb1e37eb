//! The question that comes before a change to what is stored.
//!
//! Yes takes an arrow key or a click. No letter gives it, so neither does typed or pasted text.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::prelude::*;
use ratatui::widgets::{BorderType, Clear, Padding};

use super::keys::{self, Action, Binding};
use super::screens::{Hotspots, Request};
use super::style;
use super::widgets::{Buttons, EDGES, frame, prose, prose_height};

const WIDTH: u16 = 48;
/// A gap, and the row of buttons.
const FOOT_HEIGHT: u16 = 2;

pub(super) struct Question {
    words: String,
    /// The labels of the buttons for no and for yes.
    labels: [&'static str; 2],
    is_yes_selected: bool,
    pub if_yes: Request,
}

impl Question {
    pub(super) const BINDINGS: [&Binding; 3] = [&keys::LEFT_OR_RIGHT, &keys::ENTER, &keys::NO];

    pub(super) fn new(
        words: String,
        no: &'static str,
        yes: &'static str,
        if_yes: Request,
    ) -> Box<Self> {
        Box::new(Self { words, labels: [no, yes], is_yes_selected: false, if_yes })
    }

    /// Returns whether the answer is yes, once there is one.
    pub(super) fn act(&mut self, action: Action) -> Option<bool> {
        match action {
            Action::Step(_, right) => self.is_yes_selected = right > 0,
            Action::Select => return Some(self.is_yes_selected),
            Action::Confirm => return Some(true),
            Action::Cancel => return Some(false),
            _ => {}
        }
        None
    }

    /// Draws it over the screen in `area`, and returns all that can now be clicked.
    pub(super) fn render(&self, area: Rect, buf: &mut Buffer) -> Hotspots {
        let block = frame().border_type(BorderType::Thick).border_style(style::PLAIN);
        let block = block.padding(Padding::horizontal(2));
        let words = prose(self.words.as_str()).style(style::STRONG).centered();
        let column = area.centered_horizontally(Max(WIDTH));
        let height = prose_height(&words, block.inner(column).width) + FOOT_HEIGHT + EDGES;
        let card = column.centered_vertically(Max(height));
        let [top, row] = Layout::vertical([Fill(1), Length(1)]).areas(block.inner(card));
        let buttons =
            Buttons { labels: self.labels.into(), selected: Some(self.is_yes_selected.into()) };

        buf.set_style(area, style::FAINT);
        Clear.render(card, buf);
        block.render(card, buf);
        words.render(top, buf);
        buttons.render(row, buf);

        let mut hotspots = Hotspots::default();
        for (button, action) in
            buttons.areas(row).into_iter().zip([Action::Cancel, Action::Confirm])
        {
            hotspots.add(button, action);
        }
        // A screen reader should read the question first.
        hotspots.focus = if self.is_yes_selected { buttons.selected_area(row) } else { Some(top) };
        hotspots
    }
}
