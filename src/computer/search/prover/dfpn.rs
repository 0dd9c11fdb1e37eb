//! Depth-first proof-number search, with a guess at the work that is left as the proof number.
//!
//! The attacker works on the move that looks cheapest to prove. The defender works on the reply that
//! looks dearest, since that is the likeliest to hold. So there is no need for disproof numbers.

use super::estimate::{self, Child};
use super::table::{Cost, PROVED, REFUTED};
use super::tree::{Plight, Tree, UNLIMITED, Width, one_fewer};
use crate::computer::budget::Spent;
use crate::computer::cell_set::Cell;
use crate::computer::search::pattern::ThreatLevel;

/// Each choice of the attacker's multiplies the cost by this, so that short wins are found first.
const TOLL: Cost = 1.47;
/// Each choice of the defender's adds this.
const STEP: Cost = 2.0;
/// To avoid constant switching, an attack is kept until it costs this many times the next best.
const KEEP_ATTACK: Cost = 1.35;
/// A reply is kept until it costs only this part of the next dearest.
const KEEP_REPLY: Cost = 0.44;

/// As a twin, it has no proof yet. The replay then leaves out the four and its block.
const THIS_POSITION: u64 = 0;

/// A position is searched for as long as its cost stays within these bounds.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub low: Cost,
    pub high: Cost,
}

impl Window {
    /// It lets a search run to its end.
    pub(super) const ALL: Self = Self { low: PROVED, high: REFUTED };

    fn is_open_at(self, cost: Cost) -> bool {
        cost != PROVED && cost != REFUTED && (self.low..=self.high).contains(&cost)
    }

    /// Rounding must not shut out the `cost` of the child that is about to be searched.
    fn including(self, cost: Cost) -> Self {
        Self { low: self.low.min(cost), high: self.high.max(cost) }
    }
}

