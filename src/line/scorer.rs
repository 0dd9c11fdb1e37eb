//! Line mode's results, on their way to the score file.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::bail;

use crate::game::Outcome;
use crate::message::Message;
use crate::report::{report, report_all};
use crate::scores::{self, Played, Players, ScoreFileError, Table};

/// A save may wait this long for the lock, since many graders' runs may share one score file.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

pub(super) struct Scorer {
    path: PathBuf,
    /// The games that the score file has not taken yet.
    waiting: Vec<Played>,
}

impl Scorer {
    pub(super) fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), waiting: Vec::new() }
    }

    pub(super) fn record(&mut self, players: &Players, outcome: Outcome) {
        self.waiting.push(Played { id: None, players: players.clone(), outcome });
        if let Err(error) = self.save() {
            report(error.message().and("It will be tried again"));
        }
    }

    /// The table with every game of this run. Reports what is wrong with the file.
    pub(super) fn table(&self) -> Table {
        let standings = scores::load_with(&self.path, &self.waiting);
        report_all(&standings.warnings);
        if standings.is_unreadable {
            report(Message::failed("the score file could not be read").about(&self.path));
        }
        standings.table
    }

    /// Tries once more, and fails if a game is still unsaved.
    pub(super) fn close(mut self) -> anyhow::Result<()> {
        if !self.waiting.is_empty()
            && let Err(error) = self.save()
        {
            report(error);
            bail!(scores::describe_unsaved(&self.path, &self.waiting));
        }
        Ok(())
    }

    fn save(&mut self) -> Result<(), ScoreFileError> {
        let mut notes = Vec::new();
        let added = scores::add(&self.path, &self.waiting, LOCK_PATIENCE, &mut notes);
        report_all(&notes);
        added?;
        self.waiting.clear();
        Ok(())
    }
}
