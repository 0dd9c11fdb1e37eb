//! The game as the prover sees it: one player attacks, and has only so many moves to win in.

use std::mem;

use super::table::{ProofTable, Win};
use crate::computer::budget::Allowance;
use crate::computer::cell_set::{Cell, CellSet};
use crate::computer::search::movepick::defences;
use crate::computer::search::pattern::ThreatLevel;
use crate::computer::search::position::Position;
use crate::computer::search::vcf::quick_win;
use crate::game::Mark;

/// Stands for no limit on the attacker's moves.
pub(super) const UNLIMITED: u8 = u8::MAX;

/// Which of the attacker's moves are tried. Every defence always is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Width {
    Fours,
    /// Threats, and the likeliest quiet moves. To find no win then proves nothing.
    Likely,
    All,
}

/// What the defender, who is to move, is up against.
pub(super) enum Plight {
    /// The attack has failed.
    Safe,
    /// Only these replies last longer than the attacker's `plain` win, of so many moves.
    Threatened { replies: CellSet, plain: u8 },
    /// No threat can be seen at a glance, so it takes a pass to find out.
    Quiet,
}

pub(super) struct Tree<'a> {
    pub position: Position,
    pub attacker: Mark,
    pub width: Width,
    pub budget: Allowance<'a>,
    pub table: &'a mut ProofTable,
}

/// The limit after one more of the attacker's moves.
pub(super) fn one_fewer(limit: u8) -> u8 {
    if limit == UNLIMITED { limit } else { limit.saturating_sub(1) }
}

impl Tree<'_> {
    pub(super) fn is_attacking(&self) -> bool {
        self.position.turn() == self.attacker
    }

    pub(super) fn makes_a_four(&self, cell: Cell) -> bool {
        self.position.threat(cell, self.position.turn()) >= ThreatLevel::Four
    }

    /// The quickest win that is known for the attacker, who is to move, if it is within `limit`.
    pub(super) fn known_win(&self, limit: u8) -> Option<Win> {
        let plain = quick_win(&self.position);
        let plain =
            plain.map(|(cell, plies)| Win { cell: cell as u16, moves: plies.div_ceil(2) as u8 });
        let win = plain.or_else(|| self.table.wins.get(&self.position.hash()).copied());
        win.filter(|win| win.moves <= limit)
    }

    /// In how many moves the defender, who is to move, is known to lose, if that is within `limit`.
    pub(super) fn known_loss(&self, limit: u8) -> Option<u8> {
        self.table.losses.get(&self.position.hash()).copied().filter(|&moves| moves <= limit)
    }

    /// The attacker's moves in the quickest win that is known, whoever is to move.
    pub(super) fn known_length(&self) -> Option<u8> {
        if self.is_attacking() {
            self.known_win(UNLIMITED).map(|win| win.moves)
        } else {
            self.known_loss(UNLIMITED)
        }
    }

    pub(super) fn add_win(&mut self, cell: Cell, moves: u8) {
        let win = Win { cell: cell as u16, moves };
        let known = self.table.wins.entry(self.position.hash()).or_insert(win);
        if moves < known.moves {
            self.table.replaced.insert((self.position.hash(), moves), mem::replace(known, win));
            // Any of them may have been worked out from the step that has just gone.
            self.table.zones.clear();
        }
    }

    pub(super) fn add_loss(&mut self, moves: u8) {
        let known = self.table.losses.entry(self.position.hash()).or_insert(moves);
        *known = moves.min(*known);
    }

    pub(super) fn plight(&self, limit: u8) -> Plight {
        let (position, attacker) = (&self.position, self.attacker);
        let threatens = |threat| position.threats(attacker, threat);
        if limit == 0 || position.threats(attacker.opponent(), ThreatLevel::Five) > 0 {
            return Plight::Safe;
        }
        if threatens(ThreatLevel::Five) > 1 {
            return Plight::Threatened { replies: CellSet::default(), plain: 1 };
        }
        if limit == 1 || position.empty().is_empty() || quick_win(position).is_some() {
            return Plight::Safe;
        }
        match defences(position) {
            Some(replies) => Plight::Threatened {
                replies,
                plain: if threatens(ThreatLevel::Five) > 0 { 1 } else { 2 },
            },
            // Even after a pass, a win in two starts with a double four.
            None if limit == 2 => Plight::Safe,
            None => Plight::Quiet,
        }
    }

    /// Does `work` after a move on `cell`, or after a pass if there is none.
    pub(super) fn after<T>(&mut self, cell: Option<Cell>, work: impl FnOnce(&mut Self) -> T) -> T {
        match cell {
            Some(cell) => self.position.make_move(cell),
            None => self.position.pass(),
        }
        let result = work(self);
        match cell {
            Some(cell) => self.position.unmake_move(cell),
            None => self.position.pass(),
        }
        result
    }
}
