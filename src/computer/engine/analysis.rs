//! What can be proved about every square of a position.

use super::plan::{self, AnalysisPlan};
use super::{Engine, first};
use crate::computer::budget::{Allowance, Budget};
use crate::computer::score::Score;
use crate::computer::search::SearchInfo;
use crate::computer::solver::{Attack, Proofs};
use crate::computer::verdict::{Finding, Verdict};
use crate::game::{Game, Square};

/// The length of a win is a detail, so it gets no more than this. It is ample up to 4×4.
const MEASURE_NODES: u64 = 1_500_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub value: Option<Verdict>,
    /// The first of the best moves in reading order, or else a guess.
    pub best: Square,
    /// One for each empty square, in reading order.
    pub findings: Vec<Finding>,
    /// What the prover or the playing search found, if the solver left them anything to do.
    pub search: Option<SearchInfo>,
}

impl Engine {
    /// As much about every square as the budget can prove.
    pub fn analyze(&mut self, game: &Game, budget: Budget) -> Option<Analysis> {
        let (budget, may_solve) = (Allowance::new(budget), Self::may_solve(game));
        let plan = if may_solve { plan::SOLVABLE } else { plan::UNSOLVABLE };
        let mut proofs = Proofs::new(game, self.solver_bytes, &budget)?;
        proofs.prove_value(budget.share(plan.value));
        let value = proofs.value();
        if value.is_none() || !may_solve && value != Some(Verdict::Draw) {
            return self.analyze_by_threats(game, &proofs, &plan, budget);
        }
        if value == Some(Verdict::Win) {
            proofs.find_fastest_win(Attack::Any, budget.share(plan.quickest_win));
        }
        proofs.prove_squares(budget.share(plan.squares));
        proofs.measure(MEASURE_NODES, budget);
        let best = Self::forced_move(game).or(first(&proofs))?;
        Some(Analysis { value, best, findings: proofs.findings(), search: None })
    }

    /// Adds to what the solver has proved.
    fn analyze_by_threats(
        &mut self,
        game: &Game,
        proofs: &Proofs,
        plan: &AnalysisPlan,
        budget: Allowance,
    ) -> Option<Analysis> {
        let (mover, mut findings, mut shortlist) =
            (game.turn(), proofs.findings(), proofs.shortlist());
        let for_losses = budget.share(plan.losses);
        let mut inquiry = self.prover().inquire(game, mover.opponent(), &for_losses);
        // No move is worse than a pass, so if that holds, no square can be proved to lose.
        if inquiry.wins_after_a_pass(for_losses.share(plan.threat)) {
            for (loss, plies) in inquiry.prove_squares(&unknown(&findings), for_losses) {
                shortlist.exclude(loss.square, plies);
                add(&mut findings, [loss]);
            }
        }
        let search = self.think(game, shortlist, &plan::JUDGE, &budget.share(plan.best_move))?;
        let value = match search.score {
            Score::Win(plies) => {
                let plies = search.is_exact.then_some(plies);
                add(
                    &mut findings,
                    [Finding { square: search.best, verdict: Some(Verdict::Win), plies }],
                );
                let mut inquiry = self.prover().inquire(game, mover, &budget);
                let wins = inquiry.prove_squares(&unknown(&findings), budget);
                add(&mut findings, wins.into_iter().map(|(win, _)| win));
                Some(Verdict::Win)
            }
            Score::Loss(_) => {
                let loss = |square| Finding { square, verdict: Some(Verdict::Loss), plies: None };
                add(&mut findings, game.empty_squares().map(loss));
                Some(Verdict::Loss)
            }
            Score::Draw | Score::Guess(_) => proofs.value(),
        };
        let solved = first(proofs).filter(|_| !search.score.is_proved());
        let best = Self::forced_move(game).or(solved).unwrap_or(search.best);
        Some(Analysis { value, best, findings, search: Some(search) })
    }
}

/// The squares whose verdict or length is not known.
fn unknown(findings: &[Finding]) -> Vec<Square> {
    findings
        .iter()
        .filter(|finding| finding.plies.is_none())
        .map(|finding| finding.square)
        .collect()
}

fn add(findings: &mut [Finding], more: impl IntoIterator<Item = Finding>) {
    for new in more {
        if let Some(old) = findings.iter_mut().find(|old| old.square == new.square) {
            *old = Finding { plies: old.plies.or(new.plies), ..new };
        }
    }
}
