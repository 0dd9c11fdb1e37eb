//! Gathers proofs about every empty square, sharing the budget so that no one question eats it.

use super::Verdict;
use super::board::Cell;
use super::proof::{LONGEST_CHAIN, Style, UNLIMITED};
use super::search::{Search, Spent};
use crate::game::Mark;

/// What is proved about one move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub cell: Cell,
    wins: Option<bool>,
    loses: Option<bool>,
    /// How many more moves are enough for whoever wins after this one.
    enough: Option<u8>,
    /// No fewer would do.
    exact: bool,
}

impl Candidate {
    pub(super) fn verdict(&self) -> Option<Verdict> {
        match (self.wins, self.loses) {
            (Some(true), _) => Some(Verdict::Win),
            (_, Some(true)) => Some(Verdict::Loss),
            (Some(false), Some(false)) => Some(Verdict::Draw),
            _ => None,
        }
    }

    /// Whether the move is proved to hold at least a draw.
    pub(super) fn is_safe(&self) -> bool {
        self.loses == Some(false)
    }

    /// Whether nothing that is proved rules out a win.
    fn may_win(&self) -> bool {
        self.wins != Some(false) && self.loses != Some(true)
    }

    /// The plies to the end with best play, this move included, if that is proved.
    pub(super) fn plies(&self) -> Option<u16> {
        let moves = self.enough.filter(|_| self.exact)?;
        Some(2 * u16::from(moves) + u16::from(self.verdict() == Some(Verdict::Win)))
    }
}

pub(super) struct Survey<'a> {
    pub search: Search<'a>,
    /// One for each empty square, most promising first.
    pub candidates: Vec<Candidate>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(search: Search<'a>) -> Self {
        let board = &search.board;
        let candidate = |cell| {
            let ends = board.completes(cell, board.turn());
            Candidate {
                cell,
                wins: ends.then_some(true),
                loses: None,
                enough: ends.then_some(0),
                exact: ends,
            }
        };
        let mut candidates: Vec<_> = board.empty_cells().map(candidate).collect();
        candidates.sort_by_key(|candidate| board.precedence(candidate.cell));
        Self { search, candidates }
    }

    /// The value for the player to move, if it is proved.
    pub(super) fn value(&self) -> Option<Verdict> {
        let verdicts = || self.candidates.iter().map(Candidate::verdict);
        if verdicts().any(|verdict| verdict == Some(Verdict::Win)) {
            Some(Verdict::Win)
        } else if verdicts().all(|verdict| verdict == Some(Verdict::Loss)) {
            Some(Verdict::Loss)
        } else {
            (self.has_safe_move() && !self.candidates.iter().any(Candidate::may_win))
                .then_some(Verdict::Draw)
        }
    }

    pub(super) fn has_safe_move(&self) -> bool {
        self.candidates.iter().any(Candidate::is_safe)
    }

    /// The moves that are proved to keep the value.
    pub(super) fn best(&self) -> impl Iterator<Item = &Candidate> {
        let value = self.value();
        self.candidates
            .iter()
            .filter(move |candidate| value.is_some() && candidate.verdict() == value)
    }

    fn is_complete(&self) -> bool {
        self.candidates.iter().all(|candidate| candidate.verdict().is_some())
    }

    /// Works on the value with `share` of the budget that is left.
    pub(super) fn prove_value(&mut self, share: f64) {
        self.search.stage(share);
        let _ = self.find_fastest_win(Style::Fours);
        // One safe move is all that a draw needs.
        self.in_rounds(|survey| survey.value().is_some(), |survey| !survey.has_safe_move());
    }

    /// Works on every square's verdict with `share` of the budget that is left.
    pub(super) fn prove_squares(&mut self, share: f64) {
        self.search.stage(share);
        self.in_rounds(Self::is_complete, |_| true);
    }

    /// Asks the open questions with four times the nodes each round, and more for likelier moves.
    /// The memo carries most of one round's work into the next.
    fn in_rounds(&mut self, is_done: impl Fn(&Self) -> bool, asks_loss: impl Fn(&Self) -> bool) {
        let mover = self.search.board.turn();
        let mut allowance = 256_u64;
        while !is_done(self) && !self.search.stage_is_over() {
            for rank in 0..self.candidates.len() {
                let nodes = 8 + allowance / (rank as u64 + 1);
                let (asks_loss, before) =
                    (asks_loss(self), self.candidates.get(rank).map(|c| (c.wins, c.loses)));
                let Some(candidate) = self.candidates.get_mut(rank) else { break };
                let mut settle = |cell, attacker: Mark| {
                    self.search.after(cell, |search| search.settle(attacker, nodes))
                };
                if asks_loss && candidate.verdict().is_none() && candidate.loses.is_none() {
                    candidate.loses = settle(candidate.cell, mover.opponent());
                }
                if candidate.verdict().is_none() && candidate.wins.is_none() {
                    candidate.wins = settle(candidate.cell, mover);
                }
                let learned = before != Some((candidate.wins, candidate.loses));
                if self.search.stage_is_over() || learned && is_done(self) {
                    return;
                }
            }
            allowance = allowance.saturating_mul(4);
        }
    }

    /// Finds every move that wins in the fewest moves of `style`, unless a faster win is known.
    pub(super) fn find_fastest_win(&mut self, style: Style) -> Result<(), Spent> {
        let mover = self.search.board.turn();
        let longest = if style == Style::Any { UNLIMITED } else { LONGEST_CHAIN };
        for moves in 1..longest {
            if self.best().any(|best| best.enough.is_some_and(|enough| enough < moves)) {
                break;
            }
            for candidate in self.candidates.iter_mut().filter(|candidate| candidate.may_win()) {
                if self.search.after(candidate.cell, |search| search.wins(mover, style, moves))? {
                    (candidate.wins, candidate.enough) = (Some(true), Some(moves));
                    candidate.exact = style == Style::Any;
                }
            }
        }
        Ok(())
    }

    /// Finds how long each proved win and loss takes, the shortest first, in at most `nodes`.
    pub(super) fn measure(&mut self, nodes: u64) {
        let mover = self.search.board.turn();
        self.search.attempt(nodes, |search| {
            for moves in 1..UNLIMITED {
                for candidate in self.candidates.iter_mut().filter(|candidate| !candidate.exact) {
                    let winner = match candidate.verdict() {
                        Some(Verdict::Win) => mover,
                        Some(Verdict::Loss) => mover.opponent(),
                        _ => continue,
                    };
                    if search
                        .after(candidate.cell, |search| search.wins(winner, Style::Any, moves))?
                    {
                        (candidate.enough, candidate.exact) = (Some(moves), true);
                    }
                }
            }
            Ok(())
        });
    }

    /// The best moves that win soonest or lose latest, as far as that is known.
    pub(super) fn best_by_length(&self) -> Vec<Cell> {
        let sign = if self.value() == Some(Verdict::Win) { -1 } else { 1 };
        let merit = |candidate: &Candidate| sign * i16::from(candidate.enough.unwrap_or(UNLIMITED));
        let most = self.best().map(merit).max();
        self.best()
            .filter(|candidate| Some(merit(candidate)) == most)
            .map(|candidate| candidate.cell)
            .collect()
    }
}
