//! The one score file that a run counts in, its seasons, and the other score files that games name.

use std::path::{Path, PathBuf};

use super::Store;
use super::database::Result;
use crate::disk;
use crate::scores::{self, Standings};
use crate::session::Season;

/// How a run finds its score file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TableChoice {
    Given(PathBuf),
    /// This one if it exists, or else the one last played on if that does, or else this one.
    Preferred(PathBuf),
}

/// Where a game's score file is, as a run sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    ThisTable,
    OtherTable,
    /// It may come back, on a stick that is plugged in again. So no run but its own creates it.
    Gone,
}

impl Whereabouts {
    pub(super) fn of(path: &Path, table: &Path) -> Self {
        match (disk::is_same_file(path, table), path.exists()) {
            (true, _) => Self::ThisTable,
            (false, true) => Self::OtherTable,
            (false, false) => Self::Gone,
        }
    }
}

impl Store {
    /// This run's score file.
    pub(crate) fn table(&self) -> &Path {
        &self.table
    }

    pub(crate) fn use_table(&mut self, path: PathBuf) {
        self.table = path;
        self.undoable.clear();
    }

    pub(super) fn choose_table(&mut self, choice: TableChoice) {
        self.table = match choice {
            TableChoice::Preferred(path) if !path.exists() => self.last_table().unwrap_or(path),
            TableChoice::Preferred(path) | TableChoice::Given(path) => path,
        }
    }

    /// The score file that was last played on, if it still exists.
    pub(crate) fn last_table(&self) -> Option<PathBuf> {
        self.ask(|database| database.last_table())?.filter(|path| path.exists())
    }

    pub(crate) fn whereabouts(&self, path: &Path) -> Whereabouts {
        Whereabouts::of(path, &self.table)
    }

    /// The score files that are gone, each with the number of results that wait for it.
    pub(crate) fn stranded_results(&self) -> Vec<(PathBuf, usize)> {
        let owed = self.ask(|database| database.owed_files()).unwrap_or_default();
        let gone = owed.into_iter().filter(|path| self.whereabouts(path) == Whereabouts::Gone);
        let with_count = |path: PathBuf| {
            let count = self.waiting_for(&path).len();
            (count > 0).then_some((path, count))
        };
        gone.filter_map(with_count).collect()
    }

    /// The seasons of this run's score file, which has these `standings`. The current one is last.
    pub(crate) fn seasons(&self, standings: &Standings) -> Vec<Season> {
        let seasons = self.ask(|_| {
            let mut seasons = self.known_seasons(&self.table)?;
            if let Some((season, start)) =
                seasons.last_mut().zip(self.unnoted_restart(&self.table, standings)?)
            {
                season.start = start;
            }
            Ok(seasons)
        });
        seasons.unwrap_or(vec![Season::ONLY])
    }

    /// Notes that a season has begun, if the score file at `path` has been emptied by hand. Once it
    /// has a win again, that can no longer be seen.
    pub(super) fn note_restart(&self, path: &Path) -> Result<()> {
        match self.unnoted_restart(path, &scores::load(path)?)? {
            Some(time) => self.database.add_restart(path, time),
            None => Ok(()),
        }
    }

    fn known_seasons(&self, path: &Path) -> Result<Vec<Season>> {
        Ok(Season::all(scores::archives(path)?, &self.database.restarts(path)?))
    }

    /// The time of the last game, if the score file has no wins although it has counted some this season.
    fn unnoted_restart(
        &self,
        path: &Path,
        standings: &Standings,
    ) -> Result<Option<jiff::Timestamp>> {
        if standings.table.has_wins() || !standings.warnings.is_empty() {
            return Ok(None);
        }
        self.database.last_counted(path, &self.known_seasons(path)?.pop().unwrap_or(Season::ONLY))
    }
}
