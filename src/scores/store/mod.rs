//! Ledger finished games for a front end, and holds on to those that could not be saved yet.

mod counted;
mod edit;
mod files;
mod save;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Played, Table};
use crate::game::Outcome;
pub(crate) use counted::{is_counted, read_ids};
pub(crate) use edit::{Edit, edit, reset};
use files::StoreError;
pub(crate) use files::{Standings, load};
use save::Save;

/// What the players should be told about a save.
#[derive(Debug, Default)]
pub(crate) struct Report {
    /// What was left out or set aside, and where it is now.
    pub notes: Vec<String>,
    pub failures: Vec<String>,
    /// The ids of the games that had been counted before.
    pub repeats: Vec<u64>,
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
            is_unreadable: true,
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
            if let Err(error) = save(path, games, self.patience, &mut report) {
                report.failures.push(error.to_string());
            }
            !games.is_empty()
        });
        report
    }
}

/// Adds `games` to the scores. After a failure they are just what is still unsaved.
fn save(
    path: &Path,
    games: &mut Vec<Played>,
    patience: Duration,
    report: &mut Report,
) -> Result<(), StoreError> {
    let save = Save::begin(path, patience)?;
    let is_repeat = |played: &mut Played| played.id.is_some_and(|id| counted::is_counted(path, id));
    report.repeats.extend(games.extract_if(.., is_repeat).filter_map(|played| played.id));
    if games.is_empty() {
        return Ok(());
    }
    save.back_up(&mut report.notes)?;
    let mut table = save.table().clone();
    games.iter().for_each(|played| table.record(played));
    // The win comes before its id, so that a crash between the two cannot lose it.
    let mut note_counted = |ids| {
        report.notes.extend(counted::add(&save, ids).err().map(|error| error.to_string()));
    };

    save.write_top(&table)?;
    let is_in_top =
        |played: &&mut Played| table.top().iter().any(|row| played.winner() == Some(&row.name));
    // Should the next step fail, only their two rows are still owed.
    let settle = |played: &mut Played| {
        played.outcome = Outcome::Draw;
        played.id.take()
    };
    note_counted(games.iter_mut().filter(is_in_top).filter_map(settle).collect());

    save.write_rest(&table)?;
    note_counted(games.drain(..).filter_map(|played| played.id).collect());
    Ok(())
}
