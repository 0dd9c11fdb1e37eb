//! What the prover remembers: the wins that it has proved, and how far other questions have come.

use std::mem;

use rustc_hash::FxHashMap as HashMap;

use super::history::History;
use crate::computer::cell_set::{Cell, CellSet};

/// A guess at the work that is left to prove the attacker's win.
pub(super) type Cost = f32;
pub(super) const PROVED: Cost = 0.0;
pub(super) const REFUTED: Cost = Cost::INFINITY;

/// For each slot of its table of costs, a search keeps so many steps of proofs before it has to stop.
const STEPS_PER_SLOT: usize = 2;
/// That is the most that a slot and its steps take, even while a map grows.
const BYTES_PER_SLOT: u64 = 128;
/// A zone takes as much room as this many steps.
const STEPS_PER_ZONE: usize = 4;

/// One step of a proof: the attacker, who is to move, wins by `cell` in at most `moves`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Win {
    pub cell: u16,
    pub moves: u8,
}

impl Win {
    pub(super) fn cell(self) -> Cell {
        self.cell.into()
    }
}

#[derive(Default)]
pub(super) struct ProofTable {
    /// As many as a power of two. A newer entry takes the place of an older one.
    costs: Vec<(u64, Cost)>,
    /// Nothing is dropped from these two, so a proof stays whole. The attacker is to move in the
    /// first, and the defender in the second.
    pub wins: HashMap<u64, Win>,
    pub losses: HashMap<u64, u8>,
    /// The step that a quicker one replaced, by the position and the quicker one's moves. A proof
    /// may rest on it still, since a reply can spoil a quick win and not a slow one.
    pub replaced: HashMap<(u64, u8), Win>,
    /// The replies that matter against a quiet move.
    pub zones: HashMap<u64, CellSet>,
    pub history: History,
}

impl ProofTable {
    /// It counts as full at about so many `bytes`.
    pub(super) fn new(bytes: u64) -> Self {
        let room = (bytes / BYTES_PER_SLOT).max(1);
        Self { costs: vec![Default::default(); 1 << room.ilog2()], ..Self::default() }
    }

    pub(super) fn clear(&mut self) {
        *self = Self { costs: mem::take(&mut self.costs), ..Self::default() };
        self.costs.fill(Default::default());
    }

    pub(super) fn is_full(&self) -> bool {
        self.steps() >= self.most_steps()
    }

    /// Whether a new search would soon fill it.
    pub(super) fn is_crowded(&self) -> bool {
        self.steps() >= self.most_steps() / 4
    }

    fn most_steps(&self) -> usize {
        STEPS_PER_SLOT * self.costs.len()
    }

    fn steps(&self) -> usize {
        self.wins.len()
            + self.losses.len()
            + self.replaced.len()
            + STEPS_PER_ZONE * self.zones.len()
    }

    pub(super) fn cost(&self, key: u64) -> Option<Cost> {
        let &(found, cost) = self.costs.get(self.place(key))?;
        // A slot that was never used has the key 0.
        (found == key && key != 0).then_some(cost)
    }

    pub(super) fn store(&mut self, key: u64, cost: Cost) {
        let place = self.place(key);
        if let Some(entry) = self.costs.get_mut(place) {
            *entry = (key, cost);
        }
    }

    fn place(&self, key: u64) -> usize {
        key as usize & (self.costs.len() - 1)
    }
}
