//! What makes a move likelier apart from its shape: how it has done so far, and where play has just been.

#![expect(clippy::indexing_slicing, reason = "the hot loop; plies and cells are bounded")]

use std::array;

use super::position::Position;
use crate::computer::cell_set::{Cell, MOST_CELLS, MOST_SIDE};
use crate::game::Square;

/// What the killer move and the countermove gain in priority.
const KILLER: i32 = 45;
const COUNTERMOVE: i32 = 42;
/// How fast history rises with a cut-off, and falls without one.
const REWARD: i32 = 15;
const PENALTY: i32 = 5;
/// What a move gains within two squares of the opponent's last, and of the mover's own.
const NEAR_THEIRS: i16 = 20;
const NEAR_OWN: i16 = 36;
/// What it gains on top of that if it can be part of one five with the mover's own.
const IN_LINE: i16 = 18;

/// A bonus for being so many rows and columns from another move.
type ByDistance = [[i16; MOST_SIDE]; MOST_SIDE];

/// What the search has learnt about moves so far, for this many plies.
pub(super) struct Heuristics<const PLIES: usize> {
    /// For each ply, the last move that caused a cut-off there.
    killers: [Option<Cell>; PLIES],
    /// For each player and move of the opponent's, the last reply that caused a cut-off.
    countermoves: [[Option<Cell>; MOST_CELLS]; 2],
    /// For each player and cell, how well a move there has done.
    history: [[i16; MOST_CELLS]; 2],
    near_theirs: ByDistance,
    near_own: ByDistance,
}

impl<const PLIES: usize> Heuristics<PLIES> {
    pub(super) fn new() -> Self {
        Self {
            killers: [None; PLIES],
            countermoves: [[None; MOST_CELLS]; 2],
            history: [[0; MOST_CELLS]; 2],
            near_theirs: by_distance(NEAR_THEIRS, 0),
            near_own: by_distance(NEAR_OWN, IN_LINE),
        }
    }

    /// What to add to a move's policy.
    pub(super) fn bonus(&self, position: &Position, ply: usize) -> impl Fn(Cell) -> i32 {
        let (mover, [theirs, own]) = (position.turn() as usize, position.last_moves());
        let (killer, countermove) = (self.killers[ply], self.countermoves[mover][theirs]);
        let (theirs, own) = (position.square(theirs), position.square(own));
        move |cell| {
            let square = position.square(cell);
            let nearness = |table: &ByDistance, other: Square| {
                table[usize::from(square.row().abs_diff(other.row()))]
                    [usize::from(square.column().abs_diff(other.column()))]
            };
            i32::from(self.history[mover][cell] >> 4)
                + i32::from(nearness(&self.near_theirs, theirs) + nearness(&self.near_own, own))
                + if killer == Some(cell) { KILLER } else { 0 }
                + if countermove == Some(cell) { COUNTERMOVE } else { 0 }
        }
    }

    /// Moves the history of `cell` towards a limit, by more for a deeper search.
    pub(super) fn learn(
        &mut self,
        position: &Position,
        ply: usize,
        cell: Cell,
        depth: i32,
        cut_off: bool,
    ) {
        let (mover, [theirs, _]) = (position.turn() as usize, position.last_moves());
        let change =
            (depth.max(0) * if cut_off { REWARD } else { -PENALTY } / 4).clamp(-1024, 1024);
        let history = &mut self.history[mover][cell];
        *history += (change - i32::from(*history) * change.abs() / 4096) as i16;
        if cut_off {
            self.killers[ply] = Some(cell);
            self.countermoves[mover][theirs] = Some(cell);
        }
    }
}

/// `near` counts whole within two squares, and half within four.
fn by_distance(near: i16, in_line: i16) -> ByDistance {
    array::from_fn(|rows| {
        array::from_fn(|columns| {
            let line = if rows == 0 || columns == 0 || rows == columns { in_line } else { 0 };
            match rows.max(columns) {
                0..=2 => near + line,
                3..=4 => near / 2 + line,
                _ => 0,
            }
        })
    })
}
