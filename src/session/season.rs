//! A stretch of time whose wins are in one table.

use jiff::Timestamp;

use crate::scores::{Archive, archive_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Season {
    /// Its games ended after this.
    pub start: Timestamp,
    /// `None` for the current season, whose table is the score file itself.
    pub archive: Option<Archive>,
}

impl Season {
    /// The current one, if no other is known.
    pub(crate) const ONLY: Self = Self { start: Timestamp::MIN, archive: None };

    /// One for each of the `archives`, and then the current one. Some of the known `ends` name the
    /// archive that they belong to. Each season starts at the last end before its own.
    pub(crate) fn all(
        mut archives: Vec<Archive>,
        ends: &[(Timestamp, Option<String>)],
    ) -> Vec<Self> {
        for archive in &mut archives {
            let known = ends.iter().rfind(|(_, name)| *name == Some(archive_name(&archive.path)));
            archive.ended = known.map_or(archive.ended, |&(time, _)| time);
        }
        archives.sort_by_key(|archive| archive.ended);
        let mut seasons: Vec<Self> = Vec::new();
        for archive in archives.into_iter().map(Some).chain([None]) {
            let mut season = Self { archive, ..Self::ONLY };
            let earlier =
                seasons.last().map(Self::end).into_iter().chain(ends.iter().map(|&(time, _)| time));
            season.start =
                earlier.filter(|&time| time < season.end()).max().unwrap_or(season.start);
            seasons.push(season);
        }
        seasons
    }

    pub(crate) fn end(&self) -> Timestamp {
        self.archive.as_ref().map_or(Timestamp::MAX, |archive| archive.ended)
    }
}
