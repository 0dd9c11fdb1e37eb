//! Changes the score file and the files beside it together, so that a crash leaves all old or all new.
//!
//! 1. Each new version is written and synced as `NAME.staged`, the score file's first.
//! 2. `scores.txt.staged` is renamed to `scores.txt`. The change counts from this step on.
//! 3. The others are renamed. Until they are, their `.staged` files are read in their place.
//!
//! Across a power cut this relies on the file system keeping the order of changes to one folder,
//! as journalling ones do.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::error::{ScoreFileError, cannot};
use crate::disk::{self, Lock};

/// A file that changes with the score file.
#[derive(Clone, Copy)]
pub(super) enum Sidecar {
    Companion,
    Counted,
}

impl Sidecar {
    const ALL: [Self; 2] = [Self::Companion, Self::Counted];

    pub(super) fn path(self, scores: &Path) -> PathBuf {
        let suffix = match self {
            Self::Companion => "rest",
            Self::Counted => "counted",
        };
        disk::beside(scores, suffix)
    }

    /// The version that belongs to the score file, wherever a save was interrupted. It needs no lock.
    pub(super) fn read(self, scores: &Path, limit: u64) -> Result<Vec<u8>, ScoreFileError> {
        let path = self.path(scores);
        let is_newer = exists(&staged(&path))? && !exists(&staged(scores))?;
        let read = |path: &Path| disk::read(path, limit).map_err(cannot("read", path));
        if is_newer && let Some(bytes) = read(&staged(&path))? {
            return Ok(bytes);
        }
        Ok(read(&path)?.unwrap_or_default())
    }
}

/// Gives each file its new text, or fails and changes none. A sidecar with no text is removed.
pub(super) fn commit(
    lock: &Lock,
    scores: &Path,
    top: &str,
    sidecars: &[(Sidecar, String)],
) -> Result<(), ScoreFileError> {
    let stage = |path: &Path, model: &Path, text: &str| {
        let written = lock.stage(&staged(path), model, text.as_bytes());
        written.map_err(cannot("save", path))
    };
    let take_the_step = || {
        stage(scores, scores, top)?;
        for (sidecar, text) in sidecars {
            let path = sidecar.path(scores);
            // Whoever may read the scores must be able to tell which games are in them.
            let model = if matches!(sidecar, Sidecar::Counted) { scores } else { &path };
            stage(&path, model, text)?;
        }
        disk::rename(&staged(scores), scores).map_err(cannot("save", scores))
    };
    let result = take_the_step();
    // Whatever this leaves is harmless, and the next save starts with it.
    let _ = tidy_up(scores);
    disk::sync_folder_of(scores);
    result
}

/// Takes back a save that stopped before step 2, and completes one that stopped after it.
pub(super) fn tidy_up(scores: &Path) -> Result<(), ScoreFileError> {
    let remove = |path: &Path| disk::remove(path).map_err(cannot("remove", path));
    let is_committed = !exists(&staged(scores))?;
    for path in Sidecar::ALL.map(|sidecar| sidecar.path(scores)) {
        if !is_committed {
            remove(&staged(&path))?;
        } else if exists(&staged(&path))? {
            move_into_place(&path).map_err(cannot("save", &path))?;
        }
    }
    remove(&staged(scores))
}

fn move_into_place(path: &Path) -> io::Result<()> {
    if fs::metadata(staged(path))?.len() > 0 {
        return disk::rename(&staged(path), path);
    }
    disk::remove(path)?;
    disk::remove(&staged(path))
}

fn exists(path: &Path) -> Result<bool, ScoreFileError> {
    Ok(disk::size(path).map_err(cannot("read", path))?.is_some())
}

fn staged(path: &Path) -> PathBuf {
    disk::beside(path, "staged")
}
