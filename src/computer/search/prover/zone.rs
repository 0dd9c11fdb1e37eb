//! Relevance zones: the only squares on which a mark of the defender's could spoil a proof.
//!
//! If the attacker wins after a pass, the same moves win after any reply outside the zone. It has the
//! squares that the attacker needs, and those that could give the defender a four in time.

use rustc_hash::FxHashSet;

use super::tree::{Plight, Tree};
use crate::computer::budget::Spent;
use crate::computer::cell_set::CellSet;
use crate::computer::search::pattern::ThreatLevel;

#[derive(Default)]
struct Zone {
    cells: CellSet,
    /// The positions that have been walked, each with its number of extra marks.
    seen: FxHashSet<(u64, u8)>,
}

impl Tree<'_> {
    /// The replies that matter for the defender, who is to move and after a pass loses in `moves`.
    pub(super) fn zone(&mut self, moves: u8) -> Result<CellSet, Spent> {
        let key = self.position.hash();
        if let Some(&cells) = self.table.zones.get(&key) {
            return Ok(cells);
        }
        let mut zone = Zone::default();
        self.after(None, |tree| tree.add_attack(&mut zone, moves, 1))?;
        let cells = zone.cells.intersection(self.position.empty());
        self.table.zones.insert(key, cells);
        Ok(cells)
    }

    /// Walks the proof from the attacker's move on, for a defender with so many `extra` marks.
    fn add_attack(&mut self, zone: &mut Zone, limit: u8, extra: u8) -> Result<(), Spent> {
        self.budget.tick(2)?;
        let Some(win) = self.known_win(limit) else {
            zone.cells = CellSet::ALL;
            return Ok(());
        };
        if !zone.seen.insert((self.position.hash(), extra)) {
            return Ok(());
        }
        zone.cells.insert(win.cell());
        if win.moves == 1 {
            return Ok(());
        }
        // A mark outside the zone can leave a win in three sound but no longer plain to see.
        if win.moves == 3 {
            self.add_win(win.cell(), win.moves);
        }
        // With these the defender would have a four already.
        zone.cells =
            zone.cells.union(self.position.cells_near_five(self.attacker.opponent(), extra));
        self.after(Some(win.cell()), |tree| tree.add_defence(zone, win.moves - 1, extra))
    }

    fn add_defence(&mut self, zone: &mut Zone, limit: u8, extra: u8) -> Result<(), Spent> {
        let replies = match self.plight(limit) {
            Plight::Threatened { replies, plain } => {
                zone.cells = zone.cells.union(self.threat_squares());
                if plain > 1 {
                    // With these the defender could answer by making a four.
                    let cells = self.position.cells_near_five(self.attacker.opponent(), extra + 1);
                    zone.cells = zone.cells.union(cells);
                }
                replies
            }
            Plight::Quiet => {
                let Some(win) = self.after(None, |tree| tree.known_win(limit)) else {
                    zone.cells = CellSet::ALL;
                    return Ok(());
                };
                // A reply outside this node's own zone is one more extra mark.
                self.after(None, |tree| tree.add_attack(zone, win.moves, extra + 1))?;
                self.zone(win.moves)?
            }
            Plight::Safe => {
                zone.cells = CellSet::ALL;
                CellSet::default()
            }
        };
        for cell in replies.iter() {
            if zone.cells != CellSet::ALL {
                self.after(Some(cell), |tree| tree.add_attack(zone, limit, extra))?;
            }
        }
        Ok(())
    }

    /// The squares with which the attacker would carry out the threat.
    pub(super) fn threat_squares(&self) -> CellSet {
        let (position, attacker) = (&self.position, self.attacker);
        if position.threats(attacker, ThreatLevel::Five) > 0 {
            return position.cells_with(attacker, ThreatLevel::Five).collect();
        }
        let double_fours = position.cells_with(attacker, ThreatLevel::DoubleFour);
        double_fours.flat_map(|cell| position.completions(cell, attacker).chain([cell])).collect()
    }
}
