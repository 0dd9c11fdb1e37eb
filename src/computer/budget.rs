//! How long a search may go on. The searches have no other sense of time.

use std::cell::Cell;

use crate::game::{Rules, Square};

/// Given the nodes searched so far, says what share of the budget is gone; at 1 the search ends.
///
/// Counting nodes makes a search repeatable. A caller may look at a clock or a cancel flag instead.
pub type Budget<'a> = &'a dyn Fn(u64) -> f64;

/// With no more empty squares than this, a search of every move is likely to finish within its budget.
pub(super) const FEW_SQUARES: usize = 36;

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

/// Everything that the computer is asked to think about, apart from `analyze`, which has a clock.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    /// A lower level's search. Its limit on depth ends it long before this budget does.
    Reading,
    Hard,
    Expert,
    /// Each search in the last round of a hint.
    Hint,
    /// Every square's verdict on a small board, which is worth a longer wait.
    EverySquare,
    /// The review's first look at a position.
    Look,
    /// A doubtful move, the search for another, and the search for a quicker win.
    SecondLook,
    /// The reply to that other move, which is looked at harder than the mistake was, and a try at a puzzle.
    Verify,
    /// One step of a line that proves nothing.
    Step,
    /// A proof that has to be found. Up to 5×5 that is enough for every value.
    Prove,
}

impl Effort {
    /// On the machine in `docs/performance.md`. Nodes only estimate time, so expert's is well inside its second.
    fn milliseconds(self) -> u64 {
        match self {
            Self::Step => 15,
            Self::Look => 20,
            Self::SecondLook => 40,
            Self::Verify => 80,
            Self::Reading | Self::Hard => 200,
            Self::Expert | Self::Hint | Self::Prove => 400,
            Self::EverySquare => 3000,
        }
    }

    /// It counts nodes, so that an answer is the same on any machine, and ends when `stop` says so.
    pub(crate) fn budget(self, rules: Rules, stop: &dyn Fn() -> bool) -> impl Fn(u64) -> f64 {
        // A node updates every square on the lines through its move. With more than six in a row
        // the patterns are not cached, so that costs more.
        let (size, win) = (u64::from(rules.size()), u64::from(rules.win()));
        let nanoseconds_per_node = 280 + size * win * if win > 6 { 2 * win } else { 6 };
        let limit = self.milliseconds() * 1_000_000 / nanoseconds_per_node;
        move |nodes| if stop() { 1.0 } else { nodes as f64 / limit as f64 }
    }
}

/// One budget for several searches in a row, each of which counts its own nodes from 0.
pub(super) struct Schedule<'a> {
    budget: Budget<'a>,
    nodes: Cell<u64>,
}

impl<'a> Schedule<'a> {
    pub(super) fn new(budget: Budget<'a>) -> Self {
        Self { budget, nodes: Cell::new(0) }
    }

    /// The budget for the next search, which ends once this `share` of the whole is gone.
    pub(super) fn until(&self, share: f64) -> impl Fn(u64) -> f64 {
        let earlier = self.nodes.get();
        move |nodes| {
            self.nodes.set(earlier + nodes);
            (self.budget)(earlier + nodes) / share
        }
    }

    pub(super) fn rest(&self) -> impl Fn(u64) -> f64 {
        self.until(1.0)
    }

    /// The same, for a search that shares it out again: none of it counts as gone yet.
    pub(super) fn rest_as_a_whole(&self) -> impl Fn(u64) -> f64 {
        let rest = self.rest();
        let gone = rest(0);
        move |nodes| if gone < 1.0 { (rest(nodes) - gone) / (1.0 - gone) } else { 1.0 }
    }

    /// The nodes of all the searches so far, to within a few of each.
    pub(super) fn nodes(&self) -> u64 {
        self.nodes.get()
    }
}

/// The search had to stop before it had an answer.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Spent;

/// Counts nodes, and asks the budget now and then.
pub(super) struct NodeBudget<'a> {
    budget: Budget<'a>,
    pub nodes: u64,
    /// The node count at which the budget is next asked.
    next_check: u64,
    /// The share of the budget that was gone when last asked.
    spent: f64,
    /// The share at which the current stage ends.
    stage_end: f64,
}

impl<'a> NodeBudget<'a> {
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
