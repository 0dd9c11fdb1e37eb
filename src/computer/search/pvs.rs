//! The playing search: principal-variation search under iterative deepening, with VCF for quiescence.
//!
//! It prunes only while it has a move that does not lose, so a win or a loss in its score is proved.

#![expect(clippy::indexing_slicing, reason = "the hot loop; plies and cells are bounded")]

use super::heuristics::Heuristics;
use super::movepick::{MovePicker, defences};
use super::node::{Danger, Node, PLY};
use super::pattern::ThreatLevel;
use super::position::Position;
use super::tt::{Bound, Entry, TranspositionTable};
use super::vcf::{VCF_NODES, quick_win, vcf};
use crate::computer::budget::{Allowance, Spent};
use crate::computer::cell_set::{Cell, CellSet};
use crate::computer::score::{MOST_LIKELY, PROVED, WIN, win_in};

const MAX_PLY: usize = 128;
/// The first half-width of the aspiration window.
const ASPIRATION: i32 = 24;

pub(super) struct Search<'a> {
    pub position: Position,
    pub budget: Allowance<'a>,
    tt: &'a mut TranspositionTable,
    /// One for each ply, so that no node allocates.
    pickers: Vec<MovePicker>,
    heuristics: Heuristics<MAX_PLY>,
    root_moves: CellSet,
    /// The best root move so far with its score, even from an iteration that was cut short.
    pub best: (Cell, i32),
}

impl<'a> Search<'a> {
    /// `best` stands until the search knows better.
    pub(super) fn new(
        position: Position,
        root_moves: CellSet,
        best: (Cell, i32),
        tt: &'a mut TranspositionTable,
        budget: Allowance<'a>,
    ) -> Self {
        let pickers = (0..MAX_PLY).map(|_| MovePicker::new()).collect();
        Self { position, budget, tt, pickers, heuristics: Heuristics::new(), root_moves, best }
    }

    /// Searches ever deeper, and returns the last depth that it finished.
    pub(super) fn iterative_deepening(&mut self, deepest: u8) -> u8 {
        let mut proofs = 0;
        for depth in 1..=deepest {
            let Ok(score) = self.aspiration(i32::from(depth) * PLY) else { return depth - 1 };
            // A few more rounds may find a quicker win, or a longer defence.
            proofs += u8::from(score.abs() >= PROVED);
            if proofs > 3 || WIN - score.abs() <= 3 {
                return depth;
            }
        }
        deepest
    }

