//! Gathers proofs about every empty square, sharing the budget so that no one question eats it.

use fastrand::Rng;

use super::attack::{Attack, LONGEST_CHAIN, UNLIMITED};
use super::state::Solver;
use crate::computer::budget::{Allowance, Spent};
use crate::computer::cell_set::Cell;
use crate::computer::shortlist::Shortlist;
use crate::computer::verdict::{Finding, Verdict};
use crate::game::{Game, Square};

/// A table that is quick to set up, and enough for VCFs.
const VCF_TABLE: u64 = 128 << 10;

/// The answers so far to the questions about one move.
#[derive(Clone, Copy, Debug)]
struct RootMove {
    cell: Cell,
    wins: Option<bool>,
    loses: Option<bool>,
    /// How many more moves are enough for whoever wins after this one.
    enough: Option<u8>,
    /// No fewer would do.
    exact: bool,
}

impl RootMove {
    fn verdict(&self) -> Option<Verdict> {
        match (self.wins, self.loses) {
            (Some(true), _) => Some(Verdict::Win),
            (_, Some(true)) => Some(Verdict::Loss),
            (Some(false), Some(false)) => Some(Verdict::Draw),
            _ => None,
        }
    }

    /// Whether the move is proved to hold at least a draw.
    fn is_safe(&self) -> bool {
        self.loses == Some(false)
    }

    /// Whether nothing that is proved rules out a win.
    fn may_win(&self) -> bool {
        self.wins != Some(false) && self.loses != Some(true)
    }

    /// The plies to the end with best play, this move included, if that is proved.
    fn plies(&self) -> Option<u16> {
        self.most_plies().filter(|_| self.exact)
    }

    /// The same, where a quicker end has not been ruled out.
    fn most_plies(&self) -> Option<u16> {
        Some(2 * u16::from(self.enough?) + u16::from(self.verdict() == Some(Verdict::Win)))
    }
}

pub(in crate::computer) struct Proofs<'a> {
    solver: Solver<'a>,
    /// One for each empty square, most promising first.
    moves: Vec<RootMove>,
}

impl<'a> Proofs<'a> {
    /// With a table of at most so many bytes. `None` if the game is over.
    pub(in crate::computer) fn new(
        game: &Game,
        table_bytes: u64,
        budget: &Allowance<'a>,
    ) -> Option<Self> {
        Solver::new(game, table_bytes, budget).map(Self::with)
    }

    /// Quicker to set up, for VCFs and other short wins.
    pub(in crate::computer) fn for_vcfs(game: &Game, budget: &Allowance<'a>) -> Option<Self> {
        Self::new(game, VCF_TABLE, budget)
    }

    fn with(solver: Solver<'a>) -> Self {
        let board = &solver.board;
        let root = |cell| {
            let ends = board.completes(cell, board.turn());
            RootMove {
                cell,
                wins: ends.then_some(true),
                loses: None,
                enough: ends.then_some(0),
                exact: ends,
            }
        };
        let mut moves: Vec<_> = board.empty_cells().map(root).collect();
        moves.sort_by_key(|root| board.precedence(root.cell));
        Self { solver, moves }
    }

    /// The value for the player to move, if it is proved.
    pub(in crate::computer) fn value(&self) -> Option<Verdict> {
        let verdicts = || self.moves.iter().map(RootMove::verdict);
        if verdicts().any(|verdict| verdict == Some(Verdict::Win)) {
            Some(Verdict::Win)
        } else if verdicts().all(|verdict| verdict == Some(Verdict::Loss)) {
            Some(Verdict::Loss)
        } else {
            (self.has_safe_move() && !self.moves.iter().any(RootMove::may_win))
                .then_some(Verdict::Draw)
        }
    }

    fn has_safe_move(&self) -> bool {
        self.moves.iter().any(RootMove::is_safe)
    }

    /// The moves that are proved to keep the value.
    fn best(&self) -> impl Iterator<Item = &RootMove> {
        let value = self.value();
        self.moves.iter().filter(move |root| value.is_some() && root.verdict() == value)
    }

