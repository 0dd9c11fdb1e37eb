//! The playing search: strong on large boards, and right about every win or loss that it claims.

mod correction;
mod eval;
mod glance;
mod heuristics;
mod movepick;
mod network;
mod node;
mod pattern;
mod position;
mod prover;
mod pvs;
mod tt;
pub mod tuning;
mod vcf;
mod weights_file;

use super::budget::Allowance;
use super::cell_set::CellSet;
use super::score::{Score, win_in};
use crate::game::{Game, Square};
pub(super) use glance::{Candidate, Glance};
use movepick::{defences, policy};
use pattern::ThreatLevel;
use position::Position;
pub(super) use prover::{Prover, Resistance};
use pvs::Search;
use tt::{Entry, TranspositionTable};
use vcf::quick_win;

/// It keeps what it has learnt from move to move.
pub(super) struct Searcher {
    tt: TranspositionTable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchInfo {
    pub best: Square,
    /// The best line, which starts with that move.
    pub line: Vec<Square>,
    pub score: Score,
    /// The score is a win or a loss, and with best play it takes no fewer plies than it says.
    pub is_exact: bool,
    /// The last depth that was finished, in plies.
    pub depth: u8,
    pub nodes: u64,
}

impl SearchInfo {
    /// The same for the move on `square` that led to this position.
    pub(crate) fn before(&self, square: Square) -> Self {
        let line = [&[square], self.line.as_slice()].concat();
        Self { best: square, line, score: self.score.before_the_move(), ..*self }
    }

    /// The same for the position after the best move, if the line goes on.
    pub(crate) fn after_its_move(&self) -> Option<Self> {
        let (_, line) = self.line.split_first()?;
        let score = self.score.after_the_move();
        Some(Self { best: *line.first()?, line: line.to_vec(), score, ..*self })
    }
}

impl Searcher {
    pub(super) fn new(table_bytes: u64) -> Self {
        Self { tt: TranspositionTable::new(table_bytes) }
    }

    /// The best of the moves in `only`, or of all if that is empty. `None` if the game is over.
    pub(super) fn search(
        &mut self,
        game: &Game,
        only: &[Square],
        depth: u8,
        budget: Allowance,
    ) -> Option<SearchInfo> {
        let position = game.outcome().is_none().then(|| Position::for_playing(game))?;
        let only: CellSet = only.iter().filter_map(|&square| game.rules().index(square)).collect();
        let allowed =
            if only.is_empty() { position.empty() } else { only.intersection(position.empty()) };
        let sensible = defences(&position).map_or(allowed, |cells| cells.intersection(allowed));
        let moves = if sensible.is_empty() { allowed } else { sensible };

        // A win and a forced block need no budget at all.
        let five = position
            .cells_with(position.turn(), ThreatLevel::Five)
            .find(|&cell| allowed.contains(cell));
        let win = five
            .map(|cell| (cell, 1))
            .or(quick_win(&position).filter(|&(cell, _)| allowed.contains(cell)));
        let likeliest = moves
            .iter()
            .max_by_key(|&cell| (position.near().contains(cell), policy(&position, cell)))?;
        let unsearched =
            win.map_or((likeliest, position.evaluate()), |(cell, plies)| (cell, win_in(plies)));

        let moves =
            if game.moves().is_empty() && only.is_empty() { position.near() } else { moves };
        // A win that an earlier search has proved stands, unless this one finds a quicker.
        let remembered = self.tt.probe(position.hash(), 0).and_then(Entry::win);
        let remembered = remembered.filter(|&(cell, _)| allowed.contains(cell));
        self.tt.start_search();
        let mut search = Search::new(position, moves, unsearched, &mut self.tt, budget);
        let depth = if win.is_some() { 0 } else { search.iterative_deepening(depth) };
        let (best, score) =
            remembered.filter(|&(_, score)| score > search.best.1).unwrap_or(search.best);
        let line = search
            .principal_variation(best)
            .into_iter()
            .map(|cell| search.position.square(cell))
            .collect();
        let (best, score, nodes) =
            (search.position.square(best), Score::new(score), search.budget.nodes());
        Some(SearchInfo {
            best,
            line,
            score,
            is_exact: win.is_some() && only.is_empty() || score >= Score::Win(3),
            depth,
            nodes,
        })
    }
}
