//! How long a search may go on. The searches have no other sense of time.

use std::time::Duration;

use crate::game::{Rules, Square};

/// A front end stops the computer's move here, in case the machine is slower than its budget assumes.
pub(crate) const MOVE_TIME: Duration = Duration::from_millis(900);

/// Given the nodes searched so far, says what share of the budget is gone; at 1 the search ends.
///
/// Counting nodes makes a search repeatable. A caller may look at a clock or a cancel flag instead.
pub type Budget<'a> = &'a dyn Fn(u64) -> f64;

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub budget: Budget<'a>,
    /// The most plies to look ahead, not counting forced moves.
    pub depth: u8,
    /// The moves to choose from. With none, any move.
    pub only: &'a [Square],
}

impl<'a> Limits<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        Self { budget, depth: 100, only: &[] }
    }
}

/// A budget of about `milliseconds` on the machine in `docs/performance.md`, counted in nodes.
pub(super) fn node_budget(
    rules: Rules,
    milliseconds: u64,
    stop: &dyn Fn() -> bool,
) -> impl Fn(u64) -> f64 {
    // A node updates each square of the lines through one, and beyond six it has no table to help.
    let (size, win) = (u64::from(rules.size()), u64::from(rules.win()));
    let nanoseconds_per_node = 280 + size * win * if win > 6 { 2 * win } else { 6 };
    let limit = milliseconds * 1_000_000 / nanoseconds_per_node;
    move |nodes| if stop() { 1.0 } else { nodes as f64 / limit as f64 }
}

/// The search had to stop before it had an answer.
pub(super) struct Spent;

/// Counts nodes, and asks the budget now and then.
pub(super) struct Clock<'a> {
    budget: Budget<'a>,
    pub nodes: u64,
    /// The node count at which the budget is next asked.
    next_check: u64,
    /// The share of the budget that was gone when last asked.
    spent: f64,
    /// The share at which the current stage ends.
    stage_end: f64,
}

impl<'a> Clock<'a> {
    pub(super) fn new(budget: Budget<'a>) -> Self {
        Self { budget, nodes: 0, next_check: 0, spent: 0.0, stage_end: 1.0 }
    }

    /// Starts a stage that may use `share` of what is left of the budget.
    pub(super) fn stage(&mut self, share: f64) {
        self.stage_end = self.spent + (1.0 - self.spent) * share;
    }

    pub(super) fn stage_is_over(&self) -> bool {
        self.spent >= self.stage_end.min(1.0)
    }

    pub(super) fn tick(&mut self, nodes: u64) -> Result<(), Spent> {
        if self.stage_is_over() {
            return Err(Spent);
        }
        self.nodes += nodes;
        if self.nodes >= self.next_check {
            self.next_check = self.nodes + 128;
            self.spent = (self.budget)(self.nodes);
        }
        Ok(())
    }
}
