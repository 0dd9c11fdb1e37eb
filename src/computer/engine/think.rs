//! Shares a budget between the prover and the playing search, where the solver has no answer.

use std::cmp;

use super::{Engine, Vcf};
use crate::computer::budget::{Budget, Limits, Schedule};
use crate::computer::score::Score;
use crate::computer::search::{Prover, Resistance, SearchInfo};
use crate::game::{Game, Mark, Square};

/// The share of the budget that is gone at the end of each stage. Most wins are found at the first
/// try. Then a short search tells whose win a second try should look for.
const FIRST_TRY: f64 = 0.02;
const SHORT_SEARCH: f64 = 0.06;
const SECOND_TRY: f64 = 0.85;
/// Before all that comes a look for VCFs: the playing search can overlook a long one.
const VCFS: f64 = 0.2;
/// The prover then takes over a VCF that was found, to give it a line.
const VCF_PROOF: f64 = 0.45;
/// The share of what is left that goes to shortening a win, and the same where its length matters little.
const SHORTENING: f64 = 0.7;
const BRIEF_SHORTENING: f64 = 0.15;
/// The prover's share of what is left once every move is known to lose.
const LOSS_PROOF: f64 = 0.5;
/// A loss may be found just as the budget ends. The search then gets this much more to tell how long it takes.
const OVERTIME_NODES: f64 = 4000.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// To choose a move. A second try for the prover wins no more games, so it gets none.
    Play,
    /// To tell what is true of a position.
    Judge,
    /// The same, but it ends soon after a win or a loss is proved.
    JudgeBriefly,
}

impl Engine {
    /// A win for `winner` with its line, if `budget` finds one. It may be known to start on `first`.
    pub(crate) fn find_win(
        &mut self,
        game: &Game,
        winner: Mark,
        first: Option<Square>,
        budget: Budget,
    ) -> Option<SearchInfo> {
        let mut inquiry =
            game.outcome().is_none().then(|| self.prover().inquire(game, winner, budget))?;
        if let Some(square) = first {
            inquiry.find_from(square, 0.5);
        }
        inquiry.find(1.0);
        inquiry.proof(Resistance::Sensible)
    }

    /// The shortest win that `budget` makes of one that has been found.
    pub(crate) fn shorten_win(
        &mut self,
        game: &Game,
        winner: Mark,
        budget: Budget,
    ) -> Option<SearchInfo> {
        let mut inquiry =
            game.outcome().is_none().then(|| self.prover().inquire(game, winner, budget))?;
        inquiry.shorten(1.0);
        inquiry.proof(Resistance::Sensible)
    }

    pub(super) fn prover(&mut self) -> &mut Prover {
        self.prover.get_or_insert_with(|| Prover::new(self.prover_bytes))
    }

    /// The best move on a board that the solver cannot hope to solve.
    pub(super) fn think_freely(
        &mut self,
        game: &Game,
        schedule: &Schedule,
        purpose: Purpose,
    ) -> Option<SearchInfo> {
        match Self::vcf(game, &schedule.until(VCFS))? {
            Vcf::AvoidedBy(open) => self.think_about(game, &open, schedule, purpose),
            Vcf::Wins(best, plies) => {
                self.find_win(game, game.turn(), Some(best), &schedule.until(VCF_PROOF));
                let (line, score, nodes) = (vec![best], Score::Win(plies), schedule.nodes());
                let vcf = SearchInfo { best, line, score, is_exact: false, depth: 0, nodes };
                [vcf, self.think(game, &[], schedule, purpose)?].into_iter().max_by_key(certainty)
            }
        }
    }

    /// Thinks about the `open` moves, since the others are proved worse. If those lose too, it
    /// looks among all moves for the longest defence.
    pub(super) fn think_about(
        &mut self,
        game: &Game,
        open: &[Square],
        schedule: &Schedule,
        purpose: Purpose,
    ) -> Option<SearchInfo> {
        // The proofs may have stopped after showing only that the longest defences lose.
        let defences = Self::glance(game).candidates.into_iter().filter(|found| found.is_defence);
        let defences = Vec::from_iter(defences.map(|found| found.square));
        let may_hold = defences.is_empty() || defences.iter().any(|square| open.contains(square));
        let empty = game.empty_squares().count();
        if open.len() == empty {
            return self.think(game, &[], schedule, purpose);
        }
        let mut first = None;
        if may_hold && !open.is_empty() {
            first = self.think(game, open, schedule, purpose);
            if !first.as_ref()?.score.is_loss() {
                return first;
            }
        }
        let info = self.resist(game, schedule, purpose)?;
        if info.score.is_proved() {
            return Some(info);
        }
        // All moves are known to lose, though there was no time to find out how soon.
        Some(SearchInfo {
            score: Score::Loss(empty as u16),
            is_exact: false,
            ..first.unwrap_or(info)
        })
    }

