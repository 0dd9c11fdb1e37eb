//! Choosing a person: from a list, or by typing a name, which may be a new one.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Row, Table};

use super::Hotspots;
use crate::scores::{Name, NameError};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::style::{self, Theme};
use crate::tui::widgets::{
    LongTable, Selection, TextField, cells, fill_width, panel, prose, prose_height,
};
use crate::tui::words;

const SIZE: Size = Size::new(52, 20);
const PROMPT: &str = "Name: ";
const NEW: &str = "new player";

pub(super) struct NameList {
    names: Vec<Name>,
    /// The other player, who cannot be chosen.
    taken: Name,
    pub field: TextField,
    selection: Selection,
    /// Why the last name was refused, until the next is typed.
    refusal: Option<NameError>,
}

impl NameList {
    pub(super) const MIN_SIZE: Size = Size::new(30, 10);
    pub(super) const BINDINGS: [&Binding; 3] = [&keys::CHOOSE_NAME, &keys::ENTER, &keys::BACK];

    pub(super) fn new(mut names: Vec<Name>, taken: Name) -> Self {
        names.retain(|name| *name != taken);
        Self {
            names,
            taken,
            field: TextField::default(),
            selection: Selection::default(),
            refusal: None,
        }
    }

    fn typed(&self) -> Result<Name, NameError> {
        let name = self.field.text().parse()?;
        if name == self.taken { Err(NameError::Taken) } else { Ok(name) }
    }

    /// The typed name as it stands, so that Enter never takes another, and then those that contain it.
    fn entries(&self) -> Vec<Name> {
        let typed = self.typed().ok();
        let exact = typed
            .map(|typed| self.names.iter().find(|name| **name == typed).cloned().unwrap_or(typed));
        let others = self
            .names
            .iter()
            .filter(|&name| Some(name) != exact.as_ref() && name.find(self.field.text()).is_some());
        exact.iter().chain(others).cloned().collect()
    }

    /// Returns the name that `action` chooses.
    pub(super) fn act(&mut self, action: Action) -> Option<Name> {
        let entries = self.entries();
        self.selection.act(action, entries.len());
        if !matches!(action, Action::Select | Action::Pick(_)) {
            return None;
        }
        if entries.is_empty() {
            self.refusal = self.typed().err();
        }
        entries.into_iter().nth(self.selection.row)
    }

    pub(super) fn edited(&mut self) {
        (self.selection, self.refusal) = (Selection::default(), None);
    }

    /// Draws it in a panel with this `title`, under a `lead` that says why it asks.
    pub(super) fn render(
        &mut self,
        title: &str,
        lead: Line,
        area: Rect,
        buf: &mut Buffer,
        theme: Theme,
        hotspots: &mut Hotspots,
    ) {
        let (area, block) = (area.centered(Max(SIZE.width), Max(SIZE.height)), panel(title));
        let inside = block.inner(area);
        block.render(area, buf);
        let refusal = self
            .refusal
            .map(|reason| Line::styled(words::sentence(&reason.to_string()), theme.failure()));
        let lead = prose(refusal.unwrap_or(lead));
        let heights = [Length(prose_height(&lead, inside.width)), Length(1), Fill(1)];
        let [top, row, list] = Layout::vertical(heights).spacing(1).areas(inside);
        lead.render(top, buf);

        let [prompt, input] = Layout::horizontal([Length(cells(PROMPT.len())), Fill(1)]).areas(row);
        PROMPT.render(prompt, buf);
        let ghost = if self.field.typed().is_empty() { "type one, or choose below" } else { "" };
        let caret = self.field.render_focused(ghost, input, buf);

        let (entries, widths) = (self.entries(), [Fill(1), Length(cells(NEW.len()))]);
        let name_width = fill_width(&widths, list.width.saturating_sub(2));
        let table = Table::default().widths(widths).row_highlight_style(style::SELECTED);
        let table = table.highlight_symbol("▶ ").highlight_spacing(HighlightSpacing::Always);
        let row = |place| {
            let name: &Name = entries.get(place)?;
            let remark = if self.names.contains(name) { "" } else { NEW };
            Some(Row::new([theme.clip(name.as_str(), name_width), remark.to_owned()]))
        };
        LongTable { table, header: None, length: entries.len(), row }.render(
            list,
            buf,
            &mut self.selection,
        );
        hotspots.add_list(&self.selection, entries.len());
        // Until a name is typed, a screen reader should read the one that Enter takes.
        hotspots.caret = (ghost.is_empty() || entries.is_empty()).then_some(caret);
    }
}
