//! Which puzzles are solved, which are due to come back, and so which comes next.
//!
//! All of it follows from the list of tries, so two windows only ever add to one list.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};

use crate::computer::coach::puzzle::Puzzle;

/// A puzzle that was failed comes back after this many others, or after this time if that is sooner.
const OTHERS_FIRST: usize = 3;
const SHORT_BREAK: SignedDuration = SignedDuration::from_mins(10);
/// Each time that it is then solved, it comes back after the next of these gaps, in days.
const GAPS: [i64; 4] = [1, 3, 7, 21];
/// A gap is cut short by this much, so that a puzzle is due even if the next sitting starts earlier.
const LEEWAY: SignedDuration = SignedDuration::from_hours(6);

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

#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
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
    pub(crate) fn add(&mut self, PuzzleTry { position, time, is_right }: PuzzleTry) {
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
        let waited = now.duration_since(time);
        match streak.checked_sub(1).and_then(|place| GAPS.get(place)) {
            Some(days) => waited + LEEWAY >= SignedDuration::from_hours(24 * days),
            None => waited >= SHORT_BREAK || self.tries >= number + OTHERS_FIRST,
        }
    }
}

impl FromIterator<PuzzleTry> for Progress {
    fn from_iter<I: IntoIterator<Item = PuzzleTry>>(tries: I) -> Self {
        let mut progress = Self::default();
        for tried in tries {
            progress.add(tried);
        }
        progress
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
    use crate::computer::coach::puzzle::course;

    fn hour(hours: i64) -> Timestamp {
        Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hours)
    }

    #[test]
    fn a_failed_puzzle_rests_until_three_others_are_done_however_often_it_is_solved() {
        let (course, mut progress) = (course(), Progress::default());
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
            (Progress::from_iter([PuzzleTry::new(&puzzle, hour(0), false)]), vec![]);
        for hours in 0..24 * 365 {
            if progress.status(&puzzle, hour(hours)) == PuzzleStatus::Due {
                progress.add(PuzzleTry::new(&puzzle, hour(hours), true));
                visits.push(hours);
            }
        }
        assert_eq!(visits, [1, 19, 85, 247, 745]);
        assert!(progress.is_solved(&puzzle) && !progress.has_repeats());
    }
}
