//! The tables of earlier seasons, which lie beside the score file as `scores-2026-12-25.txt`.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::error::{ScoreFileError, cannot};
use crate::disk;

/// A day begins and ends at most this long before or after it does in UTC.
const ZONES: SignedDuration = SignedDuration::from_hours(14);
const DAY: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Archive {
    pub path: PathBuf,
    /// The season's last day.
    pub date: Date,
    /// When the file was written, or if that was on a later day, the end of `date`. The database may know better.
    pub ended: Timestamp,
}

/// Those of the score file at `scores`, oldest first.
pub(crate) fn archives(scores: &Path) -> Result<Vec<Archive>, ScoreFileError> {
    let scores = &disk::follow_links(scores);
    let Some(folder) = scores.parent().filter(|folder| folder.exists()) else {
        return Ok(Vec::new());
    };
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).map_err(cannot("find the seasons of", scores))? {
        let path = entry.map_err(cannot("find the seasons of", scores))?.path();
        found.extend(Archive::at(path, scores));
    }
    found.sort_by_key(|(archive, number)| (archive.date, *number));
    Ok(found.into_iter().map(|(archive, _)| archive).collect())
}

impl Archive {
    /// With its number among those of its day. `None` if `path` is no archive of `scores`.
    fn at(path: PathBuf, scores: &Path) -> Option<(Self, u64)> {
        let (name, stem) =
            (path.file_name()?.to_string_lossy(), scores.file_stem()?.to_string_lossy());
        let middle = name.strip_prefix(&*stem)?.strip_prefix('-')?.strip_suffix(".txt")?;
        let (date, number) = middle.split_at_checked("2026-12-25".len())?;
        let number = if number.is_empty() { 1 } else { number.strip_prefix('-')?.parse().ok()? };
        let date: Date = date.parse().ok()?;

        let start = date.to_zoned_datetime(TimeZone::UTC).ok()?.timestamp();
        let written = path.metadata().and_then(|metadata| metadata.modified()).ok();
        let written = written.and_then(|time| Timestamp::try_from(time).ok());
        let is_that_day =
            |time: &Timestamp| (-ZONES..DAY + ZONES).contains(&time.duration_since(start));
        let ended = written.filter(is_that_day).or(start.checked_add(DAY).ok())?;
        Some((Self { path, date, ended }, number))
    }
}

/// The second archive of a day gets a 2, and so on.
pub(super) fn free_path(scores: &Path, date: Date) -> PathBuf {
    let path = |number| {
        let mut name = scores.file_stem().unwrap_or_default().to_owned();
        name.push(if number == 1 {
            format!("-{date}.txt")
        } else {
            format!("-{date}-{number}.txt")
        });
        scores.with_file_name(name)
    };
    (1..u64::MAX).map(path).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// What an archive is known by, wherever its folder is moved.
pub(crate) fn archive_name(archive: &Path) -> String {
    archive.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
