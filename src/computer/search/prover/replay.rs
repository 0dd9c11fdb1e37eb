//! Tries the proof of one position on a twin that differs in a mark or two, which seldom matter.
//!
//! A twin is given as the difference of the two hashes. Each step is checked as in a search.

use std::mem;

use super::tree::{Plight, Tree, one_fewer};
use crate::computer::budget::{Allowance, Spent};
use crate::computer::cell_set::Cell;
use crate::computer::search::pattern::ThreatLevel;

/// It is enough to replay a proof that fills the usual table.
const RECALL_NODES: f64 = 500_000.0;

impl Tree<'_> {
    /// If the defender's last move did nothing against a win that is proved after a pass, this takes
    /// that win over. It has a budget of its own, so a won game is finished however little time there is.
    pub(super) fn recall(&mut self) {
        let [last, _] = self.position.last_moves();
        let twin = self.position.key(last, self.attacker.opponent());
        if self.is_attacking()
            && let Some(win) = self.table.wins.get(&(self.position.hash() ^ twin))
        {
            // The last move may spoil the quickest win, but not one of the length that was promised before it.
            let before = self.position.hash_after(None) ^ twin;
            let promised = self.table.losses.get(&before);
            let limit = promised.map_or(win.moves, |&moves| moves.max(win.moves));
            let own = Allowance::new(&|nodes| nodes as f64 / RECALL_NODES);
            let budget = mem::replace(&mut self.budget, own);
            _ = self.replay_attack(twin, limit);
            let nodes = mem::replace(&mut self.budget, budget).nodes();
            _ = self.budget.tick(nodes);
        }
    }

    /// The length of the attacker's win, if the moves that win in the `twin` do so here.
    pub(super) fn replay_attack(&mut self, twin: u64, limit: u8) -> Result<Option<u8>, Spent> {
        self.budget.tick(1)?;
        if let Some(win) = self.known_win(limit) {
            return Ok(Some(win.moves));
        }
        let (position, defender) = (&self.position, self.attacker.opponent());
        if limit < 2 || position.threats(defender, ThreatLevel::Five) > 1 {
            return Ok(None);
        }
        let key = position.hash() ^ twin;
        let mut model = self.table.wins.get(&key).copied();
        if let Some(block) = position.five(defender) {
            if model.is_some_and(|win| win.cell() == block) {
                return self.replay_move(block, twin, limit);
            }
            // The twin never had this four, so it goes on without the four and its block.
            let [four, _] = position.last_moves();
            let twin = twin ^ position.key(four, defender) ^ position.key(block, self.attacker);
            return self.replay_move(block, twin, limit);
        }
        while let Some(win) = model {
            if self.position.empty().contains(win.cell())
                && let Some(moves) = self.replay_move(win.cell(), twin, limit)?
            {
                return Ok(Some(moves));
            }
            let slower = self.table.replaced.get(&(key, win.moves)).copied();
            model = slower.filter(|win| win.moves <= limit);
        }
        Ok(None)
    }

    fn replay_move(&mut self, cell: Cell, twin: u64, limit: u8) -> Result<Option<u8>, Spent> {
        let moves = self.after(Some(cell), |tree| tree.replay_defence(twin, one_fewer(limit)))?;
        let moves = moves.map(|moves| moves + 1);
        if let Some(moves) = moves {
            self.add_win(cell, moves);
        }
        Ok(moves)
    }

    fn replay_defence(&mut self, twin: u64, limit: u8) -> Result<Option<u8>, Spent> {
        self.budget.tick(1)?;
        if let Some(moves) = self.known_loss(limit) {
            return Ok(Some(moves));
        }
        let plight = self.plight(limit);
        let (replies, mut longest) = match plight {
            Plight::Safe => return Ok(None),
            Plight::Threatened { replies, plain } => (replies, plain),
            Plight::Quiet => match self.after(None, |tree| tree.replay_attack(twin, limit))? {
                Some(moves) => (self.zone(moves)?, moves),
                None => return Ok(None),
            },
        };
        for cell in replies.iter() {
            let after_a_pass = self.position.key(cell, self.attacker.opponent());
            let moves =
                self.after(Some(cell), |tree| match tree.replay_attack(twin, limit)? {
                    None if matches!(plight, Plight::Quiet) => {
                        tree.replay_attack(after_a_pass, limit)
                    }
                    moves => Ok(moves),
                })?;
            let Some(moves) = moves else { return Ok(None) };
            longest = longest.max(moves);
        }
        self.add_loss(longest);
        Ok(Some(longest))
    }
}
