//! Giving the selected player another name, on the line under the scores.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::scores::{Name, NameError};
use crate::text;
use crate::tui::style::Theme;
use crate::tui::widgets::{TextField, prose};
use crate::tui::words;

/// What a name may take of the prompt.
const NAME_WIDTH: u16 = 20;

pub(super) struct Renaming {
    pub old: Name,
    pub field: TextField,
    /// Why the last name was refused.
    refusal: Option<NameError>,
}

impl Renaming {
    pub(super) fn new(old: Name) -> Self {
        Self { field: TextField::filled(old.as_str()), refusal: None, old }
    }

    /// The reason for a refusal may take two lines.
    pub(super) fn height(&self) -> u16 {
        if self.refusal.is_some() { 3 } else { 2 }
    }

    /// The typed name, unless it is refused.
    pub(super) fn new_name(&mut self) -> Option<Name> {
        let name = self.field.text().parse();
        self.refusal = name.clone().err();
        name.ok()
    }

    /// Returns the caret's place.
    pub(super) fn render(&self, area: Rect, buf: &mut Buffer, theme: Theme) -> Position {
        let [top, below] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let prompt = format!("Rename {} to:", theme.clip(self.old.as_str(), NAME_WIDTH));
        let [left, input] =
            Layout::horizontal([Length(text::width(&prompt)), Fill(1)]).spacing(1).areas(top);
        prompt.render(left, buf);
        if let Some(reason) = self.refusal {
            prose(words::sentence(&reason.to_string())).style(theme.failure()).render(below, buf);
        }
        self.field.render_focused("", input, buf)
    }
}
