//! Finds the moves of a finished game that threw away a win or a draw.

use super::Verdict;
use super::search::{Search, node_budget};
use super::survey::Survey;
use crate::game::{Game, Outcome, Square};

/// For one position. Up to 5×5 it is enough to prove every value.
const MILLISECONDS: u64 = 300;
/// Earlier positions are harder, so the review ends after this many in a row without a proof.
const UNPROVED_IN_A_ROW: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// Which move it was, from 0.
    pub ply: usize,
    /// The mover's value before it, or `None` where that is not proved and the move is proved to lose.
    pub had: Option<Verdict>,
    /// The squares that would have kept that value, or else the search's suggestion.
    pub better: Vec<Square>,
}

/// The mistakes that can be shown, in the order of play.
pub(crate) fn review(game: &Game, cancelled: &dyn Fn() -> bool) -> Vec<Mistake> {
    let budget = node_budget(game.rules(), MILLISECONDS, cancelled);
    let mut mistakes = Vec::new();
    let mut unproved = 0;
    // What the move under review left its player with.
    let mut got = game
        .outcome()
        .map(|outcome| if outcome == Outcome::Draw { Verdict::Draw } else { Verdict::Win });
    for (ply, &played) in game.moves().iter().enumerate().rev() {
        if unproved == UNPROVED_IN_A_ROW || cancelled() {
            break;
        }
        let Some(search) = Search::new(&game.rewound_to(ply), &budget) else { break };
        let mut survey = Survey::new(search);
        if got != Some(Verdict::Win) {
            survey.prove_value(0.8);
        }
        // A move that is proved to win proves the position before it.
        let had = survey.value().max(got.filter(|&got| got == Verdict::Win));
        let cells = match (had, got) {
            (Some(had), Some(got)) if had > got => {
                survey.prove_squares(1.0);
                survey.best().map(|candidate| candidate.cell).collect()
            }
            (None, Some(Verdict::Loss)) => Vec::from_iter(survey.guess()),
            _ => Vec::new(),
        };
        let mut better: Vec<_> =
            cells.into_iter().map(|cell| survey.search.board.square(cell)).collect();
        better.sort();
        better.retain(|&square| square != played);
        if !better.is_empty() {
            mistakes.push(Mistake { ply, had, better });
        }
        unproved = if had.is_some() { 0 } else { unproved + 1 };
        got = had.map(Verdict::for_opponent);
    }
    mistakes.reverse();
    mistakes
}
