//! All the puzzles that there are, with the progress in them, and which one should come next.

use crate::clock::now;
use crate::coach::puzzle::{self, Motif, Puzzle};
use crate::session::{PastGame, Progress, PuzzleStatus, PuzzleTry};
use crate::store::{Change, Database, Store};

pub(crate) struct Course {
    /// The course, and then those from games. The methods speak of places in this list.
    puzzles: Vec<Puzzle>,
    /// The game that each comes from, if any does.
    sources: Vec<Option<PastGame>>,
    progress: Progress,
}

impl Course {
    pub(crate) fn new(store: &Store) -> Self {
        Self::with_progress(store.progress(), store)
    }

    fn with_progress(progress: Progress, store: &Store) -> Self {
        let puzzles = puzzle::course();
        let mut all = Self { sources: vec![None; puzzles.len()], puzzles, progress };
        for (puzzle, source) in store.ask(Database::own_puzzles).unwrap_or_default() {
            all.add(puzzle, source);
        }
        all
    }

    /// How many puzzles are due to be solved again.
    pub(crate) fn count_due(store: &Store) -> usize {
        let progress = store.progress();
        if progress.has_repeats() {
            Self::with_progress(progress, store).with_status(PuzzleStatus::Due).count()
        } else {
            0
        }
    }

    /// Another screen or window may have added to it.
    pub(crate) fn read_progress(&mut self, store: &Store) {
        self.progress = store.progress();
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

    /// As it is to be shown now.
    pub(crate) fn present(&self, place: usize) -> Option<Puzzle> {
        Some(self.progress.present(self.get(place)?))
    }

    pub(crate) fn source(&self, place: usize) -> Option<&PastGame> {
        self.sources.get(place)?.as_ref()
    }

    pub(crate) fn status(&self, place: usize) -> Option<PuzzleStatus> {
        Some(self.progress.status(self.get(place)?, now().timestamp()))
    }

    pub(crate) fn of(&self, motif: Motif) -> impl Iterator<Item = usize> {
        let theirs =
            self.puzzles.iter().enumerate().filter(move |(_, puzzle)| puzzle.motif == motif);
        theirs.map(|(place, _)| place)
    }

    pub(crate) fn count_solved(&self, motif: Motif) -> usize {
        self.puzzles
            .iter()
            .filter(|puzzle| puzzle.motif == motif && self.progress.is_solved(puzzle))
            .count()
    }

    /// Those of `motif` that would count if they were solved now.
    pub(crate) fn open_in(&self, motif: Motif) -> impl Iterator<Item = usize> {
        self.of(motif).filter(|&place| {
            matches!(self.status(place), Some(PuzzleStatus::New | PuzzleStatus::Due))
        })
    }

    pub(crate) fn with_status(&self, status: PuzzleStatus) -> impl Iterator<Item = usize> {
        let now = now().timestamp();
        let places = self.puzzles.iter().enumerate();
        places
            .filter(move |(_, puzzle)| self.progress.status(puzzle, now) == status)
            .map(|(place, _)| place)
    }

    pub(crate) fn last_solved(&self) -> Option<usize> {
        self.progress.last_solved(&self.puzzles)
    }

    /// The first new puzzle after `place`, going round at the end.
    pub(crate) fn new_after(&self, place: usize) -> Option<usize> {
        first_after(place, self.with_status(PuzzleStatus::New).filter(|&other| other != place))
    }

    /// The same, but any that were skipped in the same motif come before the next motif.
    pub(crate) fn next_in_course(&self, place: usize) -> Option<usize> {
        let same = self
            .of(self.get(place)?.motif)
            .filter(|&other| self.status(other) == Some(PuzzleStatus::New));
        first_after(place, same).or_else(|| self.new_after(place))
    }

    pub(crate) fn record(&mut self, place: usize, is_right: bool, store: &mut Store) {
        if let Some(puzzle) = self.puzzles.get(place) {
            let tried = PuzzleTry::new(puzzle, now().timestamp(), is_right);
            self.progress.add(tried.clone());
            store.keep(Change::Puzzle(tried));
        }
    }
}

/// The first of `places` that is not before `start`, or else the first of all.
fn first_after(start: usize, places: impl Iterator<Item = usize>) -> Option<usize> {
    let (earlier, later): (Vec<_>, Vec<_>) = places.partition(|&place| place < start);
    later.into_iter().chain(earlier).next()
}
