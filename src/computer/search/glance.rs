//! What the playing search sees of a position before it searches.

use super::movepick::{defences, policy};
use super::pattern::ThreatLevel;
use super::position::Position;
use super::vcf::quick_win;
use crate::game::{Game, Square};

pub(crate) struct Glance {
    /// Where the player to move wins on the spot, in reading order.
    pub wins: Vec<Square>,
    /// Where the opponent would.
    pub blocks: Vec<Square>,
    /// A move that plainly wins, and in how many plies.
    pub quick_win: Option<(Square, usize)>,
    /// Every empty square, in reading order.
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub square: Square,
    /// It is close to a mark.
    pub is_near: bool,
    /// There is a threat, and this move stops it or puts it off.
    pub is_defence: bool,
    /// How likely it is to be the best move, as a logarithm: by what it builds, and in all.
    pub attack_policy: i32,
    pub policy: i32,
}

impl Glance {
    pub(crate) fn of(game: &Game) -> Self {
        let (position, mover) = (Position::new(game), game.turn());
        let fives =
            |mark| position.cells_with(mark, ThreatLevel::Five).map(|cell| position.square(cell));
        let (near, defences) = (position.near(), defences(&position).unwrap_or_default());
        let candidate = |cell| {
            let [attack_policy, _] = position.shape(cell, mover).policy;
            Candidate {
                square: position.square(cell),
                is_near: near.contains(cell),
                is_defence: defences.contains(cell),
                attack_policy: attack_policy.into(),
                policy: policy(&position, cell),
            }
        };
        Self {
            wins: fives(mover).collect(),
            blocks: fives(mover.opponent()).collect(),
            quick_win: quick_win(&position).map(|(cell, plies)| (position.square(cell), plies)),
            candidates: position.empty().iter().map(candidate).collect(),
        }
    }

    /// The first win on the spot, or else the one block that does not lose on the spot.
    pub(crate) fn forced_move(&self) -> Option<Square> {
        match (self.wins.as_slice(), self.blocks.as_slice()) {
            (&[square, ..], _) | (_, &[square]) => Some(square),
            _ => None,
        }
    }
}
