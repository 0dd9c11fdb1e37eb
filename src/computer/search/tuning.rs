//! What the tuner in `benches/tune/` needs to see of a position.

pub use super::eval::GRAIN;
use super::movepick::defences;
use super::pattern::{self, ThreatLevel};
use super::position::Position;
pub use super::prover::guide::{BIAS, HIDDEN, KINDS, ONE, OUTPUT, USUAL_DOUBLINGS, kinds};
pub use super::prover::samples::{ProofSample, proof_samples};
use super::vcf::{VCF_NODES, quick_win, vcf};
use crate::game::{Game, Square};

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

/// `None` for a position that the search would never evaluate, since a move or a win is forced.
pub fn features(game: &Game) -> Option<Vec<Features>> {
    let mut position = Position::new(game);
    let marks = [position.turn(), position.turn().opponent()];
    let is_forced = marks.iter().any(|&mark| position.threats(mark, ThreatLevel::Five) > 0);
    if is_forced
        || quick_win(&position).or_else(|| vcf(&mut position, None, &mut { VCF_NODES })).is_some()
    {
        return None;
    }
    let candidates = defences(&position).unwrap_or(position.near());
    let features = position.empty().iter().map(|cell| Features {
        square: position.square(cell),
        shapes: marks.map(|mark| position.shape_number(cell, mark)),
        is_candidate: candidates.contains(cell),
    });
    Some(features.collect())
}
