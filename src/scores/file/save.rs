//! One change to the scores: the lock, any backups, and the new table.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, mem};

use jiff::civil::Date;

use super::archive;
use super::commit::{self, Sidecar};
use super::counted::counted;
use super::error::{ScoreFileError, cannot};
use super::files::{COMPANION_LIMIT, Files, LIMIT, Source};
use crate::disk::{self, Lock};
use crate::message::{Message, short_path};
use crate::scores::format::{companion, write};
use crate::scores::{Row, Table};

/// Which files to keep as they were.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Backup {
    /// Those that hold more than we would write again.
    Foreign,
    /// Both, before a change that cannot be taken back.
    All,
}

/// Both files, read under the lock. The table stays as it is until [`Save::finish`].
pub(super) struct Save {
    lock: Lock,
    files: Files,
}

impl Save {
    pub(super) fn begin(path: &Path, patience: Duration) -> Result<Self, ScoreFileError> {
        let path = &disk::follow_links(path);
        // Before the lock, so that a file which cannot be saved gets nothing put beside it.
        disk::read(path, LIMIT)
            .and_then(|_| disk::check_writable(path))
            .map_err(cannot("save", path))?;
        let lock = Lock::take(path, patience).map_err(cannot("save", path))?;
        commit::tidy_up(path)?;
        let files = Files::read(path)?;
        for Source { path, encoding_error, .. } in [&files.top, &files.rest] {
            // To write it again would lose the names that could not be read.
            if let Some(error) = *encoding_error {
                return Err(cannot("save", path)(io::Error::other(error)));
            }
        }
        Ok(Self { lock, files })
    }

    fn path(&self) -> &Path {
        &self.files.top.path
    }

    pub(super) fn table(&self) -> &Table {
        &self.files.table
    }

    /// The ids of the games that are in the table. If the list can never be read, wins are still saved.
    pub(super) fn counted(&self, notes: &mut Vec<Message>) -> Result<Vec<u64>, ScoreFileError> {
        counted(self.path()).or_else(|error| {
            if !error.is_lasting() {
                return Err(error);
            }
            let path = Sidecar::Counted.path(self.path());
            let backup = self.lock.set_aside(&path).map_err(cannot("set aside", &path))?;
            notes.push(error.message().and("It is set aside").about(&backup));
            Ok(Vec::new())
        })
    }

    /// Makes the backups, and tells `notes` where they are and what the reader left out.
    pub(super) fn back_up(
        &self,
        which: Backup,
        notes: &mut Vec<Message>,
    ) -> Result<(), ScoreFileError> {
        let Files { top, rest, warnings, rest_is_stale, .. } = &self.files;
        notes.extend(warnings.iter().cloned());
        let live = [top].into_iter().chain((!rest_is_stale).then_some(rest));
        let is_wanted = |source: &&Source| which == Backup::All || source.is_foreign;
        for Source { path, bytes, .. } in live.filter(is_wanted) {
            if !bytes.is_empty() {
                let backup = self.lock.back_up(path, bytes).map_err(cannot("back up", path))?;
                notes.push(Message::note(format!(
                    "the file as it was is kept in {}",
                    short_path(&backup)
                )));
            }
        }
        if *rest_is_stale {
            let backup =
                self.lock.set_aside(&rest.path).map_err(cannot("set aside", &rest.path))?;
            let text =
                format!("the players below an earlier top ten are kept in {}", short_path(&backup));
            notes.push(Message::note(text));
        }
        Ok(())
    }

    /// Copies everyone to a new archive for a season that ends on `date`, and returns its path.
    /// The lines that could not be read go with them.
    pub(super) fn archive(&mut self, date: Date) -> Result<PathBuf, ScoreFileError> {
        let (archive, unread) =
            (archive::free_path(self.path(), date), mem::take(&mut self.files.unread));
        let rows = self.table().rows();
        let text = write::with_unread(write::rows(rows), rows, &unread);
        self.lock.replace(&archive, text.as_bytes()).map_err(cannot("save", &archive))?;
        Ok(archive)
    }

    /// Has [`Save::finish`] put these `lines` below the table too.
    pub(super) fn keep_unread(&mut self, lines: Vec<String>) {
        self.files.unread.extend(lines);
    }

    /// Saves `table`, and any new list of `counted` games. After an error nothing has changed.
    pub(super) fn finish(
        self,
        table: &Table,
        counted: Option<String>,
    ) -> Result<(), ScoreFileError> {
        let mut sidecars = Vec::from_iter(counted.map(|ids| (Sidecar::Counted, ids)));
        let (path, rest) = (&self.files.rest.path, companion::write(table));
        if !rest.is_empty() || path.try_exists().map_err(cannot("read", path))? {
            disk::check_size(rest.len() as u64, COMPANION_LIMIT)
                .and_then(|()| disk::check_writable(path))
                .map_err(cannot("save", path))?;
            sidecars.push((Sidecar::Companion, rest));
        }
        let Files { doubted, unread, .. } = &self.files;
        // Two rows add up only within one file. So a player stays in this one, whatever their rank,
        // while it has an unread line that may be theirs.
        let may_have_a_line = |row: &&Row| unread.iter().any(|line| row.name.is_in(line));
        let rows = Vec::from_iter(
            table.top().iter().chain(table.rest().iter().filter(may_have_a_line)).cloned(),
        );
        let top = write::with_unread(write::rows_doubting(&rows, doubted), &rows, unread);
        disk::check_size(top.len() as u64, LIMIT).map_err(cannot("save", self.path()))?;
        commit::commit(&self.lock, self.path(), &top, &sidecars)
    }
}
