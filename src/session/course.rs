//! All the puzzles that there are, with the progress in them, and the order in which they come.

use super::{PastGame, Progress, PuzzleStatus, PuzzleTry};
use crate::clock::Clock;
use crate::coach::puzzle::{self, Motif, Puzzle};

/// What a learner is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NextUp {
    Introduction(Motif),
    /// The puzzle at this place.
    Puzzle(usize),
}

pub(crate) struct Course {
    /// The built-in puzzles, and then those from games. The methods speak of places in this list.
    puzzles: Vec<Puzzle>,
    /// The game that each comes from, if any does.
    sources: Vec<Option<PastGame>>,
    pub progress: Progress,
    clock: Clock,
    /// Where the learner had got to. A puzzle that comes back does not move this.
    bookmark: Option<usize>,
    /// The bookmark's motif had nothing left to solve when it was started.
    is_replay: bool,
}

impl Course {
    pub(crate) fn new(own: Vec<(Puzzle, PastGame)>, progress: Progress, clock: Clock) -> Self {
        let puzzles = puzzle::course();
        let sources = vec![None; puzzles.len()];
        let mut course =
            Self { puzzles, sources, progress, clock, bookmark: None, is_replay: false };
        for (puzzle, source) in own {
            course.add(puzzle, source);
        }
        Self { bookmark: course.progress.last_solved(&course.puzzles), ..course }
    }

    pub(crate) fn add(&mut self, puzzle: Puzzle, source: PastGame) {
        if self.puzzles.iter().all(|known| known.game != puzzle.game) {
            self.puzzles.push(puzzle);
            self.sources.push(Some(source));
        }
    }

    pub(crate) fn get(&self, place: usize) -> Option<&Puzzle> {
        self.puzzles.get(place)
    }

    pub(crate) fn source(&self, place: usize) -> Option<&PastGame> {
        self.sources.get(place)?.as_ref()
    }

    pub(crate) fn status(&self, place: usize) -> Option<PuzzleStatus> {
        Some(self.progress.status(self.get(place)?, (self.clock)().timestamp()))
    }

    pub(crate) fn of(&self, motif: Motif) -> impl Iterator<Item = usize> {
        (0..self.puzzles.len()).filter(move |&place| self.motif(place) == Some(motif))
    }

    /// Those of `motif` that would count if they were solved now.
    pub(crate) fn open_in(&self, motif: Motif) -> impl Iterator<Item = usize> {
        self.of(motif).filter(|&place| {
            matches!(self.status(place), Some(PuzzleStatus::New | PuzzleStatus::Due))
        })
    }

    pub(crate) fn count_solved(&self, motif: Motif) -> usize {
        let theirs = self.puzzles.iter().filter(|puzzle| puzzle.motif == motif);
        theirs.filter(|puzzle| self.progress.is_solved(puzzle)).count()
    }

    pub(crate) fn count_due(&self) -> usize {
        self.with_status(PuzzleStatus::Due).count()
    }

    /// Adds a try to the progress, and returns it to be saved.
    pub(crate) fn record(&mut self, place: usize, is_right: bool) -> Option<PuzzleTry> {
        let tried = PuzzleTry::new(self.get(place)?, (self.clock)().timestamp(), is_right);
        self.progress.add(tried.clone());
        Some(tried)
    }

    /// Where to start. New puzzles from games come first, since the games are still fresh in mind.
    pub(crate) fn open(&mut self) -> NextUp {
        if self.count_due() == 0 && self.open_in(Motif::OwnGame).next().is_some() {
            return NextUp::Introduction(Motif::OwnGame);
        }
        self.go_on(None)
    }

    /// The first puzzle to solve in `motif`. If none is left, they are all played again.
    pub(crate) fn begin(&mut self, motif: Motif) -> Option<NextUp> {
        let open = self.open_in(motif).min_by_key(|&place| self.is_new(place));
        let place = open.or(self.of(motif).next())?;
        (self.bookmark, self.is_replay) = (Some(place), open.is_none());
        Some(NextUp::Puzzle(place))
    }

    /// What follows the puzzle that was just `solved`: one that is due, or else the next of the course.
    pub(crate) fn go_on(&mut self, solved: Option<usize>) -> NextUp {
        if let Some(place) = self.with_status(PuzzleStatus::Due).next() {
            return NextUp::Puzzle(place);
        }
        let next = match self.bookmark {
            Some(last) => self.next_to_replay().or(self.next_in_course(last)),
            None => self.with_status(PuzzleStatus::New).next(),
        };
        self.go_to(next, solved)
    }

    pub(crate) fn skip(&mut self, place: usize) -> NextUp {
        let next = self.next_to_replay().or(self.new_after(self.bookmark.unwrap_or(place)));
        self.go_to(next, Some(place))
    }

    /// The `next` puzzle, by way of its introduction if nothing in its motif has been tried.
    /// With none left, it leads to where new ones turn up.
    fn go_to(&mut self, next: Option<usize>, from: Option<usize>) -> NextUp {
        let Some((place, motif)) = next.and_then(|place| Some((place, self.motif(place)?))) else {
            return NextUp::Introduction(Motif::OwnGame);
        };
        let is_in_motif =
            |other: Option<usize>| other.and_then(|other| self.motif(other)) == Some(motif);
        if !is_in_motif(from) && self.of(motif).all(|other| self.is_new(other)) {
            return NextUp::Introduction(motif);
        }
        self.is_replay &= is_in_motif(self.bookmark);
        self.bookmark = Some(place);
        NextUp::Puzzle(place)
    }

    /// The next puzzle of a motif that is being played over again.
    fn next_to_replay(&self) -> Option<usize> {
        let last = self.bookmark.filter(|_| self.is_replay)?;
        self.of(self.motif(last)?).find(|&place| place > last)
    }

    /// The first new puzzle after `place`, going round at the end.
    fn new_after(&self, place: usize) -> Option<usize> {
        first_after(place, self.with_status(PuzzleStatus::New).filter(|&other| other != place))
    }

    /// The same, but any that were skipped in the same motif come before the next motif.
    fn next_in_course(&self, place: usize) -> Option<usize> {
        let same = self.of(self.motif(place)?).filter(|&other| self.is_new(other));
        first_after(place, same).or_else(|| self.new_after(place))
    }

    fn with_status(&self, status: PuzzleStatus) -> impl Iterator<Item = usize> {
        (0..self.puzzles.len()).filter(move |&place| self.status(place) == Some(status))
    }

    fn is_new(&self, place: usize) -> bool {
        self.status(place) == Some(PuzzleStatus::New)
    }

    fn motif(&self, place: usize) -> Option<Motif> {
        Some(self.get(place)?.motif)
    }
}

/// The first of `places` that is not before `start`, or else the first of all.
fn first_after(start: usize, places: impl Iterator<Item = usize>) -> Option<usize> {
    let (earlier, later): (Vec<_>, Vec<_>) = places.partition(|&place| place < start);
    later.into_iter().chain(earlier).next()
}