    /// The moves that nothing proved speaks against.
    pub(in crate::computer) fn shortlist(&self) -> Shortlist {
        let has_safe_move = self.has_safe_move();
        let (open, others): (Vec<&RootMove>, Vec<_>) = self.moves.iter().partition(|root| {
            if has_safe_move { root.is_safe() } else { root.loses != Some(true) }
        });
        Shortlist {
            open: open.iter().map(|root| self.solver.board.square(root.cell)).collect(),
            longest_loss: others
                .into_iter()
                .map(|root| self.plies_at_most(root))
                .max()
                .unwrap_or(0),
        }
    }

    /// With no length proved, a game still ends when the board is full.
    fn plies_at_most(&self, root: &RootMove) -> u16 {
        root.most_plies().unwrap_or(u16::MAX).min(self.moves.len() as u16)
    }

    /// One for each empty square, in reading order.
    pub(in crate::computer) fn findings(&self) -> Vec<Finding> {
        let finding = |root: &RootMove| Finding {
            square: self.solver.board.square(root.cell),
            verdict: root.verdict(),
            plies: root.plies(),
        };
        let mut findings: Vec<_> = self.moves.iter().map(finding).collect();
        findings.sort_by_key(|finding| finding.square);
        findings
    }

    /// The most plies that a proved win or loss takes.
    pub(in crate::computer) fn most_plies(&self) -> u16 {
        let plies = self.best().map(|root| self.plies_at_most(root));
        if self.value() == Some(Verdict::Win) { plies.min() } else { plies.max() }.unwrap_or(0)
    }

    /// Whether no quicker end than that is possible.
    pub(in crate::computer) fn is_exact(&self) -> bool {
        let plies = Some(self.most_plies());
        self.best().any(|root| root.plies() == plies)
            && (self.value() == Some(Verdict::Win) || self.best().all(|root| root.exact))
    }

    fn is_complete(&self) -> bool {
        self.moves.iter().all(|root| root.verdict().is_some())
    }

    /// Works on the value.
    pub(in crate::computer) fn prove_value(&mut self, budget: Allowance<'a>) {
        self.solver.budget = budget;
        let _ = self.fastest_win(Attack::Vcf);
        // One safe move is all that a draw needs.
        self.in_rounds(|roots| roots.value().is_some(), |roots| !roots.has_safe_move());
    }

    /// Works on every square's verdict.
    pub(in crate::computer) fn prove_squares(&mut self, budget: Allowance<'a>) {
        self.solver.budget = budget;
        self.in_rounds(Self::is_complete, |_| true);
    }

    /// Asks the open questions with four times the nodes each round, and more for likelier moves.
    /// The table carries most of one round's work into the next.
    fn in_rounds(&mut self, is_done: impl Fn(&Self) -> bool, asks_loss: impl Fn(&Self) -> bool) {
        let mover = self.solver.board.turn();
        let mut per_round = 256_u64;
        while !is_done(self) && !self.solver.budget.is_spent() {
            for rank in 0..self.moves.len() {
                let nodes = 8 + per_round / (rank as u64 + 1);
                let (asks_loss, before) =
                    (asks_loss(self), self.moves.get(rank).map(|c| (c.wins, c.loses)));
                let Some(root) = self.moves.get_mut(rank) else { break };
                self.solver.after(root.cell, |solver| {
                    if asks_loss && root.verdict().is_none() && root.loses.is_none() {
                        root.loses = solver.settle(mover.opponent(), nodes);
                        if root.loses == Some(true) {
                            root.enough = solver.chain_length(mover.opponent(), nodes / 4);
                        }
                    }
                    if root.verdict().is_none() && root.wins.is_none() {
                        root.wins = solver.settle(mover, nodes);
                    }
                });
                let learned = before != Some((root.wins, root.loses));
                if self.solver.budget.is_spent() || learned && is_done(self) {
                    return;
                }
            }
            per_round = per_round.saturating_mul(4);
        }
    }

    /// Finds every move that wins in the fewest moves of `style`, unless a faster win is known.
    pub(in crate::computer) fn find_fastest_win(&mut self, style: Attack, budget: Allowance<'a>) {
        self.solver.budget = budget;
        let _ = self.fastest_win(style);
    }

