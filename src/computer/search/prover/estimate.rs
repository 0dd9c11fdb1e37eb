//! Which moves the prover tries, and how much work each is expected to be before it is tried.
//!
//! An estimate is an exponent: each 32 of it double the work. The numbers were fitted so that wins
//! from the lower levels' games are proved in the fewest nodes. None of them bears on what is true.

use super::table::Numbers;
use super::tree::{Tree, Width};
use crate::computer::cell_set::{Cell, CellSet};
use crate::computer::search::movepick::{defences, policy};
use crate::computer::search::pattern::ThreatLevel;

/// A quiet attack this much less likely than the likeliest move is not tried.
const ATTACK_GAP: i32 = 415;
/// Against a quiet attack, replies within this gap are tried before the zone is worked out.
const REPLY_GAP: i32 = 194;
/// The attacker's lead by the evaluation counts only within these bounds.
const LEAST_LEAD: i32 = -519;
const MOST_LEAD: i32 = 1456;

/// What it adds to the work of winning that an attack is quiet, a plain threat, or a four with more to it.
const QUIET: i32 = 101;
const THREAT: i32 = 42;
const STRONG_FOUR: i32 = -58;

/// The work of winning by an attack, and of refuting it.
const ATTACK_WINS: Formula = Formula { base: 0, per_gap: 67, per_lead: -44 };
const ATTACK_FAILS: Formula = Formula { base: -5, per_gap: -136, per_lead: -14 };
/// The work of holding by a reply, and of beating it. A four seldom does more than put off the end.
const REPLY_HOLDS: Formula = Formula { base: 39, per_gap: 129, per_lead: 30 };
const REPLY_FAILS: Formula = Formula { base: -10, per_gap: -54, per_lead: -30 };
const FOUR_HOLDS: i32 = 212;
const FOUR_FAILS: i32 = -21;
const PASS: Numbers = Numbers { succeed: work(14), fail: work(93) };
/// The work that a zone is expected to bring.
pub(super) const ZONE: u32 = work(15);

/// An exponent, from how unlikely a move is and how far the attacker leads, both in 256ths.
struct Formula {
    base: i32,
    per_gap: i32,
    per_lead: i32,
}

impl Formula {
    fn of(&self, gap: i32, lead: i32) -> i32 {
        self.base + (gap * self.per_gap + lead * self.per_lead) / 256
    }
}

/// A move, or a pass, with the numbers of the position after it.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub cell: Option<Cell>,
    pub numbers: Numbers,
    /// It has not been searched yet.
    pub is_new: bool,
}

impl Child {
    pub(super) const PASS: Self = Self { cell: None, numbers: PASS, is_new: true };

    /// With the least numbers, it is looked at before anything is judged by it.
    pub(super) fn forced(cell: Cell) -> Self {
        Self { cell: Some(cell), numbers: Numbers { succeed: 1, fail: 1 }, is_new: false }
    }

    /// From the exponents of the work to show that the move serves its player, and that it does not.
    fn new(cell: Cell, serves: i32, fails: i32) -> Self {
        let numbers = Numbers { succeed: work(fails), fail: work(serves) };
        Self { cell: Some(cell), numbers, is_new: true }
    }
}

impl Tree<'_> {
    /// The attacker's moves, when there is no plain win and no four to block.
    pub(super) fn attacks(&self, limit: u8) -> Vec<Child> {
        let (position, attacker) = (&self.position, self.attacker);
        let cells = match (limit, self.width) {
            (..=2, _) => CellSet::default(),
            // To win in three, a move must prepare a double four.
            (3, _) => position.cells_near_five(attacker, 2),
            (_, Width::All) => position.empty(),
            (_, Width::Likely) => position.near(),
        };
        let needed = defences(position);
        let is_choosy = self.width == Width::Likely && limit > 3 && needed.is_none();
        let lead = self.lead();
        let child = |(cell, gap)| {
            let toll = match position.threat(cell, attacker) {
                ThreatLevel::None if is_choosy && gap > ATTACK_GAP => return None,
                ThreatLevel::None => QUIET,
                ThreatLevel::OpenThree | ThreatLevel::DoubleThree | ThreatLevel::Four => THREAT,
                _ => STRONG_FOUR,
            };
            Some(Child::new(cell, toll + ATTACK_WINS.of(gap, lead), ATTACK_FAILS.of(gap, lead)))
        };
        self.with_gaps(needed.map_or(cells, |needed| needed.intersection(cells)), child)
    }

    pub(super) fn replies(&self, cells: CellSet) -> Vec<Child> {
        let lead = self.lead();
        self.with_gaps(cells, |(cell, gap)| Some(self.reply(cell, gap, lead)))
    }

    /// The replies to a quiet move that are likeliest to hold.
    pub(super) fn likely_replies(&self) -> Vec<Child> {
        let lead = self.lead();
        let child = |(cell, gap)| (gap <= REPLY_GAP).then(|| self.reply(cell, gap, lead));
        self.with_gaps(self.position.near(), child)
    }

    fn reply(&self, cell: Cell, gap: i32, lead: i32) -> Child {
        let (holds, fails) = (REPLY_HOLDS.of(gap, lead), REPLY_FAILS.of(gap, lead));
        if self.makes_a_four(cell) {
            Child::new(cell, holds + FOUR_HOLDS, fails + FOUR_FAILS)
        } else {
            Child::new(cell, holds, fails)
        }
    }

    fn lead(&self) -> i32 {
        let score = self.position.evaluate();
        if self.is_attacking() { score } else { -score }.clamp(LEAST_LEAD, MOST_LEAD)
    }

    /// Offers `child` each of `cells`, with how much less likely it is than the likeliest.
    fn with_gaps(
        &self,
        cells: CellSet,
        child: impl Fn((Cell, i32)) -> Option<Child>,
    ) -> Vec<Child> {
        let mut policies = Vec::with_capacity(cells.len());
        policies.extend(cells.iter().map(|cell| (cell, policy(&self.position, cell))));
        let best = policies.iter().map(|&(_, policy)| policy).max().unwrap_or(0);
        let mut children = Vec::with_capacity(policies.len() + 1);
        children
            .extend(policies.into_iter().filter_map(|(cell, policy)| child((cell, best - policy))));
        children
    }
}

/// About 256 times two to the power of `exponent / 32`, and from 1 to about a million.
const fn work(exponent: i32) -> u32 {
    let exponent = match exponent + 8 * 32 {
        ..0 => 0,
        exponent @ 0..640 => exponent as u32,
        _ => 640,
    };
    ((32 + exponent % 32) << (exponent / 32)) / 32
}
