//! Reads a line to the winning move out of a finished proof, with no search.

use super::tree::{Plight, Tree, one_fewer};
use crate::computer::cell_set::{Cell, CellSet};
use crate::computer::search::movepick::policy;

/// What the loser does in a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Resistance {
    Longest,
    /// The longest without fours that only put off the end, from which there is nothing to learn.
    Sensible,
}

impl Tree<'_> {
    /// The proof's moves up to the win, with the loser's between them.
    pub(super) fn line(&mut self, limit: u8, resistance: Resistance) -> Vec<Cell> {
        let next = if self.is_attacking() {
            self.known_win(limit).map(|win| (win.cell(), one_fewer(win.moves)))
        } else {
            self.defence(limit, resistance).map(|cell| (cell, limit))
        };
        match next {
            None => Vec::new(),
            Some((cell, 0)) => vec![cell],
            Some((cell, limit)) => {
                [vec![cell], self.after(Some(cell), |tree| tree.line(limit, resistance))].concat()
            }
        }
    }

    fn defence(&mut self, limit: u8, resistance: Resistance) -> Option<Cell> {
        let (cells, stops) = match self.plight(limit) {
            // When nothing helps any more, a person would still take a square that is needed.
            Plight::Threatened { replies, .. } => {
                let needed = self.threat_squares();
                (replies.union(needed), needed)
            }
            Plight::Quiet => (self.position.empty(), CellSet::default()),
            Plight::Safe => return None,
        };
        let rank = |cell| {
            let has_a_point = resistance == Resistance::Longest
                || !self.makes_a_four(cell)
                || stops.contains(cell);
            let appeal = policy(&self.position, cell);
            let win = self.after(Some(cell), |tree| tree.known_win(limit))?;
            Some(((has_a_point, win.moves, appeal), cell))
        };
        cells.iter().filter_map(rank).max().map(|(_, cell)| cell)
    }
}
