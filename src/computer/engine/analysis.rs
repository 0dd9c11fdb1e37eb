//! What can be proved about every square of a position.

use super::think::Purpose;
use super::{Engine, NEARLY_ALL, first};
use crate::computer::budget::{Budget, Schedule};
use crate::computer::score::Score;
use crate::computer::search::SearchInfo;
use crate::computer::solver::{Attack, Proofs};
use crate::computer::verdict::{Finding, Verdict};
use crate::game::{Game, Square};

/// The length of a win is a detail, so it gets no more than this. It is ample up to 4×4.
const MEASURE_NODES: u64 = 1_500_000;
/// The solver's share for the value where it may well succeed. Elsewhere it only finds dead boards.
const LIKELY_VALUE_SHARE: f64 = 0.6;
const VALUE_SHARE: f64 = 0.05;
const QUICKEST_WIN_SHARE: f64 = 0.1;
/// The search for losing squares ends at the first of these shares of what the solver has left, and
/// the search for the best move at the second. The rest goes to finding other moves that win.
const LOSSES: f64 = 0.3;
const BEST_MOVE: f64 = 0.9;
/// The part of the search for losses that goes to finding a threat at all.
const THREAT: f64 = 0.3;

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
        let (schedule, may_solve) = (Schedule::new(budget), Self::may_solve(game));
        let for_the_solver = schedule.rest();
        let mut proofs = Proofs::new(game, self.solver_bytes, &for_the_solver)?;
        proofs.prove_value(if may_solve { LIKELY_VALUE_SHARE } else { VALUE_SHARE });
        let value = proofs.value();
        if value.is_none() || !may_solve && value != Some(Verdict::Draw) {
            return self.analyze_by_threats(game, &proofs, &schedule.rest_as_a_whole());
        }
        if value == Some(Verdict::Win) {
            proofs.find_fastest_win(Attack::Any, QUICKEST_WIN_SHARE);
        }
        proofs.prove_squares(NEARLY_ALL);
        proofs.measure(MEASURE_NODES, 1.0);
        let best = Self::forced_move(game).or(first(&proofs))?;
        Some(Analysis { value, best, findings: proofs.findings(), search: None })
    }

    /// Adds to what the solver has proved.
    fn analyze_by_threats(
        &mut self,
        game: &Game,
        proofs: &Proofs,
        budget: Budget,
    ) -> Option<Analysis> {
        let (schedule, mover, mut findings) =
            (Schedule::new(budget), game.turn(), proofs.findings());
        let for_losses = schedule.until(LOSSES);
        let mut inquiry = self.prover().inquire(game, mover.opponent(), &for_losses);
        // No move is worse than a pass, so if that holds, no square can be proved to lose.
        if inquiry.wins_after_a_pass(THREAT) {
            let losses = inquiry.prove_squares(&unknown(&findings));
            add(&mut findings, losses);
        }

        let mut open = proofs.open();
        open.retain(|&square| {
            !findings
                .iter()
                .any(|found| found.square == square && found.verdict == Some(Verdict::Loss))
        });
        let search = self.think_about(
            game,
            &open,
            &Schedule::new(&schedule.until(BEST_MOVE)),
            Purpose::Judge,
        )?;
        let value = match search.score {
            Score::Win(plies) => {
                let plies = search.is_exact.then_some(plies);
                add(
                    &mut findings,
                    [Finding { square: search.best, verdict: Some(Verdict::Win), plies }],
                );
                let wins = self
                    .prover()
                    .inquire(game, mover, &schedule.rest())
                    .prove_squares(&unknown(&findings));
                add(&mut findings, wins);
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
