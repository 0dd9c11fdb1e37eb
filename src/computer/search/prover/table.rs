//! What the prover remembers: the wins that it has proved, and how far other questions have come.

use std::mem;

use rustc_hash::FxHashMap as HashMap;

use crate::computer::cell_set::{Cell, CellSet};

/// The effort of something that cannot be done.
pub(super) const INFINITE: u32 = u32::MAX / 2;

/// A search stops once it has kept so many steps of proofs, which take up to 12 MB.
const MOST_STEPS: usize = 220_000;
/// A zone takes as much room as this many steps.
const STEPS_PER_ZONE: usize = 4;

/// Proof and disproof numbers, seen from the player to move. They estimate the work that is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Numbers {
    /// To show that the mover has their way: the attacker wins, or the defender holds.
    pub succeed: u32,
    /// To show that they do not.
    pub fail: u32,
}

impl Numbers {
    pub(super) const SUCCESS: Self = Self { succeed: 0, fail: INFINITE };
    pub(super) const FAILURE: Self = Self { succeed: INFINITE, fail: 0 };
    /// As thresholds, these let a search run to its end.
    pub(super) const NO_LIMIT: Self = Self { succeed: INFINITE, fail: INFINITE };

    /// For a question that is still open, however hard it looks.
    pub(super) fn estimate(succeed: u32, fail: u32) -> Self {
        Self { succeed: succeed.min(INFINITE - 1), fail: fail.min(INFINITE - 1) }
    }
}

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
    numbers: Vec<(u64, Numbers)>,
    /// Nothing is dropped from these two, so a proof stays whole. The attacker is to move in the
    /// first, and the defender in the second.
    pub wins: HashMap<u64, Win>,
    pub losses: HashMap<u64, u8>,
    /// The replies that matter against a quiet move.
    pub zones: HashMap<u64, CellSet>,
}

impl ProofTable {
    pub(super) fn new(bytes: u64) -> Self {
        let room = (bytes / size_of::<(u64, Numbers)>() as u64).max(1);
        Self { numbers: vec![Default::default(); 1 << room.ilog2()], ..Self::default() }
    }

    pub(super) fn clear(&mut self) {
        *self = Self { numbers: mem::take(&mut self.numbers), ..Self::default() };
        self.numbers.fill(Default::default());
    }

    pub(super) fn is_full(&self) -> bool {
        self.steps() >= MOST_STEPS
    }

    /// Whether a new search would soon fill it.
    pub(super) fn is_crowded(&self) -> bool {
        self.steps() >= MOST_STEPS / 4
    }

    fn steps(&self) -> usize {
        self.wins.len() + self.losses.len() + STEPS_PER_ZONE * self.zones.len()
    }

    pub(super) fn numbers(&self, key: u64) -> Option<Numbers> {
        let &(found, numbers) = self.numbers.get(self.place(key))?;
        (found == key && numbers != Numbers::default()).then_some(numbers)
    }

    pub(super) fn store(&mut self, key: u64, numbers: Numbers) {
        let place = self.place(key);
        if let Some(entry) = self.numbers.get_mut(place) {
            *entry = (key, numbers);
        }
    }

    fn place(&self, key: u64) -> usize {
        key as usize & (self.numbers.len() - 1)
    }
}
