//! The ids of the games that were last counted, so that no game counts twice.
//!
//! The list changes in the same step as the scores, so a game is in both or in neither.

use std::path::Path;

use super::commit::Sidecar;
use super::error::ScoreFileError;
use crate::disk::{self, MIB};

const REMEMBERED: usize = 1000;
const LIMIT: u64 = MIB;

/// The games that have been counted in the score file at `scores`, the newest first.
pub(crate) fn counted(scores: &Path) -> Result<Vec<u64>, ScoreFileError> {
    Ok(parse_ids(&Sidecar::Counted.read(&disk::follow_links(scores), LIMIT)?))
}

/// Ids in hexadecimal, one to a line.
pub(crate) fn parse_ids(bytes: &[u8]) -> Vec<u64> {
    String::from_utf8_lossy(bytes).lines().flat_map(|line| u64::from_str_radix(line, 16)).collect()
}

/// The list with `new` ids in front of the `old` ones.
pub(super) fn write(new: &[u64], old: &[u64]) -> String {
    let old = old.iter().take(REMEMBERED.saturating_sub(new.len()));
    new.iter().rev().chain(old).map(|id| format!("{id:x}\n")).collect()
}
