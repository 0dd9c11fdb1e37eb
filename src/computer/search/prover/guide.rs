//! Guesses how much work a proof will take, and which moves it will need.
//!
//! `benches/tune/` fits the weights to the prover's own searches.

use std::array;
use std::sync::LazyLock;

use crate::computer::cell_set::Cell;
use crate::computer::search::movepick::policy;
use crate::computer::search::network::{Network, ONE};
use crate::computer::search::pattern::kinds;
use crate::computer::search::position::Position;
use crate::computer::search::weights_file;
use crate::game::Square;

/// A network and a policy for positions in which the attacker is to move, and then the same for the defender.
const WEIGHTS: &str = include_str!("../../../../assets/guide.txt");

/// An estimate of work is an exponent, of which this much doubles the work.
pub(super) const DOUBLING: i32 = 32;
/// A usual position takes so many doublings. The network tells how many more or fewer one takes.
pub const USUAL_DOUBLINGS: i32 = 7;

/// An offset of so many squares or more is just far.
const FAR: usize = 6;
/// The policy has two weights for each offset: from the opponent's last move, and from the mover's own.
/// After so many slots it has two for each kind of square: as the mover sees it, and as the opponent does.
pub const OFFSET_SLOTS: usize = 2 * (FAR * (FAR + 1) / 2 + 1);

pub(super) struct Guide {
    network: Network,
    /// What is added to the playing search's policy.
    policy: Vec<i16>,
}

impl Guide {
    pub(super) fn for_mover(is_attacking: bool) -> &'static Self {
        static GUIDES: LazyLock<[Guide; 2]> = LazyLock::new(|| {
            let mut next = weights_file::reader(WEIGHTS);
            array::from_fn(|_| Guide {
                network: Network::read(&mut next),
                policy: (0..OFFSET_SLOTS + 2 * kinds().count()).map(|_| next()).collect(),
            })
        });
        let [attackers, defenders] = &*GUIDES;
        if is_attacking { attackers } else { defenders }
    }

    /// How much work it will take to prove the attacker's win, as an exponent.
    pub(super) fn work(&self, position: &Position) -> i32 {
        DOUBLING * USUAL_DOUBLINGS + DOUBLING * self.network.answer(position) / ONE
    }

    /// How likely a move on a cell is to be the best for its player's aim, as a logarithm.
    pub(super) fn policy(&self, position: &Position) -> impl Fn(Cell) -> i32 {
        let (slots, weight) = (policy_slots(position), |slot| self.policy.get(slot).copied());
        move |cell| {
            let corrections = slots(cell).map(|slot: usize| weight(slot).map_or(0, i32::from));
            policy(position, cell) + corrections.iter().sum::<i32>()
        }
    }
}

/// The places of the weights that make up a move's policy.
#[inline(always)]
pub(super) fn policy_slots(position: &Position) -> impl Fn(Cell) -> [usize; 4] {
    let [theirs, own] = position.last_moves().map(|cell| position.square(cell));
    move |cell| {
        let [from_theirs, from_own] =
            [theirs, own].map(|last| 2 * offset(position.square(cell), last));
        let [as_mover, as_opponent] = position.kinds(cell).map(|kind| OFFSET_SLOTS + 2 * kind);
        [from_theirs, from_own + 1, as_mover, as_opponent + 1]
    }
}

/// Numbers the ways in which two squares can lie to each other, apart from turning and mirroring.
#[inline(always)]
fn offset(one: Square, other: Square) -> usize {
    let rows = usize::from(one.row().abs_diff(other.row()));
    let columns = usize::from(one.column().abs_diff(other.column()));
    let (long, short) = (rows.max(columns).min(FAR), rows.min(columns));
    long * (long + 1) / 2 + if long < FAR { short } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::computer::search::network::HIDDEN;

    #[test]
    fn the_file_has_a_whole_network_and_a_whole_policy_for_each_side() {
        let network = vec![HIDDEN; 2 + 2 * kinds().count()];
        let half = [network, vec![2; OFFSET_SLOTS / 2 + kinds().count()]].concat();
        assert_eq!(weights_file::row_lengths(WEIGHTS), half.repeat(2));
    }
}
