//! A small neural network that guesses how much work a proof will take, and which moves it will need.
//!
//! Each input is the number of a row of weights. The rows of the squares near the marks are added
//! up, which gives the hidden layer. `benches/tune/` fits the weights to the prover's own searches.

use std::array;
use std::sync::LazyLock;

use crate::computer::cell_set::Cell;
use crate::computer::search::movepick::policy;
use crate::computer::search::pattern::{Pattern, shapes};
use crate::computer::search::position::Position;
use crate::game::Square;

/// The rows for positions in which the attacker is to move, and then those for the defender.
const WEIGHTS: &str = include_str!("../../../../assets/guide.txt");

/// The size of the hidden layer.
pub const HIDDEN: usize = 16;
/// Its weights are whole numbers, of which this many make 1.
pub const ONE: i32 = 512;

/// The network tells how many doublings of work are to be added to these.
pub const USUAL_DOUBLINGS: i32 = 7;

/// The first two rows are the hidden layer's bias, and what each of its units adds to the answer.
pub const BIAS: usize = 0;
pub const OUTPUT: usize = 1;
/// Then come two rows for each offset: from the opponent's last move, and from the mover's own.
const OFFSETS: usize = 2;
/// An offset of so many squares or more is just far.
const FAR: usize = 6;
/// Then come two rows for each kind of square: as the mover sees it, and as the opponent does.
pub const KINDS: usize = OFFSETS + 2 * (FAR * (FAR + 1) / 2 + 1);

#[derive(Clone, Copy, Default)]
struct Row {
    hidden: [i16; HIDDEN],
    /// What it adds to the playing search's policy for a move.
    policy: i16,
}

pub(super) struct Guide {
    rows: Vec<Row>,
    /// For each shape, its kind.
    kinds: Vec<u16>,
}

impl Guide {
    pub(super) fn for_mover(is_attacking: bool) -> &'static Self {
        static ATTACKER: LazyLock<Guide> = LazyLock::new(|| Guide::parse(0));
        static DEFENDER: LazyLock<Guide> = LazyLock::new(|| Guide::parse(1));
        if is_attacking { &ATTACKER } else { &DEFENDER }
    }

    /// Reads one `half` of the file.
    fn parse(half: usize) -> Self {
        let row = |line: &str| {
            let mut numbers = line.split(' ').flat_map(str::parse);
            let mut next = || numbers.next().unwrap_or(0);
            Row { hidden: array::from_fn(|_| next()), policy: next() }
        };
        let (lines, count) = (WEIGHTS.lines().filter(|line| !line.starts_with('#')), row_count());
        // Shapes that differ only in their weakest pattern are neighbours, and the first is dead there.
        let same_kind = Vec::from_iter(shapes());
        let same_kind = same_kind.chunk_by(|_, [weakest, ..]| *weakest != Pattern::Dead);
        Self {
            rows: lines.skip(half * count).take(count).map(row).collect(),
            kinds: same_kind.zip(0..).flat_map(|(shapes, kind)| vec![kind; shapes.len()]).collect(),
        }
    }

    /// How much work it will take to prove the attacker's win, as an exponent: each 32 double it.
    pub(super) fn work(&self, position: &Position) -> i32 {
        let mut hidden = self.row(BIAS).hidden;
        for cell in position.near().iter() {
            for input in self.square_inputs(position, cell) {
                let weights = self.row(input).hidden;
                for (sum, weight) in hidden.iter_mut().zip(weights) {
                    *sum = sum.saturating_add(weight);
                }
            }
        }
        let units = hidden.into_iter().zip(self.row(OUTPUT).hidden);
        let parts = units.map(|(sum, weight)| i32::from(sum.max(0)) * i32::from(weight) / ONE);
        32 * USUAL_DOUBLINGS + 32 * parts.sum::<i32>() / ONE
    }

    /// How likely a move on a cell is to be the best for its player's aim, as a logarithm.
    pub(super) fn policy(&self, position: &Position) -> impl Fn(Cell) -> i32 {
        let inputs = self.move_inputs(position);
        move |cell| {
            let corrections = inputs(cell).map(|input| i32::from(self.row(input).policy));
            policy(position, cell) + corrections.iter().sum::<i32>()
        }
    }

    #[inline(always)]
    pub(super) fn square_inputs(&self, position: &Position, cell: Cell) -> [usize; 2] {
        let first_row = |mark| {
            let kind = self.kinds.get(usize::from(position.shape_number(cell, mark)));
            KINDS + 2 * kind.map_or(0, |&kind| usize::from(kind))
        };
        [first_row(position.turn()), first_row(position.turn().opponent()) + 1]
    }

    #[inline(always)]
    pub(super) fn move_inputs(&self, position: &Position) -> impl Fn(Cell) -> [usize; 4] {
        let [theirs, own] = position.last_moves().map(|cell| position.square(cell));
        move |cell| {
            let first_row = |last| OFFSETS + 2 * offset(position.square(cell), last);
            let [as_mover, as_opponent] = self.square_inputs(position, cell);
            [first_row(theirs), first_row(own) + 1, as_mover, as_opponent]
        }
    }

    #[inline(always)]
    fn row(&self, number: usize) -> &Row {
        self.rows.get(number).unwrap_or(&Row { hidden: [0; HIDDEN], policy: 0 })
    }
}

/// The kinds of square, in order. A kind is the numbers of a shape's three strongest patterns, weakest first.
pub fn kinds() -> impl Iterator<Item = [usize; 3]> {
    let firsts = shapes().filter(|&[weakest, ..]| weakest == Pattern::Dead);
    firsts.map(|[_, strongest @ ..]| strongest.map(|pattern| pattern as usize))
}

/// The rows in each half of the file.
fn row_count() -> usize {
    KINDS + 2 * kinds().count()
}

/// Numbers the ways in which two squares can lie to each other, apart from turning and mirroring.
#[inline(always)]
fn offset(one: Square, other: Square) -> usize {
    let rows = usize::from(one.row().abs_diff(other.row()));
    let columns = usize::from(one.column().abs_diff(other.column()));
    let (long, short) = (rows.max(columns).min(FAR), rows.min(columns));
    long * (long + 1) / 2 + if long < FAR { short } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The parser skips what is no number, so a slip would go unnoticed.
    #[test]
    fn the_file_has_two_halves_of_whole_rows() {
        let lines = WEIGHTS.lines().filter(|line| !line.starts_with('#'));
        let count = |line: &str| line.split(' ').map(|word| word.parse::<i16>().unwrap()).count();
        assert_eq!(Vec::from_iter(lines.map(count)), vec![HIDDEN + 1; 2 * row_count()]);
    }

    #[test]
    fn each_shape_has_the_kind_of_its_three_strongest_patterns() {
        let all = Vec::from_iter(kinds());
        let found = Guide::for_mover(true).kinds.iter().map(|&kind| all.get(usize::from(kind)));
        let strongest = shapes().map(|[_, rest @ ..]| Some(rest.map(|pattern| pattern as usize)));
        assert!(found.map(Option::<&_>::copied).eq(strongest));
    }
}
