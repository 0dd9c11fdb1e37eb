//! The moves that are still worth a search, and how long the others are known to last.

use super::search::Glance;
use crate::game::Square;

/// A move that ignores an open three, or worse, loses within so many plies.
const IGNORING: u16 = 4;

pub(super) struct Shortlist {
    /// If there are none, the position is lost.
    pub open: Vec<Square>,
    /// The most plies that any of the excluded moves takes to lose.
    pub longest_loss: u16,
}

impl Shortlist {
    /// For a move that loses in at most so many `plies`.
    pub(super) fn exclude(&mut self, square: Square, plies: u16) {
        if let Some(place) = self.open.iter().position(|&open| open == square) {
            self.open.remove(place);
            self.longest_loss = self.longest_loss.max(plies);
        }
    }

    /// If there is a threat, excludes the moves that ignore it. The proofs may have stopped before they came to those.
    pub(super) fn keep_to_defences(&mut self, glance: &Glance) {
        if glance.candidates.iter().any(|candidate| candidate.is_defence) {
            for candidate in glance.candidates.iter().filter(|candidate| !candidate.is_defence) {
                self.exclude(candidate.square, IGNORING);
            }
        }
    }

    /// Takes in that the moves that were searched lose in at most so many `plies`: the open ones, or else all.
    pub(super) fn exclude_all(&mut self, plies: u16) {
        let longest = if self.open.is_empty() { u16::min } else { u16::max };
        *self = Self { open: Vec::new(), longest_loss: longest(self.longest_loss, plies) };
    }
}
