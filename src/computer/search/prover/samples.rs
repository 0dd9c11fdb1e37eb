//! Positions from the prover's own searches, each with what a short search finds, for fitting its guide.

use std::mem;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::Prover;
use super::dfpn::Window;
use super::guide;
use super::table::{Cost, PROVED, ProofTable, REFUTED};
use super::tree::{Tree, UNLIMITED};
use crate::computer::budget::Allowance;
use crate::computer::cell_set::Cell;
use crate::computer::search::movepick::{defences, policy};
use crate::computer::search::pattern::ThreatLevel;
use crate::computer::search::vcf::quick_win;
use crate::game::Game;

/// With less of a lead than this, the prover is seldom asked for long.
const LEAST_LEAD: i32 = 100;
/// The nodes and the table of the search that samples are drawn from, and of each sample's own.
const ROOT_NODES: f64 = 15_000.0;
const ROOT_TABLE: u64 = 1 << 22;
const SAMPLE_NODES: f64 = 300.0;
const SAMPLE_TABLE: u64 = 1 << 18;
/// One position in so many is drawn.
const RARITY: u8 = 50;
/// A move this much less likely than the best is left out, since it has little to teach.
const WIDEST_GAP: i32 = 400;

pub struct ProofSample {
    pub is_attacking: bool,
    /// The kind of each square near the marks, as the mover sees it and as the opponent does.
    pub kinds: Vec<[usize; 2]>,
    /// The nodes that the search used, and the cost that it left.
    pub nodes: u64,
    pub cost: f32,
    /// The playing search's policy and the guide's slots for each move, the best first.
    /// There are none if no move was best.
    pub moves: Vec<(i32, [usize; 4])>,
}

/// Samples from a search for a win of the player to move. The game must not be over.
pub fn proof_samples(game: &Game, rng: &mut Rng) -> Vec<ProofSample> {
    let (mut prover, mut samples) = (Prover::new(ROOT_TABLE), Vec::new());
    let budget = Allowance::new(&|nodes| nodes as f64 / ROOT_NODES);
    let mut inquiry = prover.inquire(game, game.turn(), &budget);
    if inquiry.tree.position.evaluate() >= LEAST_LEAD {
        inquiry.find(budget);
        inquiry.tree.visit(&mut FxHashSet::default(), &mut |tree| {
            if rng.u8(..RARITY) == 0 && tree.has_a_choice() {
                samples.push(tree.sample());
            }
        });
    }
    samples
}

impl Tree<'_> {
    /// Calls `visitor` in each position that has been searched, from this one on.
    fn visit(&mut self, seen: &mut FxHashSet<u64>, visitor: &mut impl FnMut(&mut Self)) {
        if !seen.insert(self.position.hash()) {
            return;
        }
        visitor(self);
        for cell in self.position.near().iter().map(Some).chain([None]) {
            if self.cost_after(cell, UNLIMITED).is_some() {
                self.after(cell, |tree| tree.visit(seen, visitor));
            }
        }
    }

    fn has_a_choice(&self) -> bool {
        let must_block = self.position.threats(self.position.turn().opponent(), ThreatLevel::Five);
        must_block == 0 && quick_win(&self.position).is_none()
    }

    /// Searches this position with a table of its own.
    fn sample(&mut self) -> ProofSample {
        let table = mem::replace(self.table, ProofTable::new(SAMPLE_TABLE));
        self.budget = Allowance::new(&|nodes| nodes as f64 / SAMPLE_NODES);
        let cost = self.latest_cost();
        let best = self.best_move();
        *self.table = table;

        let position = &self.position;
        let (likelihood, slots) = (self.guide().policy(position), guide::policy_slots(position));
        let moves = best.map_or(Vec::new(), |best| {
            let least = likelihood(best) - WIDEST_GAP;
            let cells = defences(position).unwrap_or(position.near()).iter();
            let others = cells.filter(|&cell| cell != best && likelihood(cell) > least);
            let inputs = |cell| (policy(position, cell), slots(cell));
            [best].into_iter().chain(others).map(inputs).collect()
        });
        let (is_attacking, nodes) = (self.is_attacking(), self.budget.nodes());
        ProofSample { is_attacking, kinds: position.near_kinds().collect(), nodes, cost, moves }
    }

    /// A search that runs out of nodes gives no cost, so this makes many, each in a narrow window.
    fn latest_cost(&mut self) -> Cost {
        let mut cost = PROVED;
        while let Ok(next) = self.search(UNLIMITED, Window { low: cost / 2.0, high: cost * 1.3 }) {
            cost = next;
            if cost == PROVED || cost == REFUTED {
                break;
            }
        }
        cost
    }

    /// Of the moves that were searched, the best for the mover's aim, unless that has failed.
    fn best_move(&self) -> Option<Cell> {
        let costs = self.position.empty().iter();
        let costs = costs.filter_map(|cell| Some((cell, self.cost_after(Some(cell), UNLIMITED)?)));
        let mut costs = Vec::from_iter(costs);
        costs.sort_by(|(_, one), (_, other)| one.total_cmp(other));
        let (&(cheapest, least), &(dearest, _)) = (costs.first()?, costs.last()?);
        if self.is_attacking() {
            (least != REFUTED).then_some(cheapest)
        } else {
            // A reply that is beaten may have been the hardest to beat.
            (least != PROVED).then_some(dearest)
        }
    }
}
