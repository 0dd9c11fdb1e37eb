//! The one score file that a run counts in, its seasons, and the other score files that games name.

use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;

use super::Store;
use super::database::{Database, Result};
use crate::disk;
use crate::scores::{self, Standings};
use crate::session::Season;

/// To give up sooner would start a second league in the current folder.
const CHOICE_PATIENCE: Duration = Duration::from_secs(10);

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
        match (disk::is_same_file(path, table), !is_missing(path)) {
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

    pub(super) fn choose_table(&mut self, choice: &TableChoice) {
        if let TableChoice::Preferred(path) = choice
            && is_missing(path)
            && let Some(last) = self.last_table(CHOICE_PATIENCE)
        {
            self.table = last;
        }
    }

    /// The score file that was last played on, if it still exists.
    pub(crate) fn last_table(&self, patience: Duration) -> Option<PathBuf> {
        self.ask(|database| database.with_patience(patience).last_table())?
            .filter(|path| !is_missing(path))
    }

    pub(crate) fn whereabouts(&self, path: &Path) -> Whereabouts {
        Whereabouts::of(path, &self.table)
    }

    /// The seasons of this run's score file, which has these `standings`. The current one is last.
    pub(crate) fn seasons(&self, standings: &Standings) -> Vec<Season> {
        let seasons = self.ask(|database| {
            let mut seasons = known_seasons(&self.table, database)?;
            if let Some((season, start)) =
                seasons.last_mut().zip(unnoted_restart(&self.table, standings, database)?)
            {
                season.start = start;
            }
            Ok(seasons)
        });
        seasons.unwrap_or(vec![Season::ONLY])
    }

    /// Notes that a season has ended, if the score file at `path` has been emptied by hand. Once it
    /// has a win again, that can no longer be seen.
    pub(super) fn note_restart(&self, path: &Path, database: &Database) -> Result<()> {
        if self.whereabouts(path) != Whereabouts::Gone
            && let Some(time) = unnoted_restart(path, &scores::load_with(path, &[]), database)?
        {
            database.end_season(path, time, None)?;
        }
        Ok(())
    }
}

/// A file that may be there, but cannot be reached, is not missing. Using it will say why it cannot.
fn is_missing(path: &Path) -> bool {
    matches!(disk::size(path), Ok(None))
}

fn known_seasons(path: &Path, database: &Database) -> Result<Vec<Season>> {
    Ok(Season::all(scores::archives(path)?, &database.season_ends(path)?))
}

/// The time of the last game, if the score file has no wins although it has counted some this season.
fn unnoted_restart(
    path: &Path,
    standings: &Standings,
    database: &Database,
) -> Result<Option<Timestamp>> {
    if standings.table.has_wins() || standings.is_unreadable {
        return Ok(None);
    }
    database.last_counted(path, &known_seasons(path, database)?.pop().unwrap_or(Season::ONLY))
}
