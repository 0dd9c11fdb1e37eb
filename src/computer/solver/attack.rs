//! Proves or refutes that one player, the attacker, can force a win.

use super::board::Completions;
use super::state::{Scope, Solver};
use crate::computer::budget::Spent;
use crate::computer::cell_set::Cell;
use crate::game::Mark;

/// No limit on the attacker's moves.
pub(super) const UNLIMITED: u8 = u8::MAX;

/// How long a chain of forcing moves may be, the winning move included.
pub(super) const LONGEST_CHAIN: u8 = 12;

/// The moves that the attacker may use. A win of any kind is a win; only [`Attack::Any`] refutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attack {
    /// Victory by continuous fours: each move threatens to win at once.
    Vcf,
    /// Victory by continuous threats: each move threatens to win or to fork.
    Vct,
    Any,
}

impl Solver<'_> {
    /// Whether `attacker` can force a win with at most `moves` more moves in `style`.
    pub(super) fn wins(&mut self, attacker: Mark, style: Attack, moves: u8) -> Result<bool, Spent> {
        self.tick()?;
        if let Some(plain) = self.at_a_glance(attacker, style, moves) {
            return Ok(plain);
        }
        // If the board fills up within the limit, drop the limit, so that more entries of the table apply.
        let moves =
            if usize::from(moves) < self.board.moves_left(attacker) { moves } else { UNLIMITED };
        let question = (style as u64 * 2 + attacker as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let key = self.board.hash() ^ question;
        let mut known = self.tt.get(key);
        if moves <= known.too_few {
            return Ok(false);
        }
        if (1..=moves).contains(&known.enough) {
            return Ok(true);
        }
        let wins = if self.board.turn() == attacker {
            self.attack(style, moves)?
        } else {
            self.defend(style, moves)?
        };
        *(if wins { &mut known.enough } else { &mut known.too_few }) = moves;
        self.tt.set(key, known);
        Ok(wins)
    }

    /// Whether `attacker` can force a win at all, if about `nodes` can tell.
    ///
    /// The narrow styles go first: they find most wins on a large board, where a full search is too slow.
    pub(super) fn settle(&mut self, attacker: Mark, nodes: u64) -> Option<bool> {
        if self.chain_length(attacker, nodes / 4).is_some() {
            return Some(true);
        }
        self.attempt(nodes, |solver| solver.wins(attacker, Attack::Any, UNLIMITED))
    }

    /// The narrowest style in which `attacker` is proved to win with at most `moves` more moves.
    pub(super) fn winning_style(&mut self, attacker: Mark, moves: u8) -> Option<Attack> {
        let styles = [Attack::Vcf, Attack::Vct, Attack::Any];
        styles.into_iter().find(|&style| self.wins(attacker, style, moves).unwrap_or(false))
    }

    /// How many moves are enough for `attacker` to win by a chain of fours or of other threats, if about `nodes` find one.
    pub(super) fn chain_length(&mut self, attacker: Mark, nodes: u64) -> Option<u8> {
        let threats = (3..=LONGEST_CHAIN).map(|moves| (Attack::Vct, moves));
        self.attempt(nodes, |solver| {
            for (style, moves) in [(Attack::Vcf, LONGEST_CHAIN)].into_iter().chain(threats) {
                if solver.wins(attacker, style, moves)? {
                    return Ok(Some(moves));
                }
            }
            Ok(None)
        })?
    }

    /// How many moves are enough for a VCF of `attacker`, if there is one. It does not look for fewer than `least`.
    fn vcf_length(&mut self, attacker: Mark, least: u8) -> Result<Option<u8>, Spent> {
        let mut moves = least;
        while !self.wins(attacker, Attack::Vcf, moves)? {
            if !self.wins(attacker, Attack::Vcf, LONGEST_CHAIN)? {
                return Ok(None);
            }
            moves += 1;
        }
        Ok(Some(moves))
    }

    /// The same for the opponent, after a move on `cell`.
    ///
    /// A four of our own only puts the question off, so it allows a VCF if every move after the block does.
    pub(super) fn vcf_after(&mut self, cell: Cell, least: u8) -> Result<Option<u8>, Spent> {
        let mover = self.board.turn();
        if self.board.completes(cell, mover) {
            return Ok(None);
        }
        self.after(cell, |solver| {
            if let Some(moves) = solver.vcf_length(mover.opponent(), least)? {
                return Ok(Some(moves));
            }
            let Completions::One(block) = solver.board.completions(mover) else { return Ok(None) };
            solver.after(block, |solver| {
                let cells: Vec<_> = solver.moves(Scope::All).collect();
                // With no threat against us, no moves means no open lines.
                if cells.is_empty()
                    && solver.board.completions(mover.opponent()) == Completions::None
                {
                    return Ok(None);
                }
                // A move that is not listed loses to a fork.
                let mut longest = least.saturating_sub(1).max(2);
                for next in cells {
                    let Some(moves) = solver.vcf_after(next, longest)? else { return Ok(None) };
                    longest = moves;
                }
                Ok(Some(longest + 1))
            })
        })
    }

    /// The answer, where it needs no search.
    fn at_a_glance(&self, attacker: Mark, style: Attack, moves: u8) -> Option<bool> {
        let board = &self.board;
        let (mover, prospects) = (board.turn(), board.total(attacker));
        let attacking = mover == attacker;
        if board.total(mover).within(1) {
            return Some(attacking && moves > 0);
        }
        let reach = if style == Attack::Vcf { 1 + u8::from(attacking) } else { u8::MAX };
        let reach = usize::from(reach.min(moves)).min(board.moves_left(attacker)) as u8;
        if reach <= 3 && !prospects.within(reach) {
            return Some(false);
        }
        // Erdős and Selfridge: a defender who always takes the square of most potential keeps the
        // total from growing, so it never reaches that of one complete line.
        let complete = 1 << board.win();
        if prospects.potential() < complete {
            let gains = board.empty_cells().map(|cell| board.through(cell, attacker).potential());
            if !attacking || prospects.potential() + gains.max().unwrap_or(0) < complete {
                return Some(false);
            }
        }
        None
    }

    /// Whether some move wins.
    fn attack(&mut self, style: Attack, moves: u8) -> Result<bool, Spent> {
        let (board, attacker) = (&self.board, self.board.turn());
        if !board.total(attacker.opponent()).within(1) && board.has_fork(attacker) {
            return Ok(moves >= 2);
        }
        // Beyond 5×5 a wrong first move takes too long to refute, so look for a short chain of threats first.
        let is_wide = style == Attack::Any && moves == UNLIMITED && board.moves_left(attacker) > 13;
        if is_wide && self.wins(attacker, Attack::Vct, 6)? {
            return Ok(true);
        }
        let scope = match (style, moves) {
            (Attack::Vcf, _) | (_, ..=2) => Scope::Fours,
            (Attack::Vct, _) | (_, 3) => Scope::Threes,
            (Attack::Any, _) => Scope::All,
        };
        let moves = if moves == UNLIMITED { moves } else { moves - 1 };
        for cell in self.moves(scope) {
            if self.after(cell, |solver| solver.wins(attacker, style, moves))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether every reply loses.
    fn defend(&mut self, style: Attack, moves: u8) -> Result<bool, Spent> {
        let (board, defender) = (&self.board, self.board.turn());
        let attacker = defender.opponent();
        if !board.total(attacker).within(1) {
            let must_fork = style != Attack::Any || moves <= 2;
            if board.has_fork(defender) || must_fork && !board.has_fork(attacker) {
                return Ok(false);
            }
        }
        for cell in self.moves(Scope::All) {
            if !self.after(cell, |solver| solver.wins(attacker, style, moves))? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
