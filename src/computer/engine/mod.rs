//! The one way into the solver, the prover and the playing search, which shares out a budget between them.

mod analysis;
mod plan;
mod think;

use std::time::Duration;

use fastrand::Rng;

use super::budget::{Allowance, Budget, FEW_SQUARES, Limits};
use super::score::Score;
pub(super) use super::search::{Candidate, Glance};
use super::search::{Prover, Resistance, Searcher};
pub use super::search::{SearchInfo, tuning};
use super::solver::{Attack, Proofs};
pub use super::verdict::Finding;
use super::verdict::Verdict;
use crate::game::{Game, Mark, Square};
pub use analysis::Analysis;
use plan::Plan;

/// A larger table takes longer to clear and to reach, so it grows with the time for a move.
const SMALL_TABLE: u64 = 2 << 20;
const LARGEST_TABLE: u64 = 256 << 20;
const TABLE_PER_SECOND: f64 = (16 << 20) as f64;
const SOLVER_TABLE: u64 = 16 << 20;
/// The least for the prover, which fills its table twice as fast as the playing search.
const PROVER_TABLE: u64 = 16 << 20;
/// A review's searches are short, and several run at once.
const REVIEW_TABLE: u64 = 256 << 10;
const REVIEW_PROVER_TABLE: u64 = 2 << 20;

/// On a board up to this size the solver is worth a try, however many squares are empty.
const MIDDLE_SIZE: u8 = 8;

/// What victories by continuous fours there are.
pub(super) enum Vcf {
    /// The player to move has one that starts here.
    Wins(Square),
    /// These moves leave the opponent none.
    AvoidedBy(Vec<Square>),
}

/// Each answer is `None` if the game is over.
pub struct Engine {
    /// The most that the playing search's table may take, the solver's and the prover's.
    table_bytes: u64,
    solver_bytes: u64,
    prover_bytes: u64,
    /// Its table is made for the first search, and kept for the next.
    searcher: Option<Searcher>,
    prover: Option<Prover>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::for_time(Duration::ZERO)
    }
}

impl Engine {
    /// With tables that suit searches of this length.
    pub(crate) fn for_time(time: Duration) -> Self {
        let wanted = (time.as_secs_f64() * TABLE_PER_SECOND) as u64;
        let table_bytes = wanted.clamp(SMALL_TABLE, LARGEST_TABLE);
        let prover_bytes = (2 * table_bytes).clamp(PROVER_TABLE, LARGEST_TABLE);
        Self { table_bytes, solver_bytes: SOLVER_TABLE, prover_bytes, searcher: None, prover: None }
    }

    /// For one task of a review.
    pub(crate) fn for_review() -> Self {
        Self { table_bytes: REVIEW_TABLE, prover_bytes: REVIEW_PROVER_TABLE, ..Self::default() }
    }

    /// For the task that must find a proof again, so it has room for a longer one.
    pub(crate) fn for_review_proof() -> Self {
        Self { prover_bytes: 2 * REVIEW_PROVER_TABLE, ..Self::for_review() }
    }

    /// With its three tables held to so many `bytes` in all.
    pub(crate) fn within(self, bytes: u64) -> Self {
        let [solver_bytes, prover_bytes] =
            [self.solver_bytes, self.prover_bytes].map(|wanted| wanted.min(bytes / 3));
        let table_bytes = self.table_bytes.min(bytes - solver_bytes - prover_bytes);
        Self { table_bytes, solver_bytes, prover_bytes, ..self }
    }

    /// A win on the spot, or else the one block that does not lose on the spot.
    pub(crate) fn forced_move(game: &Game) -> Option<Square> {
        Self::glance(game).forced_move().filter(|_| game.outcome().is_none())
    }

    /// The playing search alone.
    pub fn search(&mut self, game: &Game, limits: Limits) -> Option<SearchInfo> {
        self.searcher().search(game, limits.only, limits.depth, Allowance::new(limits.budget))
    }

    /// The value alone, if the budget is enough.
    pub fn value(game: &Game, budget: Budget) -> Option<Verdict> {
        let budget = Allowance::new(budget);
        let mut proofs = Proofs::new(game, SOLVER_TABLE, &budget)?;
        proofs.prove_value(budget);
        proofs.value()
    }

    /// The best move that `budget` can find: of several that are proved equal, the first.
    pub fn best_move(&mut self, game: &Game, budget: Budget) -> Option<SearchInfo> {
        self.choose(game, &plan::PLAY, budget, None)
    }

    /// The same with more of the budget spent on proving a win or a loss.
    pub(crate) fn assess(&mut self, game: &Game, budget: Budget) -> Option<SearchInfo> {
        self.choose(game, &plan::JUDGE, budget, None)
    }

    /// Like `assess`, but it spends little on the length of a win or a loss.
    pub(crate) fn assess_briefly(&mut self, game: &Game, budget: Budget) -> Option<SearchInfo> {
        self.choose(game, &plan::JUDGE_BRIEFLY, budget, None)
    }

    /// The best move: of several that are proved equal, one that leaves most room to go wrong.
    pub(super) fn trickiest_move(
        &mut self,
        game: &Game,
        budget: Budget,
        rng: &mut Rng,
    ) -> Option<SearchInfo> {
        self.choose(game, &plan::PLAY, budget, Some(rng))
    }

