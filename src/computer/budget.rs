//! How long a search may go on. The searches have no other sense of time.

use std::cell::Cell;
use std::rc::Rc;

use crate::game::{Rules, Square};

/// Given the nodes searched so far, says what share of the budget is gone; at 1 the search ends.
///
/// Counting nodes makes a search repeatable. A caller may look at a clock or a cancel flag instead.
pub type Budget<'a> = &'a dyn Fn(u64) -> f64;

/// With no more empty squares than this, a search of every move is likely to finish within its budget.
pub(super) const FEW_SQUARES: usize = 36;
/// To look at a clock takes too long to do at every node.
const NODES_PER_READING: u64 = 128;
pub(super) const DEEPEST: u8 = 100;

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
        Self { budget, depth: DEEPEST, only: &[] }
    }
}

/// How long the levels and the coach think, from least to most.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    /// The review's first look at a position, and one step of a line that proves nothing.
    Look,
    /// A doubtful move, the search for another, and the search for a quicker win.
    SecondLook,
    /// The reply to that other move, which is looked at harder than the mistake was, and a try at a puzzle.
    Verify,
    /// A move of the levels below expert.
    Half,
    /// Expert's move, the last round of a hint, a proof, and a resignation. Up to 5×5 that is enough for every value.
    Full,
    /// Every square's verdict on a small board, which is worth a longer wait.
    EverySquare,
}

impl Effort {
    /// On the machine in `docs/performance.md`. Nodes only estimate time, so expert's is well inside its second.
    fn milliseconds(self) -> u64 {
        match self {
            Self::Look => 15,
            Self::SecondLook => 40,
            Self::Verify => 80,
            Self::Half => 200,
            Self::Full => 400,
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

/// The search had to stop before it had an answer.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Spent;

/// What one stage of the thinking may use of a budget. [`Self::share`] is the one way to divide it.
#[derive(Clone)]
pub(super) struct Allowance<'a> {
    meter: Rc<Meter<'a>>,
    /// It ends once this much of the whole budget is gone.
    end: f64,
}

/// Counts the nodes of all the stages, and asks the budget now and then.
struct Meter<'a> {
    budget: Budget<'a>,
    nodes: Cell<u64>,
    next_reading: Cell<u64>,
    /// How much of the budget was gone when it was last asked.
    spent: Cell<f64>,
}

impl Meter<'_> {
    fn read(&self) -> f64 {
        self.next_reading.set(self.nodes.get() + NODES_PER_READING);
        self.spent.set((self.budget)(self.nodes.get()));
        self.spent.get()
    }
}

impl<'a> Allowance<'a> {
    /// The whole of `budget`.
    pub(super) fn new(budget: Budget<'a>) -> Self {
        let (nodes, next_reading, spent) = Default::default();
        Self { meter: Rc::new(Meter { budget, nodes, next_reading, spent }), end: 1.0 }
    }

    /// This `share` of what is left. Whatever is not used of it stays for the later stages.
    pub(super) fn share(&self, share: f64) -> Self {
        let spent = self.meter.read();
        Self { end: self.end.min(spent + (self.end - spent) * share), ..self.clone() }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.meter.spent.get() >= self.end
    }

    /// The nodes of all the stages so far.
    pub(super) fn nodes(&self) -> u64 {
        self.meter.nodes.get()
    }

    /// How many more nodes it allows, at the rate so far.
    pub(super) fn nodes_left(&self) -> f64 {
        self.nodes() as f64 * (self.end / self.meter.spent.get() - 1.0)
    }

    pub(super) fn tick(&self, nodes: u64) -> Result<(), Spent> {
        if self.is_spent() {
            return Err(Spent);
        }
        self.meter.nodes.set(self.nodes() + nodes);
        if self.nodes() >= self.meter.next_reading.get() {
            self.meter.read();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_of_what_is_left_and_never_outlasts_its_whole() {
        let whole = Allowance::new(&|nodes| nodes as f64 / 12_800.0);
        let nodes_after = |stage: Allowance| {
            while stage.tick(NODES_PER_READING).is_ok() {}
            whole.nodes()
        };
        let half = whole.share(0.5);
        assert_eq!(nodes_after(half.share(0.5)), 3200);
        assert_eq!([0.0, 1.0, 1.0].map(|share| nodes_after(half.share(share))), [3200, 6400, 6400]);
        assert_eq!((whole.nodes_left(), nodes_after(whole.share(0.5))), (6400.0, 9600));
    }
}
