//! What the tuner in `benches/tune/` needs to see of a position.

pub use super::correction::MOST_MARKS;
pub use super::eval::GRAIN;
use super::movepick::defences;
pub use super::network::{HIDDEN, ONE};
use super::pattern::{self, ThreatLevel};
use super::position::Position;
pub use super::prover::guide::{OFFSET_SLOTS, USUAL_DOUBLINGS};
pub use super::prover::samples::{ProofSample, proof_samples};
use super::vcf::{VCF_NODES, quick_win, vcf};
use crate::game::{Game, Mark, Square};

/// An empty square of a position.
pub struct Features {
    pub square: Square,
    /// The numbers of the mover's shape there, and of the opponent's.
    pub shapes: [u16; 2],
    /// The search would list a move there.
    pub is_candidate: bool,
}

/// For each shape, the numbers of its four patterns.
pub fn shapes() -> Vec<[usize; 4]> {
    pattern::shapes().map(|patterns| patterns.map(|pattern| pattern as usize)).collect()
}

/// For each kind of square, the numbers of its three patterns, weakest first.
pub fn kinds() -> impl Iterator<Item = [usize; 3]> {
    pattern::kinds().map(|patterns| patterns.map(|pattern| pattern as usize))
}

/// `None` for a position that the search would never evaluate.
pub fn features(game: &Game) -> Option<Vec<Features>> {
    let position = unforced(game)?;
    let marks = [position.turn(), position.turn().opponent()];
    let candidates = defences(&position).unwrap_or(position.near());
    let features = position.empty().iter().map(|cell| Features {
        square: position.square(cell),
        shapes: marks.map(|mark| position.shape_number(cell, mark)),
        is_candidate: candidates.contains(cell),
    });
    Some(features.collect())
}

/// For the same positions, the sum of the shapes' values, and the kinds of square that the network sees.
pub fn network_inputs(game: &Game) -> Option<(i32, Vec<[usize; 2]>)> {
    let position = unforced(game)?;
    Some((position.sum_of_values(), position.near_kinds().collect()))
}

/// The position, unless a move or a win is forced.
fn unforced(game: &Game) -> Option<Position> {
    let mut position = Position::new(game);
    let is_forced = Mark::ALL.into_iter().any(|mark| position.threats(mark, ThreatLevel::Five) > 0)
        || quick_win(&position).or_else(|| vcf(&mut position, None, &mut { VCF_NODES })).is_some();
    (!is_forced).then_some(position)
}