    fn fastest_win(&mut self, style: Attack) -> Result<(), Spent> {
        let mover = self.solver.board.turn();
        let longest = if style == Attack::Any { UNLIMITED } else { LONGEST_CHAIN };
        for moves in 1..longest {
            if self.best().any(|best| best.enough.is_some_and(|enough| enough < moves)) {
                break;
            }
            for root in self.moves.iter_mut().filter(|root| root.may_win()) {
                if self.solver.after(root.cell, |solver| solver.wins(mover, style, moves))? {
                    (root.wins, root.enough) = (Some(true), Some(moves));
                    root.exact = style == Attack::Any;
                }
            }
        }
        Ok(())
    }

    /// Finds every move that leaves the opponent a VCF.
    pub(in crate::computer) fn exclude_vcfs(&mut self, budget: Allowance<'a>) {
        self.solver.budget = budget;
        let mut longest = 1;
        // The least promising move is as good as a pass: if that holds, there is no threat.
        for (count, root) in self.moves.iter_mut().rev().enumerate() {
            match self.solver.vcf_after(root.cell, longest) {
                Ok(Some(moves)) => {
                    (root.loses, root.enough, longest) = (Some(true), Some(moves), moves)
                }
                Ok(None) if count > 0 => {}
                Ok(None) | Err(Spent) => return,
            }
        }
    }

    /// A move with which the player to move is proved to win in at most `moves`, that one included.
    pub(in crate::computer) fn win_within(&mut self, moves: u8) -> Option<Square> {
        let mover = self.solver.board.turn();
        let style = self.solver.winning_style(mover, moves)?;
        let cell = self.moves.iter().find_map(|root| {
            let wins = |solver: &mut Solver| solver.wins(mover, style, moves - 1).unwrap_or(false);
            (root.exact || self.solver.after(root.cell, wins)).then_some(root.cell)
        })?;
        Some(self.solver.board.square(cell))
    }

    /// Whether the opponent of the player to move is proved to win in at most `moves`.
    pub(in crate::computer) fn loses_within(&mut self, moves: u8) -> bool {
        self.solver.winning_style(self.solver.board.turn().opponent(), moves).is_some()
    }

    /// Finds how long each proved win and loss takes, the shortest first, in at most `nodes`.
    pub(in crate::computer) fn measure(&mut self, nodes: u64, budget: Allowance<'a>) {
        self.solver.budget = budget;
        let mover = self.solver.board.turn();
        self.solver.attempt(nodes, |solver| {
            for moves in 1..UNLIMITED {
                for root in self.moves.iter_mut().filter(|root| !root.exact) {
                    let winner = match root.verdict() {
                        Some(Verdict::Win) => mover,
                        Some(Verdict::Loss) => mover.opponent(),
                        _ => continue,
                    };
                    if solver.after(root.cell, |solver| solver.wins(winner, Attack::Any, moves))? {
                        (root.enough, root.exact) = (Some(moves), true);
                    }
                }
            }
            Ok(())
        });
    }

    /// The best moves that win soonest or lose latest, as far as that is known.
    pub(in crate::computer) fn best_moves(&self) -> Vec<Square> {
        self.best_cells().into_iter().map(|cell| self.solver.board.square(cell)).collect()
    }

    /// The one of those that sets most traps.
    pub(in crate::computer) fn trickiest(
        &mut self,
        rng: &mut Rng,
        budget: Allowance<'a>,
    ) -> Option<Square> {
        self.solver.budget = budget;
        let cell = self.solver.trickiest(self.best_cells(), rng)?;
        Some(self.solver.board.square(cell))
    }

    fn best_cells(&self) -> Vec<Cell> {
        let sign = if self.value() == Some(Verdict::Win) { -1 } else { 1 };
        let merit = |root: &RootMove| sign * i16::from(root.enough.unwrap_or(UNLIMITED));
        let most = self.best().map(merit).max();
        self.best().filter(|root| Some(merit(root)) == most).map(|root| root.cell).collect()
    }
}
