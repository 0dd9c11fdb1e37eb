//! One line of text to edit.

use crossterm::event::{Event, KeyEvent};
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::scores::Name;
use crate::text;
use crate::tui::style;

/// It holds more than the longest name, so that a name which is too long is refused and not cut.
const NAME_CAPACITY: usize = 4 * Name::MAX_LENGTH;

pub(crate) struct TextField {
    input: Input,
    /// The most characters that it takes.
    capacity: usize,
    /// The text was filled in for the user, and typing replaces it.
    is_selected: bool,
}

impl Default for TextField {
    fn default() -> Self {
        Self::holding(NAME_CAPACITY)
    }
}

impl TextField {
    pub(crate) fn holding(capacity: usize) -> Self {
        Self { input: Input::default(), capacity, is_selected: false }
    }

    pub(crate) fn filled(text: &str) -> Self {
        Self { input: text.into(), is_selected: !text.is_empty(), ..Self::default() }
    }

    pub(crate) fn text(&self) -> &str {
        self.input.value().trim()
    }

    /// Whether a key would add to the end of what the user has typed.
    pub(crate) fn is_at_end(&self) -> bool {
        !self.is_selected && self.input.cursor() == self.input.value().chars().count()
    }

    /// With any spaces around it.
    pub(crate) fn typed(&self) -> &str {
        self.input.value()
    }

    pub(crate) fn set(&mut self, text: &str) {
        (self.input, self.is_selected) = (text.into(), false);
    }

    pub(crate) fn edit(&mut self, key: KeyEvent) {
        if let Some(request) = to_input_request(&Event::Key(key)) {
            self.handle(request);
        }
    }

    pub(crate) fn paste(&mut self, text: &str) {
        let plain = text.trim_matches(['\r', '\n']).chars();
        let plain = plain.map(|c| if c.is_whitespace() { ' ' } else { c });
        for c in plain.take(self.capacity) {
            self.handle(InputRequest::InsertChar(c));
        }
    }

    /// Draws it with the focus and a faint `ghost` after the text, and returns the caret's place.
    pub(crate) fn render_focused(&self, ghost: &str, area: Rect, buf: &mut Buffer) -> Position {
        // tui-input's own scrolling measures text by another rule than ratatui draws it by.
        let column =
            text::width(&String::from_iter(self.input.value().chars().take(self.input.cursor())));
        let scroll = (column + 1).saturating_sub(area.width).min(column);
        let style = if self.is_selected { style::SELECTED } else { style::PLAIN };
        let spans = [Span::styled(self.input.value(), style), Span::styled(ghost, style::FAINT)];
        let text = Paragraph::new(Line::from_iter(spans)).style(style::FIELD);
        text.scroll((0, scroll)).render(area, buf);
        Position::new(area.x + column - scroll, area.y)
    }

    fn handle(&mut self, request: InputRequest) {
        if let InputRequest::InsertChar(c) = request {
            if text::is_control(c) || self.input.value().chars().count() >= self.capacity {
                return;
            }
            if self.is_selected {
                self.input.reset();
            }
        }
        self.is_selected = false;
        self.input.handle(request);
    }
}
