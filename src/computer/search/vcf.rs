//! Wins that need little or no search. A VCF, or victory by continuous fours, leaves no choice of reply.

use super::pattern::ThreatLevel;
use super::position::Position;
use crate::computer::cell_set::Cell;

/// The most that one look for a VCF may take.
pub(super) const VCF_NODES: u32 = 60;

/// A move that plainly wins for the player to move, and in how many plies.
pub(super) fn quick_win(position: &Position) -> Option<(Cell, usize)> {
    let (mover, opponent) = (position.turn(), position.turn().opponent());
    let has = |threat| position.threats(mover, threat) > 0;
    let find = |threat| position.cells_with(mover, threat);
    if has(ThreatLevel::Five) {
        return Some((find(ThreatLevel::Five).next()?, 1));
    }
    if position.threats(opponent, ThreatLevel::Five) > 0 {
        return None;
    }
    if has(ThreatLevel::DoubleFour) {
        return Some((find(ThreatLevel::DoubleFour).next()?, 3));
    }
    // The open three wins, unless the block of the four makes a four as well.
    let is_clean = |&cell: &Cell| {
        position.completions(cell, mover).all(|block| !position.fours(opponent).contains(block))
    };
    if has(ThreatLevel::FourThree)
        && let Some(cell) = find(ThreatLevel::FourThree).find(is_clean)
    {
        return Some((cell, 5));
    }
    (has(ThreatLevel::DoubleThree) && position.fours(opponent).is_empty())
        .then(|| Some((find(ThreatLevel::DoubleThree).next()?, 5)))?
}

/// The first move and the plies of a VCF for the player to move, who has no quick win.
///
/// To stay fast it tries only fours that leave something behind, each close to the `last`. It gives
/// up once it has used its `nodes`.
pub(super) fn vcf(
    position: &mut Position,
    last: Option<Cell>,
    nodes: &mut u32,
) -> Option<(Cell, usize)> {
    let (mover, opponent) = (position.turn(), position.turn().opponent());
    let forced = position.five(opponent);
    for cell in position.fours(mover).iter() {
        let is_worth_trying = match forced {
            Some(block) => cell == block && position.threats(opponent, ThreatLevel::Five) == 1,
            None => {
                position.threat(cell, mover) >= ThreatLevel::FourAndMore
                    && last.is_none_or(|last| position.distance(last, cell) <= 4)
            }
        };
        if !is_worth_trying {
            continue;
        }
        *nodes = nodes.checked_sub(2)?;
        let mut gaps = position.completions(cell, mover);
        let (block, None) = (gaps.next()?, gaps.next()) else { return Some((cell, 3)) };
        drop(gaps);
        position.make_move(cell);
        position.make_move(block);
        let win = quick_win(position).or_else(|| vcf(position, Some(cell), nodes));
        position.unmake_move(block);
        position.unmake_move(cell);
        if let Some((_, plies)) = win {
            return Some((cell, plies + 2));
        }
    }
    None
}
