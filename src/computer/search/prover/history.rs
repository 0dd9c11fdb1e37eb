//! Remembers which attacks have cost more than the guide expected, and which less.
//!
//! An attack that led nowhere will mostly do so again, as long as its square has the same shape.

use super::guide::DOUBLING;
use crate::computer::cell_set::{Cell, MOST_CELLS};
use crate::computer::search::position::Position;

/// A prime, so that cells and shapes mix well.
const SLOTS: usize = 8191;
/// A surprise counts for at most so many doublings, either way.
const MOST_DOUBLINGS: i32 = 3;
/// Each surprise moves the average by one part in so many.
const SMOOTHING: i32 = 8;

/// The average surprise of each attack, as an exponent.
pub(super) struct History(Vec<i32>);

impl Default for History {
    fn default() -> Self {
        Self(vec![0; SLOTS])
    }
}

impl History {
    /// What to add to the estimate for a move on `cell`.
    pub(super) fn get(&self, position: &Position, cell: Cell) -> i32 {
        self.0.get(slot(position, cell)).copied().unwrap_or(0)
    }

    /// Takes in that a move on `cell` has cost `ratio` times what was expected.
    pub(super) fn learn(&mut self, position: &Position, cell: Cell, ratio: f32) {
        let most = 1 << MOST_DOUBLINGS;
        let scaled = ((ratio * most as f32) as i32).clamp(1, most * most);
        let surprise = (scaled.ilog2() as i32 - MOST_DOUBLINGS) * DOUBLING;
        if let Some(average) = self.0.get_mut(slot(position, cell)) {
            *average += (surprise - *average) / SMOOTHING;
        }
    }
}

fn slot(position: &Position, cell: Cell) -> usize {
    let shape = position.shape_number(cell, position.turn());
    (usize::from(shape) * MOST_CELLS + cell) % SLOTS
}
