//! The score file and its companion on disk: reading them as one table, and adding games safely.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::sheet::{self, Sheet};
use super::{Name, Played, Row, TOP, Table, companion, write};
use crate::decode::decode;
use crate::disk::{self, Lock, MIB, Survives};
use crate::game::Outcome;

const LIMIT: u64 = MIB;
/// Room for all the rows of the largest score file, even once they are recoded and quoted.
const COMPANION_LIMIT: u64 = 16 * MIB;

#[derive(Debug, thiserror::Error)]
#[error("cannot {action} {}: {cause}", path.display())]
pub(crate) struct StoreError {
    action: &'static str,
    path: PathBuf,
    cause: io::Error,
}

fn cannot(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> StoreError {
    move |cause| StoreError { action, path: path.to_owned(), cause }
}

/// What there is to show.
#[derive(Clone, Debug, Default)]
pub(crate) struct Standings {
    pub table: Table,
    /// A message for each line that is left out.
    pub warnings: Vec<String>,
}

/// Reads the scores. It takes no lock and writes nothing.
pub(crate) fn load(path: &Path) -> Result<Standings, StoreError> {
    let path = disk::follow_links(path);
    let mut files = Files::read(&path)?;
    // A save between the two reads could hide a player who has just moved from one file to the other.
    if files.top.bytes != read(&path, LIMIT)? {
        files = Files::read(&path)?;
    }
    Ok(Standings {
        table: files.table(),
        warnings: files.counting().flat_map(Source::warnings).collect(),
    })
}

/// Adds `games` to the scores, and tells `notes` of anything that was left out or set aside.
///
/// After a failure `games` holds just what is still unsaved, so it is safe to try again.
pub(super) fn save(
    path: &Path,
    games: &mut Vec<Played>,
    patience: Duration,
    notes: &mut Vec<String>,
) -> Result<(), StoreError> {
    let path = &disk::follow_links(path);
    // Before the lock, so that a file which cannot be saved gets nothing put beside it.
    disk::read(path, LIMIT)
        .and_then(|_| disk::check_writable(path))
        .map_err(cannot("save", path))?;
    let lock = Lock::take(path, patience, Survives::PowerCut).map_err(cannot("save", path))?;
    let files = Files::read(path)?;
    files.keep_what_would_be_lost(&lock, notes)?;

    let old = files.table();
    let mut new = old.clone();
    games.iter().for_each(|played| new.record(played));
    let write_companion = |noted: &[Row], rest: &[Row]| {
        let path = &files.rest.path;
        if rest.is_empty() {
            return disk::remove(path).map_err(cannot("remove", path));
        }
        let text = companion::write(noted, rest);
        disk::check_size(text.len() as u64, COMPANION_LIMIT)
            .and_then(|()| lock.replace(path, text.as_bytes()))
            .map_err(cannot("save", path))
    };

    // First a companion that suits both the old score file and the new one, and adds no win.
    let top = names(new.top());
    let leaving = files.top.sheet.rows.iter().take(TOP).filter(|row| !top.contains(&row.name));
    let both_tops: Vec<_> = new.top().iter().chain(leaving).cloned().collect();
    write_companion(&both_tops, &files.outside_before_or_after(&old, &new))?;

    // The wins of the top ten count from here,
    lock.replace(path, write::rows(new.top()).as_bytes()).map_err(cannot("save", path))?;
    for played in games.iter_mut() {
        if played.winner().is_some_and(|name| top.contains(name)) {
            // Should the next step fail, only the two rows are still owed.
            played.outcome = Outcome::Draw;
        }
    }

    // and all others from here.
    write_companion(new.top(), new.rest())?;
    games.clear();
    Ok(())
}

/// One file as it was found.
struct Source {
    path: PathBuf,
    bytes: Vec<u8>,
    sheet: Sheet,
}

impl Source {
    fn warnings(&self) -> impl Iterator<Item = String> {
        self.sheet.problems.iter().map(|problem| format!("{}, {problem}", self.path.display()))
    }
}

/// The score file and its companion.
struct Files {
    top: Source,
    rest: Source,
    /// The companion was written for a top ten of which the score file has nobody.
    rest_is_stale: bool,
}

impl Files {
    fn read(path: &Path) -> Result<Self, StoreError> {
        let bytes = read(path, LIMIT)?;
        let top = Source { path: path.to_owned(), sheet: sheet::read(&decode(&bytes)), bytes };

        let path = disk::beside(path, "rest");
        let bytes = read(&path, COMPANION_LIMIT)?;
        let companion = companion::read(&decode(&bytes));
        let rest_is_stale =
            !bytes.is_empty() && names(&companion.noted).is_disjoint(&names(&top.sheet.rows));
        Ok(Self { top, rest: Source { path, bytes, sheet: companion.rest }, rest_is_stale })
    }

    fn counting(&self) -> impl Iterator<Item = &Source> {
        [&self.top].into_iter().chain((!self.rest_is_stale).then_some(&self.rest))
    }

    /// Everyone. For a name in both files, the score file's figure stands.
    fn table(&self) -> Table {
        let mut seen = HashSet::new();
        let rows = self.counting().flat_map(|source| &source.sheet.rows);
        Table::ranked(rows.filter(|row| seen.insert(&row.name)).cloned().collect())
    }

    /// Everyone whom the old score file or the new one lacks, with their old figures.
    fn outside_before_or_after(&self, old: &Table, new: &Table) -> Vec<Row> {
        let (inside_before, inside_after) = (names(&self.top.sheet.rows), names(new.top()));
        let stays_inside = |name| inside_before.contains(name) && inside_after.contains(name);
        let known = names(old.rows());
        let newcomers = new.rest().iter().filter(|row| !known.contains(&row.name));
        let outside = old.rows().iter().filter(|row| !stays_inside(&row.name)).cloned();
        outside.chain(newcomers.map(|row| Row { name: row.name.clone(), wins: 0 })).collect()
    }

    /// Backs up any text that a save would drop, and sets a stale companion aside.
    fn keep_what_would_be_lost(
        &self,
        lock: &Lock,
        notes: &mut Vec<String>,
    ) -> Result<(), StoreError> {
        for source in self.counting().filter(|source| source.sheet.has_other_text) {
            let Source { path, bytes, .. } = source;
            let backup = lock.back_up(path, bytes).map_err(cannot("back up", path))?;
            notes.extend(source.warnings());
            notes.push(format!("lines that are not scores are kept in {}", backup.display()));
        }
        if self.rest_is_stale {
            let path = &self.rest.path;
            let backup = lock.set_aside(path).map_err(cannot("set aside", path))?;
            notes.push(format!(
                "the players below an earlier top ten are kept in {}",
                backup.display()
            ));
        }
        Ok(())
    }
}

/// A missing file is an empty one.
fn read(path: &Path, limit: u64) -> Result<Vec<u8>, StoreError> {
    disk::read(path, limit).map(Option::unwrap_or_default).map_err(cannot("read", path))
}

fn names(rows: &[Row]) -> HashSet<&Name> {
    rows.iter().map(|row| &row.name).collect()
}
