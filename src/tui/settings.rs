//! What the full-screen game starts with, once flags and config are merged.

use std::path::PathBuf;

use super::Theme;
use crate::computer::Level;
use crate::game::{ByMark, First, Rules, Series};
use crate::record::Record;
use crate::scores::{Name, Players};
use crate::session::Session;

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
    pub scores: PathBuf,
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

    pub(super) fn session(
        &self,
        players: Players,
        computer: Option<Level>,
        series: Series,
    ) -> Session {
        let (seed, scores) = (self.seed, self.scores.clone());
        Session { game_id: Session::new_id(), players, computer, seed, series, scores }
    }
}
