//! Which moves the prover tries, and what each is expected to cost before it is tried.
//!
//! An estimate is an exponent, as the guide's is. The numbers were fitted so that hard wins
//! from the lower levels' games are proved in the fewest nodes. None of them bears on what is true.

use super::guide::{DOUBLING, Guide};
use super::table::Cost;
use super::tree::{Tree, UNLIMITED, Width};
use crate::computer::cell_set::{Cell, CellSet};
use crate::computer::search::movepick::defences;
use crate::computer::search::pattern::ThreatLevel;

/// A quiet attack this much less likely than the likeliest move is not tried.
const ATTACK_GAP: i32 = 360;
/// The same in the search for a quicker win, which often starts with an unlikely move.
const QUICKER_ATTACK_GAP: i32 = 500;
/// Against a quiet attack, replies within this gap are tried before the zone is worked out.
const REPLY_GAP: i32 = 370;

/// What each of these moves adds to the guide's estimate for the position before it.
const THREAT: i32 = -8;
const QUIET_ATTACK: i32 = 34;
const REPLY: i32 = -8;
/// A four seldom does more than put off the end.
const DEFENDERS_FOUR: i32 = -72;
const PASS: i32 = -44;
/// After a quiet attack there is a zone to be worked out as well.
const ZONE: i32 = 27;
/// A move's gap to the likeliest is multiplied by these, in 256ths, and added. An unlikely reply is easy to beat.
const PER_ATTACK_GAP: i32 = 128;
const PER_REPLY_GAP: i32 = -98;

/// A move, or a pass, with the cost of the position after it.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub cell: Option<Cell>,
    pub cost: Cost,
    /// The guide's estimate.
    pub exponent: i32,
    /// It has not been searched yet.
    pub is_new: bool,
}

impl Child {
    fn new(cell: Option<Cell>, exponent: i32) -> Self {
        Self { cell, cost: cost(exponent), exponent, is_new: true }
    }
}

impl Tree<'_> {
    /// The attacker's moves, when there is no plain win and no four to block.
    pub(super) fn attacks(&self, limit: u8) -> Vec<Child> {
        let (position, attacker) = (&self.position, self.attacker);
        let cells = match (limit, self.width) {
            (..=2, _) => return Vec::new(),
            (_, Width::Fours) => position.fours(attacker),
            // To win in three, a move must prepare a double four.
            (3, _) => position.cells_near_five(attacker, 2),
            (_, Width::All) => position.empty(),
            (_, Width::Likely) => position.near(),
        };
        let needed = defences(position);
        let is_choosy = self.width == Width::Likely && limit > 3 && needed.is_none();
        let widest = if limit == UNLIMITED { ATTACK_GAP } else { QUICKER_ATTACK_GAP };
        let work = self.guide().work(position);
        let child = |cell, gap| {
            let extra = match position.threat(cell, attacker) {
                ThreatLevel::None if is_choosy && gap > widest => return None,
                ThreatLevel::None => QUIET_ATTACK,
                _ => THREAT,
            };
            let exponent = work + extra + gap * PER_ATTACK_GAP / 256;
            let surprise = self.table.history.get(position, cell);
            Some(Child { cost: cost(exponent + surprise), ..Child::new(Some(cell), exponent) })
        };
        self.with_gaps(needed.map_or(cells, |needed| needed.intersection(cells)), child)
    }

    pub(super) fn replies(&self, cells: CellSet) -> Vec<Child> {
        let work = self.guide().work(&self.position);
        self.with_gaps(cells, |cell, gap| Some(self.reply(cell, gap, work)))
    }

    /// The replies to a quiet move that are likeliest to hold, and a pass.
    pub(super) fn likely_replies(&self) -> Vec<Child> {
        let work = self.guide().work(&self.position) + ZONE;
        let cells = match self.width {
            Width::Fours | Width::Likely => self.position.near(),
            Width::All => CellSet::default(),
        };
        let child = |cell, gap| (gap <= REPLY_GAP).then(|| self.reply(cell, gap, work));
        let mut children = self.with_gaps(cells, child);
        children.push(Child::new(None, work + PASS));
        children
    }

    pub(super) fn guide(&self) -> &'static Guide {
        Guide::for_mover(self.is_attacking())
    }

    fn reply(&self, cell: Cell, gap: i32, work: i32) -> Child {
        let extra = if self.makes_a_four(cell) { DEFENDERS_FOUR } else { REPLY };
        Child::new(Some(cell), work + extra + gap * PER_REPLY_GAP / 256)
    }

    /// Offers `child` each of `cells`, with how much less likely it is than the likeliest.
    fn with_gaps(&self, cells: CellSet, child: impl Fn(Cell, i32) -> Option<Child>) -> Vec<Child> {
        let policy = self.guide().policy(&self.position);
        let mut policies = Vec::with_capacity(cells.len());
        for cell in cells.iter() {
            policies.push((cell, policy(cell)));
        }
        let best = policies.iter().map(|&(_, policy)| policy).max().unwrap_or(0);
        let mut children = Vec::with_capacity(policies.len() + 1);
        for (cell, policy) in policies {
            if let Some(child) = child(cell, best - policy) {
                children.push(child);
            }
        }
        children
    }
}

/// About two to the power of `exponent / DOUBLING`. Unlike `exp2`, it gives the same on every machine.
pub(super) fn cost(exponent: i32) -> Cost {
    const MOST_HALVINGS: i32 = 16;
    const MOST_DOUBLINGS: i32 = 32;
    let exponent = exponent.clamp(-MOST_HALVINGS * DOUBLING, MOST_DOUBLINGS * DOUBLING);
    let (whole, part) = (exponent.div_euclid(DOUBLING), exponent.rem_euclid(DOUBLING));
    let scaled = i64::from(DOUBLING + part) << (whole + MOST_HALVINGS);
    scaled as Cost / (DOUBLING << MOST_HALVINGS) as Cost
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A cost of nothing would mean a proof, and an infinite one a refutation.
    #[test]
    fn a_cost_doubles_evenly_and_is_never_nothing_or_infinite() {
        assert_eq!([-32, -16, 0, 16, 96].map(cost), [0.5, 0.75, 1.0, 1.5, 8.0]);
        assert_eq!([i32::MIN, i32::MAX].map(cost), [1.0 / 65_536.0, 4_294_967_296.0]);
    }
}
