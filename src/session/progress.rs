//! Which puzzles are solved, and which are due to come back.
//!
//! All of it follows from the list of tries, so two windows only ever add to one list.

use std::collections::HashMap;

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Span, Timestamp};

use crate::coach::puzzle::Puzzle;

/// A puzzle that was failed comes back after this many others, or after this time if that is sooner.
const OTHERS_FIRST: usize = 3;
const SHORT_BREAK: SignedDuration = SignedDuration::from_mins(10);
/// Each time that it is then solved, it comes back after the next of these gaps, in calendar days.
const GAPS: [i64; 4] = [1, 3, 7, 21];

/// One visit to a puzzle. It is right if it was solved with no wrong move and without the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleTry {
    /// Such as `3 3 X a1b2c3c1`: the size, the line, who started, and the moves.
    pub position: String,
    pub time: Timestamp,
    pub is_right: bool,
}

impl PuzzleTry {
    pub(crate) fn new(puzzle: &Puzzle, time: Timestamp, is_right: bool) -> Self {
        Self { position: position(puzzle), time, is_right }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleStatus {
    New,
    /// It was failed so lately that to solve it now would show nothing.
    Resting,
    Due,
    Solved,
}

#[derive(Clone, Debug)]
pub(crate) struct Progress {
    /// Where the player is, which says when a day begins.
    zone: TimeZone,
    /// How often each position has been tried.
    visits: HashMap<String, usize>,
    /// For each position, the number of the try that first solved it.
    solved: HashMap<String, usize>,
    repeats: HashMap<String, Repeat>,
    /// How many tries have counted.
    tries: usize,
}

/// A puzzle that is to come back.
#[derive(Clone, Copy, Debug)]
struct Repeat {
    /// How often it has been solved since it was failed.
    streak: usize,
    /// The time and the number of its last try.
    time: Timestamp,
    number: usize,
}

impl Progress {
    pub(crate) fn new(zone: TimeZone, tries: impl IntoIterator<Item = PuzzleTry>) -> Self {
        let (visits, solved, repeats) = Default::default();
        let mut progress = Self { zone, visits, solved, repeats, tries: 0 };
        for tried in tries {
            progress.add(tried);
        }
        progress
    }

    pub(crate) fn add(&mut self, PuzzleTry { position, time, is_right }: PuzzleTry) {
        *self.visits.entry(position.clone()).or_default() += 1;
        let repeat = self.repeats.get(&position).copied();
        if is_right && repeat.is_some_and(|repeat| !self.is_due(repeat, time)) {
            return;
        }
        self.tries += 1;
        if is_right {
            self.solved.entry(position.clone()).or_insert(self.tries);
        }
        let streak = if is_right { repeat.map(|repeat| repeat.streak + 1) } else { Some(0) };
        match streak.filter(|&streak| streak <= GAPS.len()) {
            Some(streak) => {
                self.repeats.insert(position, Repeat { streak, time, number: self.tries })
            }
            None => self.repeats.remove(&position),
        };
    }

    /// The puzzle as it is to be shown. One that comes back is turned, so that its square cannot be remembered.
    pub(crate) fn present(&self, puzzle: &Puzzle) -> Puzzle {
        self.visits
            .get(&position(puzzle))
            .map_or_else(|| puzzle.clone(), |&visits| puzzle.turned(visits))
    }

    pub(crate) fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains_key(&position(puzzle))
    }

    pub(crate) fn status(&self, puzzle: &Puzzle, now: Timestamp) -> PuzzleStatus {
        match self.repeats.get(&position(puzzle)) {
            Some(&repeat) if self.is_due(repeat, now) => PuzzleStatus::Due,
            Some(Repeat { streak: 0, .. }) => PuzzleStatus::Resting,
            _ if self.is_solved(puzzle) => PuzzleStatus::Solved,
            _ => PuzzleStatus::New,
        }
    }

    /// Whether any puzzle is to come back at all.
    pub(crate) fn has_repeats(&self) -> bool {
        !self.repeats.is_empty()
    }

    /// The place among `puzzles` of the one that was solved last, for the first time.
    pub(crate) fn last_solved(&self, puzzles: &[Puzzle]) -> Option<usize> {
        let number = |(place, puzzle)| Some((self.solved.get(&position(puzzle))?, place));
        puzzles.iter().enumerate().filter_map(number).max().map(|(_, place)| place)
    }

    fn is_due(&self, Repeat { streak, time, number }: Repeat, now: Timestamp) -> bool {
        let (waited, day) = (now.duration_since(time), |time| self.zone.to_datetime(time).date());
        match streak.checked_sub(1).and_then(|place| GAPS.get(place)) {
            // The clock was wrong then, or is now.
            _ if waited.is_negative() => true,
            Some(&days) => day(time).saturating_add(Span::new().days(days)) <= day(now),
            None => waited >= SHORT_BREAK || self.tries >= number + OTHERS_FIRST,
        }
    }
}

/// A puzzle is known by its position, so that progress outlasts a change to the course.
fn position(Puzzle { game, .. }: &Puzzle) -> String {
    let rules = game.rules();
    format!("{} {} {} {}", rules.size(), rules.win(), game.starter(), game.move_text())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::puzzle::course;

    fn hour(hours: i64) -> Timestamp {
        Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hours)
    }

    #[test]
    fn a_failed_puzzle_rests_until_three_others_are_done_however_often_it_is_solved() {
        let (course, mut progress) = (course(), Progress::new(TimeZone::UTC, []));
        let (failed, others) = course.split_first().unwrap();
        progress.add(PuzzleTry::new(failed, hour(0), false));
        for other in others.iter().take(OTHERS_FIRST) {
            progress.add(PuzzleTry::new(failed, hour(0), true));
            assert_eq!(progress.status(failed, hour(0)), PuzzleStatus::Resting);
            progress.add(PuzzleTry::new(other, hour(0), true));
        }
        assert_eq!(
            (progress.status(failed, hour(0)), progress.is_solved(failed)),
            (PuzzleStatus::Due, false)
        );
    }

    #[test]
    fn it_then_comes_back_after_growing_gaps_and_at_last_no_more() {
        let puzzle = course().pop().unwrap();
        let (mut progress, mut visits) =
            (Progress::new(TimeZone::UTC, [PuzzleTry::new(&puzzle, hour(0), false)]), vec![]);
        for hours in 0..24 * 365 {
            if progress.status(&puzzle, hour(hours)) == PuzzleStatus::Due {
                progress.add(PuzzleTry::new(&puzzle, hour(hours), true));
                visits.push(hours);
            }
        }
        assert_eq!(visits, [1, 24, 96, 264, 768]);
        assert!(progress.is_solved(&puzzle) && !progress.has_repeats());
    }

    #[test]
    fn a_day_begins_at_the_players_midnight_and_a_try_in_the_future_strands_nothing() {
        let (puzzle, zone) = (course().pop().unwrap(), TimeZone::fixed(jiff::tz::offset(9)));
        let tries = [(10, false), (11, true)]
            .map(|(at, is_right)| PuzzleTry::new(&puzzle, hour(at), is_right));
        let progress = Progress::new(zone, tries);
        let is_due = |at| progress.status(&puzzle, hour(at)) == PuzzleStatus::Due;
        assert_eq!([14, 15, 5].map(is_due), [false, true, true]);
        assert_ne!(progress.present(&puzzle).answer, puzzle.answer);
    }
}
