//! Which moves are worth trying, and in what order.

#![expect(clippy::indexing_slicing, reason = "the hot loop; plies and cells are bounded")]

use super::pattern::Threat;
use super::position::Position;
use crate::computer::cell_set::{Cell, CellSet};
use crate::game::Mark;

/// The most cells that a board has.
const MOST: usize = 400;

/// What the killer move gains in priority.
const KILLER: i32 = 38;
/// How fast history rises with a cut-off, and falls without one.
const REWARD: i32 = 13;
const PENALTY: i32 = 5;

/// How likely a move on `cell` is to be the best, as a logarithm.
#[inline(always)]
pub(super) fn policy(position: &Position, cell: Cell) -> i32 {
    let mover = position.turn();
    let ([own, _], [_, theirs]) =
        (position.shape(cell, mover).policy, position.shape(cell, mover.opponent()).policy);
    i32::from(own) + i32::from(theirs)
}

/// The only moves that do not lose at once, if the opponent threatens a five or a double four.
pub(super) fn defences(position: &Position) -> Option<CellSet> {
    let (mover, opponent) = (position.turn(), position.turn().opponent());
    if position.threats(opponent, Threat::Five) > 0 {
        return Some(position.cells_with(opponent, Threat::Five).collect());
    }
    // A double four is stopped on its own square, or on a gap if that leaves it only one.
    let stops = position.cells_with(opponent, Threat::DoubleFour).map(|cell| {
        let has_two = position.completions(cell, opponent).count() == 2;
        position.completions(cell, opponent).filter(|_| has_two).chain([cell]).collect()
    });
    // A four of our own puts the question off.
    Some(stops.reduce(CellSet::intersection)?.union(position.fours(mover)))
}

/// What the search has learnt about moves so far, for this many plies.
pub(super) struct Heuristics<const PLIES: usize> {
    /// For each ply, the last move that caused a cut-off there.
    killers: [Option<Cell>; PLIES],
    /// For each player and cell, how well a move there has done.
    history: [[i16; MOST]; 2],
}

impl<const PLIES: usize> Heuristics<PLIES> {
    pub(super) fn new() -> Self {
        Self { killers: [None; PLIES], history: [[0; MOST]; 2] }
    }

    /// What to add to a move's policy.
    pub(super) fn bonus(&self, mover: Mark, ply: usize) -> impl Fn(Cell) -> i32 {
        let (history, killer) = (&self.history[mover as usize], self.killers[ply]);
        move |cell| i32::from(history[cell]) / 16 + if killer == Some(cell) { KILLER } else { 0 }
    }

    /// Moves the history of `cell` towards a limit, by more for a deeper search.
    pub(super) fn learn(&mut self, mover: Mark, ply: usize, cell: Cell, depth: i32, cut_off: bool) {
        let change =
            (depth.max(0) * if cut_off { REWARD } else { -PENALTY } / 4).clamp(-1024, 1024);
        let history = &mut self.history[mover as usize][cell];
        *history += (change - i32::from(*history) * change.abs() / 4096) as i16;
        if cut_off {
            self.killers[ply] = Some(cell);
        }
    }
}

/// Hands out the table's move, then the near moves, and only if all of those lose the far ones.
///
/// Most lists are cut short early, so each is made only when it is needed, and sorted as it is read.
pub(super) struct MovePicker {
    first: Option<Cell>,
    near: Option<CellSet>,
    /// What has not been listed yet.
    rest: CellSet,
    /// A priority in the high half of each, and its cell in the low half.
    listed: Vec<i32>,
    highest: Option<i32>,
}

impl MovePicker {
    pub(super) fn new() -> Self {
        Self {
            first: None,
            near: None,
            rest: CellSet::default(),
            listed: Vec::with_capacity(MOST),
            highest: None,
        }
    }

    pub(super) fn start(
        &mut self,
        position: &Position,
        only: Option<CellSet>,
        first: Option<Cell>,
    ) {
        (self.near, self.rest) =
            (only.or_else(|| Some(position.near())), only.unwrap_or(position.empty()));
        (self.first, self.highest) = (first.filter(|&cell| self.rest.contains(cell)), None);
        self.listed.clear();
    }

    /// The next move, and by how much it is less likely than the likeliest.
    pub(super) fn next(
        &mut self,
        position: &Position,
        bonus: impl Fn(Cell) -> i32,
        is_lost: bool,
    ) -> Option<(Cell, i32)> {
        if let Some(cell) = self.first.take() {
            self.rest.toggle(cell);
            return Some((cell, 0));
        }
        while self.listed.is_empty() {
            let far = || Some(self.rest).filter(|rest| is_lost && !rest.is_empty());
            let cells = self.near.take().or_else(far)?.intersection(self.rest);
            self.rest = self.rest.difference(cells);
            for cell in cells.iter().filter(|&cell| position.is_live(cell)) {
                self.listed.push((policy(position, cell) + bonus(cell)) << 16 | cell as i32);
            }
        }
        let (mut place, mut best) = (0, i32::MIN);
        for (other, &entry) in self.listed.iter().enumerate() {
            (place, best) = if entry > best { (other, entry) } else { (place, best) };
        }
        self.listed.swap_remove(place);
        Some(((best & 0xffff) as Cell, *self.highest.get_or_insert(best >> 16) - (best >> 16)))
    }
}
