//! Records finished games for a front end, and holds on to those that could not be saved yet.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Played, Standings, Table, files};

/// What the players should be told about a save.
#[derive(Debug, Default)]
pub(crate) struct Report {
    /// What was left out or set aside, and where it is now.
    pub notes: Vec<String>,
    pub failures: Vec<String>,
}

impl Report {
    pub(crate) fn into_messages(self) -> impl Iterator<Item = String> {
        self.notes.into_iter().chain(self.failures)
    }
}

#[derive(Debug)]
pub(crate) struct ScoreStore {
    /// How long a save waits for someone else's lock.
    patience: Duration,
    /// By score file, since a continued game may belong to another one.
    unsaved: BTreeMap<PathBuf, Vec<Played>>,
}

impl ScoreStore {
    pub(crate) fn new(patience: Duration) -> Self {
        Self { patience, unsaved: BTreeMap::new() }
    }

    /// Saves `played` with any earlier unsaved games.
    pub(crate) fn record(&mut self, path: &Path, played: Played) -> Report {
        self.unsaved.entry(path.to_owned()).or_default().push(played);
        self.save()
    }

    /// The scores with the unsaved games counted in. A file that cannot be read is a warning.
    pub(crate) fn standings(&self, path: &Path) -> Standings {
        let mut standings = files::load(path).unwrap_or_else(|error| Standings {
            table: Table::default(),
            warnings: vec![error.to_string()],
        });
        for played in self.unsaved.get(path).into_iter().flatten() {
            standings.table.record(played);
        }
        standings
    }

    /// Tries once more, passes any messages to `tell`, and fails if something is still unsaved.
    pub(crate) fn finish(mut self, tell: impl FnMut(String)) -> anyhow::Result<()> {
        self.save().into_messages().for_each(tell);
        let describe = |(path, games): (&PathBuf, &Vec<Played>)| {
            let mut table = Table::default();
            games.iter().for_each(|played| table.record(played));
            let wins: Vec<_> =
                table.rows().iter().map(|row| format!("{} {}", row.name, row.wins)).collect();
            format!("these wins were not saved to {}: {}", path.display(), wins.join(", "))
        };
        let lost: Vec<_> = self.unsaved.iter().map(describe).collect();
        anyhow::ensure!(lost.is_empty(), lost.join("; "));
        Ok(())
    }

    fn save(&mut self) -> Report {
        let mut report = Report::default();
        self.unsaved.retain(|path, games| {
            if let Err(error) = files::save(path, games, self.patience, &mut report.notes) {
                report.failures.push(error.to_string());
            }
            !games.is_empty()
        });
        report
    }
}
