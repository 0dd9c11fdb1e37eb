//! Depth-first proof-number search. It always works on the question that looks cheapest to settle.

use super::estimate::{Child, ZONE};
use super::table::{INFINITE, Numbers};
use super::tree::{Plight, Tree, UNLIMITED, Width, one_fewer};
use crate::computer::budget::Spent;
use crate::computer::cell_set::Cell;
use crate::computer::search::pattern::ThreatLevel;

/// A node of the prover takes about as long as this many of the playing search's.
const NODE_COST: u64 = 2;

/// As a twin, it has no proof yet. The replay then leaves out the four and its block.
const THIS_POSITION: u64 = 0;

impl Tree<'_> {
    /// Searches until the position is settled, or one of its numbers reaches its threshold.
    pub(super) fn search(&mut self, limit: u8, thresholds: Numbers) -> Result<Numbers, Spent> {
        self.budget.tick(NODE_COST)?;
        if self.table.is_full() {
            return Err(Spent);
        }
        let numbers = if self.is_attacking() {
            self.attack(limit, thresholds)?
        } else {
            self.defend(limit, thresholds)?
        };
        self.table.store(self.position.hash() ^ self.question(limit), numbers);
        Ok(numbers)
    }

    /// Keeps apart the numbers for other limits, widths and attackers.
    fn question(&self, limit: u8) -> u64 {
        let number = u64::from(limit) << 2 | (self.width as u64) << 1 | self.attacker as u64;
        number.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    fn attack(&mut self, limit: u8, thresholds: Numbers) -> Result<Numbers, Spent> {
        if self.known_win(limit).is_some() {
            return Ok(Numbers::SUCCESS);
        }
        let defender = self.attacker.opponent();
        if limit < 2 || self.position.threats(defender, ThreatLevel::Five) > 1 {
            return Ok(Numbers::FAILURE);
        }
        let mut children = match self.position.five(defender) {
            Some(block) => vec![Child::forced(block)],
            None => self.attacks(limit),
        };
        let numbers = self.work_on(&mut children, one_fewer(limit), thresholds, 0)?;
        let winner = children.iter().find(|child| child.numbers == Numbers::FAILURE);
        if let Some(cell) = winner.and_then(|child| child.cell)
            && let Some(moves) = self.table.losses.get(&self.position.hash_after(Some(cell)))
        {
            self.add_win(cell, moves.saturating_add(1));
        }
        Ok(numbers)
    }

    fn defend(&mut self, limit: u8, thresholds: Numbers) -> Result<Numbers, Spent> {
        if self.known_loss(limit).is_some() {
            return Ok(Numbers::FAILURE);
        }
        let (replies, others) = match self.plight(limit) {
            Plight::Safe => return Ok(Numbers::SUCCESS),
            Plight::Threatened { replies, plain } => (replies, plain),
            // Most quiet moves fail to a likely reply, or even to a pass. Only the rest need a zone.
            Plight::Quiet => {
                let mut children =
                    if self.width == Width::Likely { self.likely_replies() } else { Vec::new() };
                children.push(Child::PASS);
                let numbers = self.work_on(&mut children, limit, thresholds, ZONE)?;
                if numbers != Numbers::FAILURE {
                    return Ok(numbers);
                }
                let moves = self.length_after(None);
                (self.zone(moves)?, moves)
            }
        };
        let mut children = match self.position.five(self.attacker) {
            Some(block) if !replies.is_empty() => vec![Child::forced(block)],
            _ => self.replies(replies),
        };
        let numbers = self.work_on(&mut children, limit, thresholds, 0)?;
        if numbers == Numbers::FAILURE {
            let longest =
                replies.iter().map(|cell| self.length_after(Some(cell))).fold(others, u8::max);
            self.add_loss(longest);
        }
        Ok(numbers)
    }

    /// The length of the attacker's win after a reply or a pass that is proved to lose.
    fn length_after(&mut self, reply: Option<Cell>) -> u8 {
        let stored = self.table.wins.get(&self.position.hash_after(reply)).copied();
        let win = stored.or_else(|| self.after(reply, |tree| tree.known_win(UNLIMITED)));
        win.map_or(UNLIMITED, |win| win.moves)
    }

    /// Searches the most promising child, again and again. `reserve` is the work that will be left
    /// once all of them have failed.
    fn work_on(
        &mut self,
        children: &mut [Child],
        limit: u8,
        thresholds: Numbers,
        reserve: u32,
    ) -> Result<Numbers, Spent> {
        let question = self.question(limit);
        for child in children.iter_mut() {
            if let Some(numbers) =
                self.table.numbers(self.position.hash_after(child.cell) ^ question)
            {
                (child.numbers, child.is_new) = (numbers, false);
            }
        }
        loop {
            let Survey { best, least, second, sum } = Survey::of(children);
            if least == 0 {
                return Ok(Numbers::SUCCESS);
            }
            if sum == 0 {
                return Ok(Numbers::FAILURE);
            }
            // Each choice of the attacker's adds a quarter, so that short wins are found first.
            let toll = if self.is_attacking() && children.len() > 1 { least / 4 } else { 0 };
            let numbers = Numbers::estimate(least + toll, sum.saturating_add(reserve));
            if numbers.succeed >= thresholds.succeed || numbers.fail >= thresholds.fail {
                return Ok(numbers);
            }
            let twin = self.twin(children, best);
            let Some(child) = children.get_mut(best) else { return Ok(numbers) };
            // Stay with it until it costs half as much again as the next best, to avoid constant switching.
            let limits = Numbers {
                succeed: (thresholds.fail - numbers.fail + child.numbers.succeed).min(INFINITE),
                fail: (thresholds.succeed - (numbers.succeed - least)).min(second + second / 2 + 1),
            };
            child.is_new = false;
            child.numbers = self.after(child.cell, |tree| {
                if let Some(twin) = twin {
                    tree.replay_attack(twin, limit)?;
                }
                tree.search(limit, limits)
            })?;
        }
    }

    /// For a reply that is new, the twin whose proof may serve: the position without this four, or
    /// else after a pass or after a reply that is beaten.
    fn twin(&self, children: &[Child], place: usize) -> Option<u64> {
        let reply = children.get(place).filter(|child| child.is_new && !self.is_attacking())?.cell;
        if reply.is_some_and(|cell| self.makes_a_four(cell)) {
            return Some(THIS_POSITION);
        }
        let is_pass_beaten = self.table.wins.contains_key(&self.position.hash_after(None));
        let beaten = || children.iter().rfind(|child| child.numbers == Numbers::SUCCESS);
        let model = if is_pass_beaten { None } else { beaten()?.cell };
        Some(self.position.hash_after(model) ^ self.position.hash_after(reply))
    }
}

/// What the children's numbers come to.
struct Survey {
    /// The place of the child whose player is cheapest to defeat, that work, and the next least.
    best: usize,
    least: u32,
    second: u32,
    /// The work of showing that the player after each of them succeeds.
    sum: u32,
}

impl Survey {
    fn of(children: &[Child]) -> Self {
        let mut survey = Self { best: 0, least: INFINITE, second: INFINITE, sum: 0 };
        for (place, Child { numbers, .. }) in children.iter().enumerate() {
            survey.sum = survey.sum.saturating_add(numbers.succeed);
            if numbers.fail < survey.least {
                (survey.best, survey.least, survey.second) = (place, numbers.fail, survey.least);
            } else {
                survey.second = survey.second.min(numbers.fail);
            }
        }
        survey
    }
}
