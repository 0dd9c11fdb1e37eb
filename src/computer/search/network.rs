//! A small neural network over the squares near the marks. The evaluation has one, and the prover's guide two.

#![expect(clippy::indexing_slicing, reason = "the hot loop; each index is masked to its table")]

use std::array;

use super::pattern::kinds;
use super::position::Position;

/// The size of the hidden layer.
pub const HIDDEN: usize = 16;
/// Weights are whole numbers, of which this many make 1.
pub const ONE: i32 = 512;
/// Room for every kind of square. As a power of two, it lets a mask stand in for a bounds check.
const KINDS: usize = 1024;

type Layer = [i16; HIDDEN];

#[repr(align(64))]
pub(super) struct Network {
    /// What a square of each kind adds to the hidden layer: as the mover sees it, and as the opponent does.
    inputs: [[Layer; 2]; KINDS],
    bias: Layer,
    /// What each hidden unit adds to the answer.
    output: Layer,
}

impl Network {
    pub(super) fn read(next: &mut impl FnMut() -> i16) -> Self {
        let mut layer = || array::from_fn(|_| next());
        let mut network =
            Self { bias: layer(), output: layer(), inputs: [Default::default(); KINDS] };
        for layers in network.inputs.iter_mut().take(kinds().count()) {
            *layers = [layer(), layer()];
        }
        network
    }

    /// The network's output for the player to move, multiplied by `ONE`.
    pub(super) fn answer(&self, position: &Position) -> i32 {
        let mut hidden = self.bias;
        for kinds in position.near_kinds() {
            let [own, theirs] = kinds.map(|kind| &self.inputs[kind % KINDS]);
            for (unit, sum) in hidden.iter_mut().enumerate() {
                *sum = sum.saturating_add(own[0][unit]).saturating_add(theirs[1][unit]);
            }
        }
        let units = hidden.into_iter().zip(self.output);
        units.map(|(sum, weight)| i32::from(sum.max(0)) * i32::from(weight) / ONE).sum()
    }
}
