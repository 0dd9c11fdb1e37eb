//! The state that every proof shares: the board, the table and the budget.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use super::board::{Completions, SolverBoard};
use super::tt::BoundsTable;
use crate::computer::budget::{Allowance, Spent};
use crate::computer::cell_set::Cell;
use crate::game::Game;

/// Which moves to list, besides a forced block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// Those that leave a line one mark short.
    Fours,
    /// Those that leave a line at most two marks short.
    Threes,
    All,
}

pub(super) struct Solver<'a> {
    pub board: SolverBoard,
    pub(super) tt: BoundsTable,
    pub budget: Allowance<'a>,
    /// The node count at which the current attempt ends.
    attempt_end: u64,
}

impl<'a> Solver<'a> {
    /// With a table of at most so many bytes. `None` if the game is over.
    pub(super) fn new(game: &Game, table_bytes: u64, budget: &Allowance<'a>) -> Option<Self> {
        game.outcome().is_none().then(|| Self {
            board: SolverBoard::new(game),
            tt: BoundsTable::new(game.empty_squares().count(), table_bytes),
            budget: budget.clone(),
            attempt_end: u64::MAX,
        })
    }

    /// Counts a node.
    pub(super) fn tick(&mut self) -> Result<(), Spent> {
        if self.budget.nodes() >= self.attempt_end { Err(Spent) } else { self.budget.tick(1) }
    }

    /// Lets `work` search at most `nodes`.
    pub(super) fn attempt<T>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Spent>,
    ) -> Option<T> {
        let outer = self.attempt_end;
        self.attempt_end = outer.min(self.budget.nodes().saturating_add(nodes));
        let result = work(self);
        self.attempt_end = outer;
        result.ok()
    }

    /// Runs `work` with a move on `cell`, and takes the move back.
    pub(super) fn after<T>(&mut self, cell: Cell, work: impl FnOnce(&mut Self) -> T) -> T {
        self.board.make_move(cell);
        let result = work(self);
        self.board.unmake_move(cell);
        result
    }

    /// The moves worth trying, most promising first. The player to move must have no win on the spot.
    pub(super) fn moves(&mut self, scope: Scope) -> impl Iterator<Item = Cell> + use<> {
        let board = &self.board;
        let (mover, opponent) = (board.turn(), board.turn().opponent());
        let in_scope = |&cell: &Cell| match scope {
            Scope::Fours => board.through(cell, mover).within(2),
            Scope::Threes => board.through(cell, mover).within(3),
            // A square on no open line is never better than one that is.
            Scope::All => board.promise(cell) > 0,
        };
        let cells = match board.completions(opponent) {
            Completions::Many => Vec::new(),
            Completions::One(block) => vec![block],
            // Only a mark on one of its lines stops a fork, and only a threat puts it off.
            Completions::None if scope == Scope::Fours || board.has_fork(opponent) => {
                let urgent = board.threat_cells(mover).chain(board.threat_cells(opponent));
                let mut cells: Vec<_> = urgent.filter(in_scope).collect();
                cells.sort_unstable();
                cells.dedup();
                cells
            }
            Completions::None => {
                // On a large board this takes as long as several nodes.
                _ = self.budget.tick(board.moves_left(mover) as u64 / 16);
                board.empty_cells().filter(in_scope).collect()
            }
        };
        // Most lists are cut short by their first few moves, so they are sorted only as they are read.
        let mut heap: BinaryHeap<_> =
            cells.into_iter().map(|cell| (board.promise(cell), Reverse(cell))).collect();
        iter::from_fn(move || heap.pop().map(|(_, Reverse(cell))| cell))
    }
}
