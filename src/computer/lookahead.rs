//! Picks a move where nothing can be proved: alpha-beta over the likeliest moves, then a safety check.

use std::cmp::Reverse;

use super::Verdict;
use super::board::{Cell, Threats};
use super::proof::Style;
use super::search::{Scope, Search, Spent};
use super::survey::{Candidate, Survey};

/// Beyond any sum of prospects.
const WON: i64 = 1 << 40;
const ROOT_WIDTH: usize = 20;
const WIDTH: usize = 8;
const DEEPEST: u8 = 20;
/// How long a chain of fours is looked for where the lookahead ends.
const LEAF_CHAIN: u8 = 5;
/// The nodes for checking one move against chains of threes.
const CHECK_NODES: u64 = 30_000;

impl Survey<'_> {
    /// The move that looks best, using all the budget that is left.
    pub(super) fn guess(&mut self) -> Option<Cell> {
        let has_safe_move = self.has_safe_move();
        let is_open = |candidate: &&Candidate| {
            if has_safe_move {
                candidate.is_safe()
            } else {
                candidate.verdict() != Some(Verdict::Loss)
            }
        };
        let (open, lost): (Vec<&Candidate>, _) = self.candidates.iter().partition(is_open);
        let [open, lost] =
            [open, lost].map(|list| Vec::from_iter(list.iter().map(|candidate| candidate.cell)));
        let search = &mut self.search;
        search.stage(0.5);
        // Even a lost move should stop the fours: the opponent may not find the harder win.
        let mut cells = search
            .shortlist(&open)
            .or_else(|| search.shortlist(&lost))
            .unwrap_or([open, lost].concat());
        cells.truncate(ROOT_WIDTH);
        if let &[only] = cells.as_slice() {
            return Some(only);
        }
        search.stage(0.7);
        let _ = search.rank(&mut cells);
        search.stage(1.0);
        let mut holds =
            |cell| search.attempt(CHECK_NODES, |search| search.holds(cell, Style::Threats));
        cells.iter().find(|&&cell| holds(cell) != Some(false)).or(cells.first()).copied()
    }
}

impl Search<'_> {
    /// The first of `cells` that stop every chain of fours; failing that, those still untested.
    fn shortlist(&mut self, cells: &[Cell]) -> Option<Vec<Cell>> {
        let (mut holding, mut untested) = (Vec::new(), Vec::new());
        for &cell in cells {
            match self.holds(cell, Style::Fours) {
                Ok(true) => holding.push(cell),
                Ok(false) => {}
                Err(Spent) => untested.push(cell),
            }
            if holding.len() == ROOT_WIDTH {
                break;
            }
        }
        [holding, untested].into_iter().find(|list| !list.is_empty())
    }

    /// Whether a move on `cell` leaves the opponent no winning chain in `style`.
    ///
    /// A four of our own only puts the question off, so it holds if some move after the block does.
    fn holds(&mut self, cell: Cell, style: Style) -> Result<bool, Spent> {
        let mover = self.board.turn();
        self.after(cell, |search| {
            if search.has_chain(mover.opponent(), style)? {
                return Ok(false);
            }
            let Threats::One(block) = search.board.threats(mover) else { return Ok(true) };
            search.after(block, |search| {
                let moves: Vec<_> = search.moves(Scope::All).collect();
                for &next in &moves {
                    if search.holds(next, style)? {
                        return Ok(true);
                    }
                }
                // With no threat against us, no moves means no open lines.
                Ok(moves.is_empty() && search.board.threats(mover.opponent()) == Threats::None)
            })
        })
    }

    /// Sorts `cells`, best first, looking further ahead until the stage is over.
    fn rank(&mut self, cells: &mut [Cell]) -> Result<(), Spent> {
        for depth in 1..DEEPEST {
            let mut best = -2 * WON;
            let mut scored = Vec::new();
            for &cell in cells.iter() {
                let score = -self.after(cell, |search| search.score(depth, -2 * WON, -best))?;
                best = best.max(score);
                scored.push((score, cell));
            }
            scored.sort_by_key(|&(score, _)| Reverse(score));
            cells.iter_mut().zip(scored).for_each(|(place, (_, cell))| *place = cell);
        }
        Ok(())
    }

    /// How good the position looks for the player to move, exactly if between `alpha` and `beta`.
    fn score(&mut self, depth: u8, alpha: i64, beta: i64) -> Result<i64, Spent> {
        let (mover, opponent) = (self.board.turn(), self.board.turn().opponent());
        // Sooner is better, and more moves are left when it is sooner.
        let won = WON + self.board.moves_left(mover) as i64;
        if self.wins(mover, Style::Fours, LEAF_CHAIN)? {
            return Ok(won);
        }
        let is_forced = self.board.total(opponent).within(1);
        let worth = |mark| self.board.total(mark).worth(self.board.win()) as i64;
        let standing = worth(mover) - worth(opponent);
        if depth == 0 && !is_forced {
            // Lines are worth more to the player who can add to them first.
            return Ok(standing + worth(mover) / 4);
        }
        let mut moves = self.moves(Scope::All).peekable();
        if moves.peek().is_none() && !is_forced {
            return Ok(standing);
        }
        let depth = if is_forced { depth } else { depth - 1 };
        let mut best = -won;
        for cell in moves.take(WIDTH) {
            best =
                best.max(-self.after(cell, |search| search.score(depth, -beta, -alpha.max(best)))?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }
}
