//! Which puzzles are solved, and so which comes next.

use crate::computer::coach::puzzle::Puzzle;

/// The positions of the solved puzzles, the latest last. A position that no puzzle has now is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Solved(pub Vec<String>);

impl Solved {
    /// Such as `3 3 X a1b2c3c1`: the size, the line, who started, and the moves.
    pub(crate) fn position(Puzzle { game, .. }: &Puzzle) -> String {
        let rules = game.rules();
        format!("{} {} {} {}", rules.size(), rules.win(), game.starter(), game.move_text())
    }

    pub(crate) fn has(&self, puzzle: &Puzzle) -> bool {
        self.0.contains(&Self::position(puzzle))
    }

    pub(crate) fn add(&mut self, position: String) {
        if !self.0.contains(&position) {
            self.0.push(position);
        }
    }

    /// The place among `puzzles` to begin at: the next after the one that was solved last.
    pub(crate) fn resume(&self, puzzles: &[Puzzle]) -> Option<usize> {
        let positions = Vec::from_iter(puzzles.iter().map(Self::position));
        let place = |solved| positions.iter().position(|position| position == solved);
        match self.0.iter().rev().find_map(place) {
            Some(last) => self.next(puzzles, last),
            None => Some(0),
        }
    }

    /// The unsolved puzzle to follow the one at `place`. Those of its motif come round again first.
    pub(crate) fn next(&self, puzzles: &[Puzzle], place: usize) -> Option<usize> {
        let last = puzzles.get(place)?;
        let same =
            self.unsolved_after(puzzles, place).find(|(_, puzzle)| puzzle.motif == last.motif);
        let again = (!self.has(last)).then_some(place);
        same.map(|(place, _)| place).or(again).or(self.skip(puzzles, place))
    }

    /// The first unsolved puzzle after the one at `place`, of whatever motif.
    pub(crate) fn skip(&self, puzzles: &[Puzzle], place: usize) -> Option<usize> {
        self.unsolved_after(puzzles, place).map(|(place, _)| place).next()
    }

    /// It goes round at the end, and stops short of `place`.
    fn unsolved_after<'a>(
        &self,
        puzzles: &'a [Puzzle],
        place: usize,
    ) -> impl Iterator<Item = (usize, &'a Puzzle)> {
        let all = puzzles.iter().enumerate();
        let round = all.clone().skip(place + 1).chain(all.take(place));
        round.filter(|(_, puzzle)| !self.has(puzzle))
    }
}