    /// The best line, as far as the table still has it.
    pub(super) fn principal_variation(&mut self, first: Cell) -> Vec<Cell> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(cell) = next.filter(|&cell| self.position.empty().contains(cell)) {
            let wins = self.position.threat(cell, self.position.turn()) == ThreatLevel::Five;
            self.position.make_move(cell);
            line.push(cell);
            next = if wins { None } else { self.expected_move() };
        }
        for &cell in line.iter().rev() {
            self.position.unmake_move(cell);
        }
        line
    }

    fn expected_move(&mut self) -> Option<Cell> {
        let position = &mut self.position;
        let stored = self.tt.probe(position.hash(), 0).and_then(|entry| entry.best);
        let block = position.five(position.turn().opponent());
        let known = quick_win(position).map(|(cell, _)| cell).or(block).or(stored);
        known.or_else(|| Some(vcf(position, None, &mut { VCF_NODES })?.0))
    }

    /// Searches in a narrow window around the last score, and widens it until the score falls inside.
    fn aspiration(&mut self, depth: i32) -> Result<i32, Spent> {
        let (mut width, (_, last)) = (ASPIRATION, self.best);
        let is_settled = depth > 3 * PLY && last.abs() < PROVED;
        let (mut alpha, mut beta) =
            if is_settled { (last - width, last + width) } else { (-WIN, WIN) };
        loop {
            let score = self.try_moves(Node { depth, ply: 0, alpha, beta }, Some(self.best.0))?;
            width *= 2;
            match score {
                _ if score <= alpha => {
                    alpha = if score - width < -MOST_LIKELY { -WIN } else { score - width }
                }
                _ if score >= beta => {
                    beta = if score + width > MOST_LIKELY { WIN } else { score + width }
                }
                _ => return Ok(score),
            }
        }
    }

    /// The score for the player to move: exact between alpha and beta, and a bound outside.
    fn negamax(&mut self, node: Node) -> Result<i32, Spent> {
        self.budget.tick(1)?;
        let (Node { depth, ply, alpha, beta }, opponent) = (node, self.position.turn().opponent());
        if let Some((_, plies)) = quick_win(&self.position) {
            return Ok(win_in(ply + plies));
        }
        if self.position.threats(opponent, ThreatLevel::Five) > 1 {
            return Ok(-win_in(ply + 2));
        }
        if ply + 1 >= MAX_PLY {
            return Ok(self.position.evaluate());
        }
        // A forced reply costs no depth.
        if let Some(block) = self.position.five(opponent) {
            return self.after(block, |search| search.negamax(node.child(0)));
        }
        // No win from here can be quicker than one that is known.
        if alpha >= win_in(ply + 5) {
            return Ok(alpha);
        }
        let danger = self.danger();
        if node.is_leaf(danger) {
            return self.quiescence(node, self.position.evaluate());
        }

        let entry = self.tt.probe(self.position.hash(), ply);
        if let Some(Entry { score, bound, depth: searched, .. }) = entry {
            let is_deep_enough = searched >= depth && !node.is_pv();
            if bound != Bound::Upper && score >= beta && (is_deep_enough || score >= PROVED)
                || bound != Bound::Lower && score <= alpha && (is_deep_enough || score <= -PROVED)
            {
                return Ok(score);
            }
        }
        if !node.is_pv() && beta.abs() < PROVED {
            let guess = self.position.evaluate();
            if node.is_far_above(guess, danger) {
                return Ok(guess);
            }
            if node.is_far_below(guess) {
                return self.quiescence(node, guess);
            }
            if let Some(child) = node.null_move(guess, danger) {
                self.position.pass();
                let score = self.negamax(child);
                self.position.pass();
                // A win after a pass is no proof.
                let score = (-score?).min(MOST_LIKELY);
                if score >= beta {
                    return Ok(score);
                }
            }
        }
        self.try_moves(node, entry.and_then(|entry| entry.best))
    }

    fn try_moves(&mut self, mut node: Node, first: Option<Cell>) -> Result<i32, Spent> {
        let (Node { depth, ply, beta, .. }, danger) = (node, self.danger());
        let only = if ply == 0 { Some(self.root_moves) } else { defences(&self.position) };
        self.pickers[ply].start(&self.position, only, first);

        let (mut best, mut best_move, mut tried) = (-WIN, None, 0);
        while best < beta {
            let is_lost = best <= -PROVED;
            let bonus = self.heuristics.bonus(&self.position, ply);
            let Some((cell, policy_gap)) = self.pickers[ply].next(&self.position, bonus, is_lost)
            else {
                break;
            };
            if !is_lost && node.prunes(tried, policy_gap) {
                break;
            }
            // Should the time run out now, a move that is not known to lose is better than one that is.
            if ply == 0 && is_lost && self.best.1 > -PROVED {
                self.best.0 = cell;
            }
            let cost = danger.cost(self.position.threat(cell, self.position.turn()));
            let score = self.after(cell, |search| match tried {
                0 => search.negamax(node.child(cost)),
                _ => search.scout(node, cost, node.reduction(tried, policy_gap, danger)),
            })?;
            (best, tried) = (best.max(score), tried + 1);
            if score > node.alpha {
                best_move = Some(cell);
                // A root score that loses means nothing until every move has been tried.
                if ply == 0 && score > -PROVED {
                    self.best = (cell, score);
                }
                node.alpha = score.min(beta - 1);
            }
            self.heuristics.learn(&self.position, ply, cell, depth, score >= beta);
        }
        if tried == 0 {
            // Either the threat cannot be stopped, or no line is left.
            return Ok(if danger == Danger::DoubleFour { -win_in(ply + 4) } else { 0 });
        }
        let bound = match best_move {
            _ if best >= beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        if ply > 0 {
            self.tt.store(
                self.position.hash(),
                ply,
                Entry { score: best, bound, depth, best: best_move.or(first) },
            );
        } else if let Some(cell) = best_move {
            self.best = (cell, best);
        }
        Ok(best)
    }

    /// After a later move of `parent`: a reduced search that only asks whether it beats alpha, and
    /// more only if it does.
    fn scout(&mut self, parent: Node, cost: i32, reduction: i32) -> Result<i32, Spent> {
        let narrow = Node { beta: parent.alpha + 1, ..parent };
        let mut score = self.negamax(narrow.child(cost + reduction))?;
        if -score > parent.alpha && reduction > 0 && parent.depth > cost {
            score = self.negamax(narrow.child(cost))?;
        }
        if -score > parent.alpha && parent.is_pv() {
            self.negamax(parent.child(cost))
        } else {
            Ok(score)
        }
    }

    /// The position's `guess`, unless a VCF wins.
    fn quiescence(&mut self, node: Node, guess: i32) -> Result<i32, Spent> {
        if guess >= node.beta {
            return Ok(guess);
        }
        let mut nodes = VCF_NODES;
        let win = vcf(&mut self.position, None, &mut nodes);
        self.budget.tick((VCF_NODES - nodes).into())?;
        let Some((cell, plies)) = win else { return Ok(guess) };
        // A deeper search does not look for a VCF, and might not try its first move.
        let score = win_in(node.ply + plies);
        let entry = Entry { score, bound: Bound::Lower, depth: 0, best: Some(cell) };
        self.tt.store(self.position.hash(), node.ply, entry);
        Ok(score)
    }

    fn danger(&self) -> Danger {
        let can_make = |threat| self.position.threats(self.position.turn().opponent(), threat) > 0;
        if can_make(ThreatLevel::DoubleFour) {
            Danger::DoubleFour
        } else if can_make(ThreatLevel::FourThree) {
            Danger::FourThree
        } else {
            Danger::None
        }
    }

    /// The score of a move on `cell`, from the score that `search` gives the position after it.
    fn after(
        &mut self,
        cell: Cell,
        search: impl FnOnce(&mut Self) -> Result<i32, Spent>,
    ) -> Result<i32, Spent> {
        self.position.make_move(cell);
        let score = search(self);
        self.position.unmake_move(cell);
        Ok(-score?)
    }
}
