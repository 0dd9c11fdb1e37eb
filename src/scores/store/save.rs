//! Changes the score file and its companion, so that a crash leaves the old table or the new one.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files::{COMPANION_LIMIT, Files, LIMIT, StoreError, cannot};
use crate::disk::{self, Lock, Survives};
use crate::scores::format::{companion, write};
use crate::scores::{Row, TOP, Table, names};

/// Both files, read under the lock. Nothing is written until it is asked for.
pub(super) struct Save {
    pub lock: Lock,
    files: Files,
}

impl Save {
    pub(super) fn begin(path: &Path, patience: Duration) -> Result<Self, StoreError> {
        let path = &disk::follow_links(path);
        // Before the lock, so that a file which cannot be saved gets nothing put beside it.
        disk::read(path, LIMIT)
            .and_then(|_| disk::check_writable(path))
            .map_err(cannot("save", path))?;
        let lock = Lock::take(path, patience).map_err(cannot("save", path))?;
        Ok(Self { lock, files: Files::read(path)? })
    }

    pub(super) fn path(&self) -> &Path {
        &self.files.top.path
    }

    pub(super) fn table(&self) -> &Table {
        &self.files.table
    }

    /// Keeps the bytes of any file that a rewrite would change for good, and tells `notes` where.
    pub(super) fn back_up(&self, notes: &mut Vec<String>) -> Result<(), StoreError> {
        notes.extend(self.files.warnings.iter().cloned());
        for source in self.files.foreign() {
            let path = &source.path;
            let backup = self.lock.back_up(path, &source.bytes).map_err(cannot("back up", path))?;
            notes.push(format!("the file as it was is kept in {}", backup.display()));
        }
        if self.files.rest_is_stale {
            let path = &self.files.rest.path;
            let backup = self.lock.set_aside(path).map_err(cannot("set aside", path))?;
            notes.push(format!(
                "the players below an earlier top ten are kept in {}",
                backup.display()
            ));
        }
        Ok(())
    }

    /// The first half of a save. Changes within the top ten count from its end.
    pub(super) fn write_top(&self, new: &Table) -> Result<(), StoreError> {
        let (old, top, everyone) = (self.table(), names(new.top()), names(new.rows()));
        let mut inside = self.files.inside.clone();
        // A name that merges into the top ten must go in the very step that its wins arrive, so it
        // is first brought into the score file. Any other goes with the second half.
        let goes_now = |row: &&Row| new.top() != old.top() && !everyone.contains(&row.name);
        let known = names(&self.files.inside);
        inside.extend(
            old.rows().iter().filter(goes_now).filter(|row| !known.contains(&row.name)).cloned(),
        );
        if inside.len() > self.files.inside.len() {
            self.replace_top(&inside)?;
        }

        // A companion that suits both the old score file and the new one, and changes no figure.
        let leaving = inside.iter().take(TOP).filter(|row| !top.contains(&row.name));
        let both_tops: Vec<_> = new.top().iter().chain(leaving).cloned().collect();
        let stays_inside = |row: &Row| known.contains(&row.name) && top.contains(&row.name);
        let outside = old.rows().iter().filter(|row| !stays_inside(row) && !goes_now(row));
        self.replace_companion(&both_tops, outside)?;
        self.replace_top(new.top())
    }

    /// The second half. All other changes count from its end.
    pub(super) fn write_rest(&self, new: &Table) -> Result<(), StoreError> {
        self.replace_companion(new.top(), new.rest().iter())
    }

    /// Moves everyone to a new score file that is named for `date`, and returns its path.
    pub(super) fn archive(&self, date: &str) -> Result<PathBuf, StoreError> {
        let name = |number| {
            let mut name = self.path().file_stem().unwrap_or_default().to_owned();
            name.push(if number == 1 {
                format!("-{date}.txt")
            } else {
                format!("-{date}-{number}.txt")
            });
            self.path().with_file_name(name)
        };
        let archive = (1..u64::MAX)
            .map(name)
            .find(|path| path.symlink_metadata().is_err())
            .unwrap_or_default();
        let text = write::rows(self.table().rows());
        self.lock
            .replace(&archive, text.as_bytes(), Survives::PowerCut)
            .map_err(cannot("save", &archive))?;
        // The companion of an empty table counts for nothing, so this one step empties both.
        self.replace_top(&[])?;
        self.write_rest(&Table::default())?;
        Ok(archive)
    }

    fn replace_top(&self, rows: &[Row]) -> Result<(), StoreError> {
        let (path, text) = (self.path(), write::rows(rows));
        disk::check_size(text.len() as u64, LIMIT)
            .and_then(|()| self.lock.replace(path, text.as_bytes(), Survives::PowerCut))
            .map_err(cannot("save", path))
    }

    fn replace_companion<'a>(
        &self,
        noted: &[Row],
        rest: impl Iterator<Item = &'a Row>,
    ) -> Result<(), StoreError> {
        let (path, mut rest) = (&self.files.rest.path, rest.peekable());
        if rest.peek().is_none() {
            return disk::remove(path).map_err(cannot("remove", path));
        }
        let text = companion::write(noted, rest);
        disk::check_size(text.len() as u64, COMPANION_LIMIT)
            .and_then(|()| self.lock.replace(path, text.as_bytes(), Survives::PowerCut))
            .map_err(cannot("save", path))
    }
}
