//! What the scoreboard asks on the line under the scores: a name, or a number of wins.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use unicode_normalization::UnicodeNormalization;

use crate::scores::{Edit, Name, NameError, Row, Table};
use crate::text;
use crate::tui::style::Theme;
use crate::tui::widgets::{TextField, prose};
use crate::tui::words;

/// What a name may take of the prompt.
const NAME_WIDTH: u16 = 20;

pub(super) enum Purpose {
    Find,
    NewName(Name),
    /// The name of a player to add. Their wins are asked for next.
    Newcomer,
    FirstWins(Name),
    Wins(Row),
}

pub(super) struct Prompt {
    pub purpose: Purpose,
    pub field: TextField,
    /// What is wrong with the text.
    pub refusal: Option<String>,
}

impl Prompt {
    /// The `text` is filled in, and typing replaces it.
    pub(super) fn new(purpose: Purpose, text: &str) -> Self {
        Self { purpose, field: TextField::filled(text), refusal: None }
    }

    /// Whether the text is as it was filled in. To set that again might undo a win counted meanwhile.
    pub(super) fn changes_nothing(&self) -> bool {
        match &self.purpose {
            Purpose::NewName(old) => old.as_str() == self.field.text(),
            Purpose::Wins(row) => row.wins.to_string() == self.field.text(),
            Purpose::Find | Purpose::Newcomer | Purpose::FirstWins(_) => false,
        }
    }

    /// Takes Enter, and returns the edit to `table` once that is complete.
    pub(super) fn accept(&mut self, table: &Table) -> Option<Edit> {
        self.read(table).unwrap_or_else(|refusal| {
            self.refusal = Some(refusal);
            None
        })
    }

    fn read(&mut self, table: &Table) -> Result<Option<Edit>, String> {
        let typed_name =
            || self.field.text().parse().map_err(|reason: NameError| reason.to_string());
        let typed_wins = || {
            String::from_iter(self.field.text().nfkc())
                .parse()
                .map_err(|_| "give the wins as a whole number, such as 12")
        };
        Ok(match &self.purpose {
            Purpose::Find => None,
            Purpose::NewName(old) => Some(Edit::Rename { old: old.clone(), new: typed_name()? }),
            Purpose::Newcomer => {
                let name = typed_name()?;
                if let Some(row) = table.get(&name) {
                    return Err(format!("{} is in the table already", row.name));
                }
                *self = Self::new(Purpose::FirstWins(name), "0");
                None
            }
            Purpose::FirstWins(name) => Some(Edit::Add { name: name.clone(), wins: typed_wins()? }),
            Purpose::Wins(row) => Some(Edit::Set { name: row.name.clone(), wins: typed_wins()? }),
        })
    }

    /// A refusal may take two lines.
    pub(super) fn height(&self) -> u16 {
        if self.refusal.is_some() { 3 } else { 1 }
    }

    /// Returns the caret's place.
    pub(super) fn render(&self, area: Rect, buf: &mut Buffer, theme: Theme) -> Position {
        let clip = |name: &Name| theme.clip(name.as_str(), NAME_WIDTH);
        let label = match &self.purpose {
            Purpose::Find => "Find:".to_owned(),
            Purpose::NewName(old) => format!("Rename {} to:", clip(old)),
            Purpose::Newcomer => "Add a player called:".to_owned(),
            Purpose::FirstWins(name) | Purpose::Wins(Row { name, .. }) => {
                format!("Wins of {}:", clip(name))
            }
        };
        let [top, below] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let [left, input] =
            Layout::horizontal([Length(text::width(&label)), Fill(1)]).spacing(1).areas(top);
        label.render(left, buf);
        if let Some(reason) = &self.refusal {
            prose(words::sentence(reason)).style(theme.failure()).render(below, buf);
        }
        self.field.render_focused("", input, buf)
    }
}
