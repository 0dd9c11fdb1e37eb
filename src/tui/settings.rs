//! What the full-screen game starts with, once flags and config are merged.

use std::path::PathBuf;

use super::Theme;
use crate::computer::Level;
use crate::game::{ByMark, First, Rules, Series};
use crate::record::Record;
use crate::scores::{Name, Players};
use crate::store::TableChoice;

/// The screen that the program opens on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Launch {
    Menu,
    Board(Players),
    Review(Record),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// These two are `None` where neither the flags nor the config give them.
    pub rules: Option<Rules>,
    pub first: Option<First>,
    /// Names to fill in on the Setup screen.
    pub names: ByMark<Option<Name>>,
    pub launch: Launch,
    pub computer: Option<Level>,
    pub computer_name: Option<Name>,
    pub seed: u64,
    /// The score file that the flag or the config names, and that of the current folder.
    pub given_table: Option<PathBuf>,
    pub local_table: PathBuf,
    pub theme: Theme,
    pub mouse: bool,
    /// What to say of `rules` whose line is as long as a large board only by default.
    pub long_line: Option<String>,
}

impl Settings {
    pub(crate) fn series(&self) -> Series {
        Series::new(self.rules.unwrap_or_default(), self.first.unwrap_or_default())
    }

    pub(super) fn long_line_of(&self, rules: Rules) -> Option<&str> {
        self.long_line.as_deref().filter(|_| self.rules == Some(rules))
    }

    pub(super) fn table_choice(&self) -> TableChoice {
        let local = TableChoice::Preferred(self.local_table.clone());
        self.given_table.clone().map_or(local, TableChoice::Given)
    }
}
