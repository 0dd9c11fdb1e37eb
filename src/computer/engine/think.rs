//! The prover and the playing search by turns, where the solver has no answer.

use super::Engine;
use super::plan::Plan;
use crate::computer::budget::{Allowance, DEEPEST};
use crate::computer::score::Score;
use crate::computer::search::{Resistance, SearchInfo};
use crate::computer::shortlist::Shortlist;
use crate::game::Game;

impl Engine {
    /// The best move of the `shortlist`. If they all lose, it looks among all moves for the longest defence.
    pub(super) fn think(
        &mut self,
        game: &Game,
        mut shortlist: Shortlist,
        plan: &Plan,
        budget: &Allowance,
    ) -> Option<SearchInfo> {
        let (mover, mut answers) = (game.turn(), Vec::new());
        let mut inquiry = self.prover().inquire(game, mover, budget);
        if !inquiry.find_vcf(budget.share(plan.own_vcf))
            && !inquiry.find(budget.share(plan.first_try))
        {
            shortlist.keep_to_defences(&Self::glance(game));
            let found = self.search_in(game, &mut shortlist, budget.share(plan.search))?;
            if budget.is_spent() {
                return Some(found);
            }
            let leader = if found.score < Score::Guess(0) { mover.opponent() } else { mover };
            let second_try = budget.share(plan.second_try);
            inquiry = self.prover().inquire(game, leader, budget);
            if found.score.is_proved() {
                inquiry.confirm(found.score.is_win().then_some(found.best), second_try);
            } else {
                inquiry.find_if_in_reach(second_try.nodes_left(), second_try);
            }
            answers.push(found);
        }
        inquiry.shorten(budget.share(plan.shortening));
        let proof = inquiry.proof(Resistance::Longest);
        let rest = budget.share(if proof.is_some() { plan.after_a_proof } else { 1.0 });
        if !rest.is_spent() && !proof.as_ref().is_some_and(|proof| proof.is_exact) {
            answers.extend(self.search_in(game, &mut shortlist, rest));
        }
        let best = answers.into_iter().chain(proof).max_by_key(certainty)?;
        Some(SearchInfo { nodes: budget.nodes(), ..best })
    }

    /// Searches the open moves, or all if none is open, and gives the score of the whole position.
    fn search_in(
        &mut self,
        game: &Game,
        shortlist: &mut Shortlist,
        budget: Allowance,
    ) -> Option<SearchInfo> {
        let is_all = shortlist.open.len() == game.empty_squares().count();
        let only = if is_all { &[] } else { shortlist.open.as_slice() };
        let mut info = self.searcher().search(game, only, DEEPEST, budget)?;
        match info.score {
            Score::Loss(plies) => shortlist.exclude_all(plies),
            // Every move loses, but this search has not seen how, so its line shows nothing.
            _ if shortlist.open.is_empty() => info.line.truncate(1),
            _ => return Some(info),
        }
        Some(SearchInfo { score: Score::Loss(shortlist.longest_loss), ..info })
    }
}

/// Higher for an answer that tells more: a proof before a guess, then the quicker end or the deeper search, then a line.
fn certainty(info: &SearchInfo) -> (bool, i32, bool) {
    let has_line = info.line.len() > 1;
    match info.score {
        Score::Win(plies) | Score::Loss(plies) => (true, -i32::from(plies), has_line),
        Score::Draw | Score::Guess(_) => (false, info.depth.into(), has_line),
    }
}