    /// The longest defence in a position where every move is known to lose.
    fn resist(&mut self, game: &Game, schedule: &Schedule, purpose: Purpose) -> Option<SearchInfo> {
        let rest = schedule.rest_as_a_whole();
        let rest = Schedule::new(&rest);
        let proof = self.find_win(game, game.turn().opponent(), None, &rest.until(LOSS_PROOF));
        let mut best = self.improve(game, &[], proof, &rest, purpose)?;
        if !best.score.is_proved() {
            let overtime =
                self.search(game, Limits::new(&|nodes| nodes as f64 / OVERTIME_NODES))?;
            best = cmp::max_by_key(overtime, best, certainty);
        }
        Some(SearchInfo { nodes: schedule.nodes().max(best.nodes), ..best })
    }

    /// The best of the moves in `only`, or of all if that is empty.
    fn think(
        &mut self,
        game: &Game,
        only: &[Square],
        schedule: &Schedule,
        purpose: Purpose,
    ) -> Option<SearchInfo> {
        let (mover, rest) = (game.turn(), schedule.rest_as_a_whole());
        let (whole, schedule) = (schedule, Schedule::new(&rest));
        let mut proof = self.find_win(game, mover, None, &schedule.until(FIRST_TRY));
        let mut first_search = None;
        if proof.is_none() {
            let (searching, proving) = match purpose {
                Purpose::Play => (1.0, 1.0),
                Purpose::Judge | Purpose::JudgeBriefly => (SHORT_SEARCH, SECOND_TRY),
            };
            let info =
                self.search(game, Limits { only, ..Limits::new(&schedule.until(searching)) })?;
            let budget = schedule.until(proving);
            proof = match info.score {
                Score::Win(_) => self.find_win(game, mover, Some(info.best), &budget),
                _ if purpose == Purpose::Play => return Some(info),
                Score::Loss(_) => self.find_win(game, mover.opponent(), None, &budget),
                Score::Guess(lead) => {
                    let leader = if lead < 0 { mover.opponent() } else { mover };
                    let nodes = schedule.nodes() as f64 / SHORT_SEARCH;
                    let mut inquiry = self.prover().inquire(game, leader, &budget);
                    inquiry.find_if_in_reach(nodes);
                    inquiry.proof(Resistance::Longest)
                }
                Score::Draw => None,
            };
            first_search = Some(info);
        }
        let improved = self.improve(game, only, proof, &schedule, purpose);
        let best = [first_search, improved].into_iter().flatten().max_by_key(certainty)?;
        Some(SearchInfo { nodes: whole.nodes().max(best.nodes), ..best })
    }

    /// Spends the rest of the budget on a quicker end than that of `proof`, or on the playing search if there is none.
    fn improve(
        &mut self,
        game: &Game,
        only: &[Square],
        mut proof: Option<SearchInfo>,
        schedule: &Schedule,
        purpose: Purpose,
    ) -> Option<SearchInfo> {
        if let Some(found) = &proof {
            let mover = game.turn();
            let winner = if found.score.is_win() { mover } else { mover.opponent() };
            let budget = schedule.rest();
            let mut inquiry = self.prover().inquire(game, winner, &budget);
            inquiry.shorten(if purpose == Purpose::JudgeBriefly {
                BRIEF_SHORTENING
            } else {
                SHORTENING
            });
            proof = inquiry.proof(Resistance::Longest);
        }
        // The playing search tries other moves than the prover, and may still find a quicker end.
        if proof.as_ref().is_some_and(|proof| proof.is_exact || purpose == Purpose::JudgeBriefly) {
            return proof;
        }
        let searched = self.search(game, Limits { only, ..Limits::new(&schedule.rest()) });
        [searched, proof].into_iter().flatten().max_by_key(certainty)
    }
}

/// Higher for an answer that tells more: a proof before a guess, then the quicker end or the deeper search.
fn certainty(info: &SearchInfo) -> (bool, i32) {
    match info.score {
        Score::Win(plies) | Score::Loss(plies) => (true, -i32::from(plies)),
        Score::Draw | Score::Guess(_) => (false, info.depth.into()),
    }
}
