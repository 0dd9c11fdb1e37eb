//! The lessons that come most often in the latest games, and whether they are getting rarer.

use std::cmp::{Ordering, Reverse};

use strum::VariantArray;

use crate::coach::Lesson;

const COMMONEST: usize = 3;
/// With fewer games, a change is only chance.
const LEAST_GAMES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trend {
    pub lesson: Lesson,
    pub count: usize,
    /// How its count in the newer half of the games compares with that in the older.
    pub change: Option<Ordering>,
}

impl Trend {
    /// The commonest first, from the lessons of each of the `games`, of which the newest is first.
    pub(crate) fn commonest(games: &[Vec<Lesson>]) -> Vec<Self> {
        let half = games.len() / 2;
        let of = |lesson| {
            let counts = Vec::from_iter(
                games.iter().map(|game| game.iter().filter(|&&one| one == lesson).count()),
            );
            let (newer, older): (usize, usize) =
                (counts.iter().take(half).sum(), counts.iter().rev().take(half).sum());
            Self {
                lesson,
                count: counts.iter().sum(),
                change: (games.len() >= LEAST_GAMES).then(|| newer.cmp(&older)),
            }
        };
        let mut trends = Vec::from_iter(
            Lesson::VARIANTS.iter().copied().map(of).filter(|trend| trend.count > 0),
        );
        trends.sort_by_key(|trend| Reverse(trend.count));
        trends.truncate(COMMONEST);
        trends
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Lesson::{MissedWin, OpenLine};

    #[test]
    fn the_newer_half_of_the_games_is_compared_with_the_older() {
        let games = [vec![MissedWin], vec![], vec![OpenLine], vec![OpenLine, OpenLine]];
        let found = |games| {
            Vec::from_iter(
                Trend::commonest(games)
                    .iter()
                    .map(|trend| (trend.lesson, trend.count, trend.change)),
            )
        };
        assert_eq!(
            found(&games),
            [(OpenLine, 3, Some(Ordering::Less)), (MissedWin, 1, Some(Ordering::Greater))]
        );
        assert_eq!(found(games.split_at(2).0), [(MissedWin, 1, None)]);
    }
}
