//! How a level that is less than the whole engine comes by a move: as a person does.
//!
//! A few moves catch its eye, and it reads those out a little. So its mistakes are threats that it
//! overlooks, and never a move in a far corner.

use fastrand::Rng;

use super::cell_set::CellSet;
use super::engine::Engine;
use super::limits::{Limits, node_budget};
use super::movepick::{defences, policy};
use super::position::Position;
use super::vcf::quick_win;
use crate::game::{Game, Square};

/// Its depth ends the reading long before this.
const MILLISECONDS: u64 = 200;

pub(super) struct Manner {
    /// Only a beginner overlooks a four, or a double threat of its own.
    pub is_beginner: bool,
    /// At 3×3 mere chance would beat a small child too often.
    pub plays_weak_squares: bool,
    /// In how many moves of a hundred it overlooks what the opponent threatens.
    pub oversight: u32,
    /// How far chance may lift a move in its eye, in the policy's units.
    pub fancy: i32,
    /// How many of the moves that catch its eye it reads out, and how far.
    pub candidates: usize,
    pub depth: u8,
}

impl Manner {
    /// It keeps to the `safe` cells, if any are known.
    pub(super) fn choose(
        &self,
        game: &Game,
        safe: Option<CellSet>,
        rng: &mut Rng,
        stop: &dyn Fn() -> bool,
    ) -> Option<Square> {
        let position = Position::new(game);
        let (mover, is_alert) = (game.turn(), rng.u32(..100) >= self.oversight);
        let block = position.five(mover.opponent()).filter(|_| is_alert || !self.is_beginner);
        let win =
            quick_win(&position).filter(|&(_, plies)| !self.is_beginner || is_alert && plies <= 3);
        if let Some(cell) = position.five(mover).or(block).or(win.map(|(cell, _)| cell)) {
            return Some(position.square(cell));
        }

        // Each of these narrows the choice, unless it would leave none.
        let filters = [safe, defences(&position).filter(|_| is_alert), Some(position.near())];
        let narrow = |cells: CellSet, filter| {
            Some(cells.intersection(filter)).filter(|left| !left.is_empty()).unwrap_or(cells)
        };
        let cells = filters.into_iter().flatten().fold(position.empty(), narrow);
        let appeal = |cell| match position.shape(cell, mover).policy {
            [own, _] if self.plays_weak_squares => -i32::from(own),
            _ if is_alert => policy(&position, cell),
            [own, _] => own.into(),
        };
        let mut cells: Vec<_> =
            cells.iter().map(|cell| (appeal(cell) + rng.i32(0..=self.fancy), cell)).collect();
        cells.sort_unstable();
        let only: Vec<_> = cells
            .iter()
            .rev()
            .take(self.candidates)
            .map(|&(_, cell)| position.square(cell))
            .collect();
        if self.depth == 0 || !is_alert {
            return only.first().copied();
        }
        let limits = Limits {
            budget: &node_budget(game.rules(), MILLISECONDS, stop),
            depth: self.depth,
            only: &only,
        };
        Some(Engine::default().search(game, limits)?.best)
    }
}
