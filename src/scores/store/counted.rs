//! The ids of the games that were last counted, so that no game counts twice.
//!
//! The list lies beside the score file and shares its lock: wherever a win can be saved, so can this.

use std::path::{Path, PathBuf};

use super::files::{StoreError, cannot};
use super::save::Save;
use crate::disk::{self, MIB, Survives};

const REMEMBERED: usize = 1000;

/// Whether the game with this id has been counted in the score file at `scores`.
pub(crate) fn is_counted(scores: &Path, game_id: u64) -> bool {
    read_ids(&path(scores)).contains(&game_id)
}

/// Ids in hexadecimal, one to a line, the newest first. A list that cannot be read stops no win.
pub(crate) fn read_ids(path: &Path) -> Vec<u64> {
    let bytes = disk::read(path, MIB).ok().flatten().unwrap_or_default();
    String::from_utf8_lossy(&bytes).lines().flat_map(|line| u64::from_str_radix(line, 16)).collect()
}

pub(super) fn add(save: &Save, ids: Vec<u64>) -> Result<(), StoreError> {
    if ids.is_empty() {
        return Ok(());
    }
    let path = path(save.path());
    let ids = ids.into_iter().chain(read_ids(&path)).take(REMEMBERED);
    let text: String = ids.map(|id| format!("{id:x}\n")).collect();
    save.lock.replace(&path, text.as_bytes(), Survives::Kill).map_err(cannot("save", &path))
}

fn path(scores: &Path) -> PathBuf {
    disk::beside(&disk::follow_links(scores), "counted")
}
