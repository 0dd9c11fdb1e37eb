//! Giving the selected player another name, on the line under the scores.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::scores::{Name, NameError};
use crate::text;
use crate::tui::keys::{self, Binding};
use crate::tui::style::Theme;
use crate::tui::widgets::{TextField, prose};
use crate::tui::words;

/// What a name may take of the prompt or the question.
const NAME_WIDTH: u16 = 20;

pub(super) struct Renaming {
    pub old: Name,
    stage: RenameStage,
}

enum RenameStage {
    /// With the reason why the last name was refused.
    Typing(TextField, Option<NameError>),
    /// The new name is another player's, and a merge cannot be taken back.
    AskingToMerge(Name),
}

impl Renaming {
    /// The reason for a refusal may take two lines.
    pub(super) fn height(&self) -> u16 {
        if matches!(self.stage, RenameStage::Typing(_, Some(_))) { 3 } else { 2 }
    }

    pub(super) fn new(old: Name) -> Self {
        Self { stage: RenameStage::Typing(TextField::filled(old.as_str()), None), old }
    }

    pub(super) fn bindings(&self) -> Vec<&'static Binding> {
        match self.stage {
            RenameStage::Typing(..) => vec![&keys::TAKE_NAME, &keys::CANCEL],
            RenameStage::AskingToMerge(_) => vec![&keys::YES_MERGE, &keys::KEEP_APART],
        }
    }

    pub(super) fn field(&mut self) -> Option<&mut TextField> {
        let RenameStage::Typing(field, _) = &mut self.stage else { return None };
        Some(field)
    }

    /// Takes the typed name or the answer yes, and returns the new name once that is settled.
    pub(super) fn accept(&mut self, is_known: impl Fn(&Name) -> bool) -> Option<Name> {
        match &mut self.stage {
            RenameStage::AskingToMerge(new) => return Some(new.clone()),
            RenameStage::Typing(field, refusal) => match field.text().parse() {
                Ok(new) if new != self.old && is_known(&new) => {
                    self.stage = RenameStage::AskingToMerge(new)
                }
                Ok(new) => return Some(new),
                Err(reason) => *refusal = Some(reason),
            },
        }
        None
    }

    /// Returns the caret's place, if there is one.
    pub(super) fn render(&self, area: Rect, buf: &mut Buffer, theme: Theme) -> Option<Position> {
        let old = theme.clip(self.old.as_str(), NAME_WIDTH);
        match &self.stage {
            RenameStage::AskingToMerge(new) => {
                let new = theme.clip(new.as_str(), NAME_WIDTH);
                let question = format!(
                    "{new} is a player already. Give {new} the wins and games of {old}? (y/n)"
                );
                prose(question).style(theme.warning()).centered().render(area, buf);
                None
            }
            RenameStage::Typing(field, refusal) => {
                let [top, below] = Layout::vertical([Length(1), Fill(1)]).areas(area);
                let prompt = format!("Rename {old} to:");
                let [left, input] = Layout::horizontal([Length(text::width(&prompt)), Fill(1)])
                    .spacing(1)
                    .areas(top);
                prompt.render(left, buf);
                if let Some(reason) = refusal {
                    prose(words::sentence(&reason.to_string()))
                        .style(theme.warning())
                        .render(below, buf);
                }
                Some(field.render_focused("", input, buf))
            }
        }
    }
}
