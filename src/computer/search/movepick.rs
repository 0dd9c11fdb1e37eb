//! Which moves are worth trying, and in what order.

use super::pattern::ThreatLevel;
use super::position::Position;
use crate::computer::cell_set::{Cell, CellSet, MOST_CELLS};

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
    if position.threats(opponent, ThreatLevel::Five) > 0 {
        return Some(position.cells_with(opponent, ThreatLevel::Five).collect());
    }
    // A double four is stopped on its own square, or on a gap if that leaves it only one.
    let stops = position.cells_with(opponent, ThreatLevel::DoubleFour).map(|cell| {
        let has_two = position.completions(cell, opponent).count() == 2;
        position.completions(cell, opponent).filter(|_| has_two).chain([cell]).collect()
    });
    // A four of our own puts the question off.
    Some(stops.reduce(CellSet::intersection)?.union(position.fours(mover)))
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
            listed: Vec::with_capacity(MOST_CELLS),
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
        let best = self.listed.iter().copied().max()?;
        let place = self.listed.iter().position(|&entry| entry == best)?;
        self.listed.swap_remove(place);
        Some(((best & 0xffff) as Cell, *self.highest.get_or_insert(best >> 16) - (best >> 16)))
    }
}
