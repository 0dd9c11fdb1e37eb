//! Small neural networks over the squares near the marks. `benches/tune/` fits their weights.
//!
//! One corrects the sum of the shapes' values, since threats do not simply add up. The prover's guide has two more.

#![expect(clippy::indexing_slicing, reason = "the hot loop; each index is masked to its table")]

use std::array;
use std::sync::LazyLock;

use super::pattern::kinds;
use super::position::Position;

const WEIGHTS: &str = include_str!("../../../assets/network.txt");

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
    /// It was fitted to five in a row, and longer lines play too differently.
    pub(super) fn for_evaluation(win: u8) -> Option<&'static Self> {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::read(&mut reader(WEIGHTS)));
        (win <= 5).then(|| &*NETWORK)
    }

    pub(super) fn read(next: &mut impl FnMut() -> i16) -> Self {
        let mut layer = || array::from_fn(|_| next());
        let mut network =
            Self { bias: layer(), output: layer(), inputs: [Default::default(); KINDS] };
        for layers in network.inputs.iter_mut().take(kinds().count()) {
            *layers = [layer(), layer()];
        }
        network
    }

    /// `ONE` of it makes 1.
    pub(super) fn answer(&self, position: &Position) -> i32 {
        let mut hidden = self.bias;
        for cell in position.near().iter() {
            let [own, theirs] = position.kinds(cell).map(|kind| &self.inputs[kind % KINDS]);
            for (unit, sum) in hidden.iter_mut().enumerate() {
                *sum = sum.saturating_add(own[0][unit]).saturating_add(theirs[1][unit]);
            }
        }
        let units = hidden.into_iter().zip(self.output);
        units.map(|(sum, weight)| i32::from(sum.max(0)) * i32::from(weight) / ONE).sum()
    }
}

/// Hands out the numbers of a file of weights, one at a time.
pub(super) fn reader(text: &str) -> impl FnMut() -> i16 {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let mut numbers = lines.flat_map(str::split_ascii_whitespace).flat_map(str::parse);
    move || numbers.next().unwrap_or(0)
}

/// How many numbers each line of a file of weights has. `reader` skips what is no number, so one slip
/// would shift every weight after it.
#[cfg(test)]
pub(super) fn row_lengths(text: &str) -> Vec<usize> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let count = |line: &str| line.split(' ').map(|word| word.parse::<i16>().unwrap()).count();
    lines.map(count).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_has_two_rows_and_then_two_for_each_kind() {
        assert_eq!(row_lengths(WEIGHTS), vec![HIDDEN; 2 + 2 * kinds().count()]);
    }
}