    /// A win for `winner` with its line, if `budget` finds one. It may be known to start on `first`.
    pub(crate) fn find_win(
        &mut self,
        game: &Game,
        winner: Mark,
        first: Option<Square>,
        budget: Budget,
    ) -> Option<SearchInfo> {
        let budget = Allowance::new(budget);
        let mut inquiry =
            game.outcome().is_none().then(|| self.prover().inquire(game, winner, &budget))?;
        inquiry.confirm(first, budget);
        inquiry.proof(Resistance::Sensible)
    }

    /// The shortest win that `budget` makes of one that has been found.
    pub(crate) fn shorten_win(
        &mut self,
        game: &Game,
        winner: Mark,
        budget: Budget,
    ) -> Option<SearchInfo> {
        let budget = Allowance::new(budget);
        let mut inquiry =
            game.outcome().is_none().then(|| self.prover().inquire(game, winner, &budget))?;
        inquiry.shorten(budget);
        inquiry.proof(Resistance::Sensible)
    }

    pub(super) fn vcf(game: &Game, budget: Budget) -> Option<Vcf> {
        let budget = Allowance::new(budget);
        let mut proofs = Proofs::for_vcfs(game, &budget)?;
        proofs.find_fastest_win(Attack::Vcf, budget.clone());
        if proofs.value() == Some(Verdict::Win) {
            return proofs.best_moves().pop().map(Vcf::Wins);
        }
        proofs.exclude_vcfs(budget);
        Some(Vcf::AvoidedBy(proofs.shortlist().open))
    }

    /// A move with which the player to move is proved to win in at most `moves`, that one included.
    pub(crate) fn win_within(game: &Game, moves: u8, budget: Budget) -> Option<Square> {
        Proofs::for_vcfs(game, &Allowance::new(budget))?.win_within(moves)
    }

    /// Whether the player to move is proved to lose to at most `moves` of the opponent's.
    pub(crate) fn loses_within(game: &Game, moves: u8, budget: Budget) -> bool {
        Proofs::for_vcfs(game, &Allowance::new(budget))
            .is_some_and(|mut proofs| proofs.loses_within(moves))
    }

    /// What can be seen with no search at all.
    pub(crate) fn glance(game: &Game) -> Glance {
        Glance::of(game)
    }

    /// Whether the solver is worth asking: few squares are left, or the lines are too long to be made.
    pub(super) fn may_solve(game: &Game) -> bool {
        let rules = game.rules();
        rules.size() <= MIDDLE_SIZE || rules.win() + 1 >= rules.size() || has_few_squares(game)
    }

    /// Asks the solver, and thinks about the moves that it leaves open. With `rng`, it sets traps.
    fn choose(
        &mut self,
        game: &Game,
        plan: &Plan,
        budget: Budget,
        rng: Option<&mut Rng>,
    ) -> Option<SearchInfo> {
        let budget = Allowance::new(budget);
        if !Self::may_solve(game) {
            let mut proofs = Proofs::for_vcfs(game, &budget)?;
            proofs.exclude_vcfs(budget.share(plan.opponents_vcfs));
            return self.think(game, proofs.shortlist(), plan, &budget);
        }
        let is_small = has_few_squares(game);
        let shares = if is_small { plan::SMALL_BOARD } else { plan::MIDDLE_BOARD };
        let mut proofs = Proofs::new(game, self.solver_bytes, &budget)?;
        proofs.prove_value(budget.share(shares.value));
        let score = match proofs.value() {
            Some(Verdict::Win) => {
                proofs.find_fastest_win(Attack::Vct, budget.share(shares.win_by_threats));
                proofs.find_fastest_win(Attack::Any, budget.share(shares.quickest_win));
                Score::Win(proofs.most_plies())
            }
            Some(Verdict::Draw) => {
                proofs.prove_squares(budget.share(shares.other_draws));
                if !is_small {
                    let info = self.think(game, proofs.shortlist(), plan, &budget)?;
                    return Some(SearchInfo { score: Score::Draw, ..info });
                }
                Score::Draw
            }
            Some(Verdict::Loss) if is_small => {
                proofs.measure(u64::MAX, budget.share(shares.quickest_win));
                Score::Loss(proofs.most_plies())
            }
            Some(Verdict::Loss) | None => {
                return self.think(game, proofs.shortlist(), plan, &budget);
            }
        };
        let best = Self::forced_move(game).or_else(|| match rng {
            Some(rng) => proofs.trickiest(rng, budget.clone()),
            None => first(&proofs),
        })?;
        let (is_exact, nodes) = (proofs.is_exact(), budget.nodes());
        Some(SearchInfo { best, line: vec![best], score, is_exact, depth: 0, nodes })
    }

    fn searcher(&mut self) -> &mut Searcher {
        self.searcher.get_or_insert_with(|| Searcher::new(self.table_bytes))
    }

    fn prover(&mut self) -> &mut Prover {
        self.prover.get_or_insert_with(|| Prover::new(self.prover_bytes))
    }
}

fn has_few_squares(game: &Game) -> bool {
    game.empty_squares().count() <= FEW_SQUARES
}

/// The first of the best moves in reading order.
fn first(proofs: &Proofs) -> Option<Square> {
    proofs.best_moves().into_iter().min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_share_a_limit_and_take_no_more_than_they_can_use() {
        let mebibytes = |limit: u64| {
            let engine = Engine::for_time(Duration::from_secs(5)).within(limit << 20);
            [engine.solver_bytes, engine.prover_bytes, engine.table_bytes].map(|bytes| bytes >> 20)
        };
        assert_eq!([12, 60, 1000].map(mebibytes), [[4, 4, 4], [16, 20, 24], [16, 160, 80]]);
    }
}
