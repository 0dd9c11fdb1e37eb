//! A stretch of time whose wins are in one table.

use jiff::Timestamp;

use crate::scores::Archive;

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

    /// One for each of the `archives`, and then the current one. A season starts where the one
    /// before it ended, or at a later one of the `restarts`, when the table was emptied by hand.
    pub(crate) fn all(archives: Vec<Archive>, restarts: &[Timestamp]) -> Vec<Self> {
        let mut seasons: Vec<Self> = Vec::new();
        for archive in archives.into_iter().map(Some).chain([None]) {
            let mut season = Self { archive, ..Self::ONLY };
            let earlier = seasons.last().map(Self::end).into_iter().chain(restarts.iter().copied());
            season.start =
                earlier.filter(|&time| time <= season.end()).max().unwrap_or(season.start);
            seasons.push(season);
        }
        seasons
    }

    pub(crate) fn end(&self) -> Timestamp {
        self.archive.as_ref().map_or(Timestamp::MAX, |archive| archive.ended)
    }
}
