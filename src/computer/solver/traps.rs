//! Of several moves that are proved equal, the one that leaves the opponent most room to go wrong.

use fastrand::Rng;

use super::state::Solver;
use crate::computer::cell_set::Cell;

/// The nodes for judging one reply.
const TRAP_NODES: u64 = 400;

impl Solver<'_> {
    pub(super) fn trickiest(&mut self, cells: Vec<Cell>, rng: &mut Rng) -> Option<Cell> {
        let is_alone = cells.len() == 1;
        cells.into_iter().max_by_key(|&cell| {
            let traps = if is_alone { 0 } else { self.losing_replies(cell) };
            (traps, self.board.promise(cell), rng.u32(..))
        })
    }

    /// How many of the opponent's replies to `cell` would lose.
    fn losing_replies(&mut self, cell: Cell) -> usize {
        let mover = self.board.turn();
        if self.budget.is_spent() || self.board.completes(cell, mover) {
            return 0;
        }
        self.after(cell, |solver| {
            let board = &solver.board;
            let replies: Vec<_> = board
                .empty_cells()
                .filter(|&reply| !board.completes(reply, board.turn()))
                .collect();
            let loses = |&reply: &Cell| {
                solver.after(reply, |solver| solver.settle(mover, TRAP_NODES)) == Some(true)
            };
            replies.into_iter().filter(loses).count()
        })
    }
}
