//! A text field for a name, with a default for when it is left empty.

use crossterm::event::{Event, KeyEvent};
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use crate::scores::{Name, NameError};
use crate::text;
use crate::tui::view::{self, Canvas, style};

/// Above the longest name, so that one which is too long is refused and never silently cut.
const CAPACITY: usize = 4 * Name::MAX_LENGTH;

pub(super) struct NameField {
    input: Input,
    default: Name,
    /// The text was filled in for the user, and typing replaces it.
    is_selected: bool,
}

impl NameField {
    pub(super) fn new(name: Option<&Name>, default: Name) -> Self {
        let text = name.filter(|&name| *name != default).map(Name::to_string);
        Self { is_selected: text.is_some(), input: Input::new(text.unwrap_or_default()), default }
    }

    pub(super) fn name(&self) -> Result<Name, NameError> {
        match self.input.value().trim() {
            "" => Ok(self.default.clone()),
            name => name.parse(),
        }
    }

    pub(super) fn edit(&mut self, key: KeyEvent) {
        if let Some(request) = to_input_request(&Event::Key(key)) {
            self.handle(request);
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        let plain = text
            .trim_matches(['\r', '\n'])
            .chars()
            .map(|c| if c.is_whitespace() { ' ' } else { c });
        plain.take(CAPACITY).for_each(|c| self.handle(InputRequest::InsertChar(c)));
    }

    fn handle(&mut self, request: InputRequest) {
        if let InputRequest::InsertChar(c) = request {
            if text::is_control(c) || self.input.value().chars().count() >= CAPACITY {
                return;
            }
            if self.is_selected {
                self.input.reset();
            }
        }
        self.is_selected = false;
        self.input.handle(request);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, has_focus: bool) {
        canvas.restyle(area, style::FIELD);
        let value = self.input.value();
        if value.is_empty() {
            canvas.put(area, Span::styled(self.default.as_str(), style::FAINT));
        }
        if !has_focus {
            return canvas.put(area, text::shorten(value, area.width.into()));
        }
        // Whole clusters scroll off to the left until the cursor is in view.
        let before: String = value.chars().take(self.input.cursor()).collect();
        let mut column = text::width(&before);
        let scrolls_off = |cluster: &&str| {
            let is_hidden = column >= area.width.into();
            column -= if is_hidden { text::width(cluster).min(column) } else { 0 };
            is_hidden
        };
        let shown: String = value.graphemes(true).skip_while(scrolls_off).collect();
        canvas.put(
            area,
            Span::styled(shown, if self.is_selected { style::SELECTED } else { style::PLAIN }),
        );
        canvas.caret = Some(Position::new(area.x + view::count(column), area.y));
    }
}