impl Tree<'_> {
    /// Searches until the position is settled, or its cost leaves `window`.
    pub(super) fn search(&mut self, limit: u8, window: Window) -> Result<Cost, Spent> {
        self.budget.tick(1)?;
        if self.table.is_full() {
            return Err(Spent);
        }
        let cost = if self.is_attacking() {
            self.attack(limit, window)?
        } else {
            self.defend(limit, window)?
        };
        self.table.store(self.position.hash() ^ self.question(limit), cost);
        Ok(cost)
    }

    /// The cost that an earlier search has found for the position after a move on `cell`, or after a pass.
    pub(super) fn cost_after(&self, cell: Option<Cell>, limit: u8) -> Option<Cost> {
        self.table.cost(self.position.hash_after(cell) ^ self.question(limit))
    }

    /// Keeps apart the costs for other limits, widths and attackers.
    fn question(&self, limit: u8) -> u64 {
        let number = u64::from(limit) << 3 | (self.width as u64) << 1 | self.attacker as u64;
        number.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    fn attack(&mut self, limit: u8, window: Window) -> Result<Cost, Spent> {
        if self.known_win(limit).is_some() {
            return Ok(PROVED);
        }
        let defender = self.attacker.opponent();
        if limit < 2 || self.position.threats(defender, ThreatLevel::Five) > 1 {
            return Ok(REFUTED);
        }
        let (cell, cost) = match self.position.five(defender) {
            None => self.try_attacks(limit, window)?,
            block => (block, self.after(block, |tree| tree.search(one_fewer(limit), window))?),
        };
        if let Some(cell) = cell.filter(|_| cost == PROVED)
            && let Some(moves) = self.table.losses.get(&self.position.hash_after(Some(cell)))
        {
            self.add_win(cell, moves.saturating_add(1));
        }
        Ok(cost)
    }

    /// Searches the cheapest attack, again and again. Returns that, and the position's cost.
    fn try_attacks(&mut self, limit: u8, window: Window) -> Result<(Option<Cell>, Cost), Spent> {
        // Listing the moves takes as long as a node.
        self.budget.tick(1)?;
        let mut children = self.attacks(limit);
        // Most positions are searched only once, and asking the table about every move is slow.
        if self.table.cost(self.position.hash() ^ self.question(limit)).is_some() {
            self.look_up(&mut children, one_fewer(limit));
        }
        while let Some((child, next_cheapest)) = first_by(&mut children, REFUTED, Cost::lt) {
            let cost = TOLL * child.cost;
            if !window.is_open_at(cost) {
                return Ok((child.cell, cost));
            }
            let high = (window.high / TOLL).min(KEEP_ATTACK * next_cheapest);
            let window = Window { low: window.low / TOLL, high }.including(child.cost);
            child.cost = self.after(child.cell, |tree| tree.search(one_fewer(limit), window))?;
            // That a four leads to no VCF says nothing of its worth in a wider attack.
            if let Some(cell) = child.cell.filter(|_| self.width != Width::Fours) {
                let ratio = child.cost / estimate::cost(child.exponent);
                self.table.history.learn(&self.position, cell, ratio);
            }
        }
        Ok((None, REFUTED))
    }

    fn defend(&mut self, limit: u8, window: Window) -> Result<Cost, Spent> {
        if self.known_loss(limit).is_some() {
            return Ok(PROVED);
        }
        let (replies, others) = match self.plight(limit) {
            Plight::Safe => return Ok(REFUTED),
            Plight::Threatened { replies, plain } => (replies, plain),
            // Most quiet moves fail to a likely reply, or even to a pass. Only the rest need a zone.
            Plight::Quiet => {
                self.budget.tick(1)?;
                let cost = self.try_replies(self.likely_replies(), limit, window)?;
                if cost != PROVED {
                    return Ok(cost);
                }
                let moves = self.length_after(None);
                (self.zone(moves)?, moves)
            }
        };
        let cost = match self.position.five(self.attacker) {
            _ if replies.is_empty() => PROVED,
            None => self.try_replies(self.replies(replies), limit, window)?,
            block => self.after(block, |tree| tree.search(limit, window))?,
        };
        if cost == PROVED {
            let longest =
                replies.iter().map(|cell| self.length_after(Some(cell))).fold(others, u8::max);
            self.add_loss(longest);
        }
        Ok(cost)
    }

    /// Searches the dearest of the replies, again and again. Every one must be beaten, so their costs add up.
    fn try_replies(
        &mut self,
        mut children: Vec<Child>,
        limit: u8,
        window: Window,
    ) -> Result<Cost, Spent> {
        self.look_up(&mut children, limit);
        loop {
            let cost = STEP + children.iter().map(|child| child.cost).sum::<Cost>();
            let beaten = children.iter().rfind(|child| child.cost == PROVED).copied();
            let Some((child, next_dearest)) = first_by(&mut children, PROVED, Cost::gt) else {
                return Ok(PROVED);
            };
            if !window.is_open_at(cost) {
                return Ok(cost);
            }
            let rest = cost - child.cost;
            let low = (window.low - rest).max(KEEP_REPLY * next_dearest);
            let window = Window { low, high: window.high - rest }.including(child.cost);
            let twin = if child.is_new { self.twin(child.cell, beaten) } else { None };
            child.is_new = false;
            child.cost = self.after(child.cell, |tree| {
                if let Some(twin) = twin {
                    tree.replay_attack(twin, limit)?;
                }
                tree.search(limit, window)
            })?;
        }
    }

    fn look_up(&self, children: &mut [Child], limit: u8) {
        for child in children {
            if let Some(cost) = self.cost_after(child.cell, limit) {
                (child.cost, child.is_new) = (cost, false);
            }
        }
    }

    /// The length of the attacker's win after a reply or a pass that is proved to lose.
    fn length_after(&mut self, reply: Option<Cell>) -> u8 {
        let stored = self.table.wins.get(&self.position.hash_after(reply)).copied();
        let win = stored.or_else(|| self.after(reply, |tree| tree.known_win(UNLIMITED)));
        win.map_or(UNLIMITED, |win| win.moves)
    }

    /// The twin whose proof may serve after `reply`: the position without this four, or else after
    /// a pass or after a reply that is `beaten`.
    fn twin(&self, reply: Option<Cell>, beaten: Option<Child>) -> Option<u64> {
        if reply.is_some_and(|cell| self.makes_a_four(cell)) {
            return Some(THIS_POSITION);
        }
        let is_pass_beaten = self.table.wins.contains_key(&self.position.hash_after(None));
        let model = if is_pass_beaten { None } else { beaten?.cell };
        Some(self.position.hash_after(model) ^ self.position.hash_after(reply))
    }
}

/// The child whose cost `precedes` all others, and the cost that comes next. `None` if every cost is `last`.
fn first_by(
    children: &mut [Child],
    last: Cost,
    precedes: impl Fn(&Cost, &Cost) -> bool,
) -> Option<(&mut Child, Cost)> {
    let (mut best, mut first, mut second) = (None, last, last);
    for child in children {
        if precedes(&child.cost, &first) {
            (second, first) = (first, child.cost);
            best = Some(child);
        } else if precedes(&child.cost, &second) {
            second = child.cost;
        }
    }
    Some((best?, second))
}
