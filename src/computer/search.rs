//! The state that every kind of search shares: the board, the memo and the budget.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use super::board::{Board, Cell, Threats};
use super::memo::Memo;
use crate::game::{Game, Rules};

/// Given the nodes searched so far, says what share of the budget is gone; at 1 the search ends.
///
/// Counting nodes makes a search repeatable. A caller may look at a clock or a cancel flag instead.
pub type Budget<'a> = &'a dyn Fn(u64) -> f64;

/// A budget of about `milliseconds` on the machine in `docs/performance.md`, counted in nodes.
pub(super) fn node_budget(
    rules: Rules,
    milliseconds: u64,
    cancelled: &dyn Fn() -> bool,
) -> impl Fn(u64) -> f64 {
    // A node updates each square of the lines through one.
    let (size, win) = (u64::from(rules.size()), u64::from(rules.win()));
    let nanoseconds_per_node = 280 + 10 * win * win.min(size - win + 1);
    let limit = milliseconds * 1_000_000 / nanoseconds_per_node;
    move |nodes| if cancelled() { 1.0 } else { nodes as f64 / limit as f64 }
}

/// The search had to stop before it had an answer.
pub(super) struct Spent;

/// Which moves to list, besides a forced block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// Those that leave a line one mark short.
    Fours,
    /// Those that leave a line at most two marks short.
    Threes,
    All,
}

pub(super) struct Search<'a> {
    pub board: Board,
    pub memo: Memo,
    budget: Budget<'a>,
    nodes: u64,
    /// The node count at which the budget is next asked.
    next_check: u64,
    /// The share of the budget that was gone when last asked.
    spent: f64,
    /// The share at which the current stage ends.
    stage_end: f64,
    /// The node count at which the current attempt ends.
    attempt_end: u64,
}

impl<'a> Search<'a> {
    /// `None` if the game is over.
    pub(super) fn new(game: &Game, budget: Budget<'a>) -> Option<Self> {
        game.outcome().is_none().then(|| Self {
            board: Board::new(game),
            memo: Memo::for_empty_squares(game.empty_squares().count()),
            budget,
            nodes: 0,
            next_check: 0,
            spent: 0.0,
            stage_end: 1.0,
            attempt_end: u64::MAX,
        })
    }

    /// Starts a stage that may use `share` of what is left of the budget.
    pub(super) fn stage(&mut self, share: f64) {
        self.stage_end = self.spent + (1.0 - self.spent) * share;
    }

    pub(super) fn stage_is_over(&self) -> bool {
        self.spent >= self.stage_end.min(1.0)
    }

    /// Counts a node.
    pub(super) fn tick(&mut self) -> Result<(), Spent> {
        if self.nodes >= self.attempt_end || self.stage_is_over() {
            return Err(Spent);
        }
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.next_check = self.nodes + 128;
            self.spent = (self.budget)(self.nodes);
        }
        Ok(())
    }

    /// Lets `work` search at most `nodes`.
    pub(super) fn attempt<T>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Spent>,
    ) -> Option<T> {
        let outer = self.attempt_end;
        self.attempt_end = outer.min(self.nodes.saturating_add(nodes));
        let result = work(self);
        self.attempt_end = outer;
        result.ok()
    }

    /// Runs `work` with a move on `cell`, and takes the move back.
    pub(super) fn after<T>(&mut self, cell: Cell, work: impl FnOnce(&mut Self) -> T) -> T {
        self.board.place(cell);
        let result = work(self);
        self.board.lift(cell);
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
        let cells = match board.threats(opponent) {
            Threats::Many => Vec::new(),
            Threats::One(block) => vec![block],
            // Only a mark on one of its lines stops a fork, and only a threat puts it off.
            Threats::None if scope == Scope::Fours || board.has_fork(opponent) => {
                let urgent = board.threat_cells(mover).chain(board.threat_cells(opponent));
                let mut cells: Vec<_> = urgent.filter(in_scope).collect();
                cells.sort_unstable();
                cells.dedup();
                cells
            }
            Threats::None => {
                // On a large board this takes as long as several nodes.
                self.nodes += board.moves_left(mover) as u64 / 16;
                board.empty_cells().filter(in_scope).collect()
            }
        };
        // Most lists are cut short by their first few moves, so they are sorted only as they are read.
        let mut heap: BinaryHeap<_> =
            cells.into_iter().map(|cell| (board.promise(cell), Reverse(cell))).collect();
        iter::from_fn(move || heap.pop().map(|(_, Reverse(cell))| cell))
    }
}
