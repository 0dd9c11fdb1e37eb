//! What is proved about a position and each of its squares, for `analyze` and for hints.

use std::fmt;

use super::proof::Style;
use super::search::{Budget, Search, node_budget};
use super::survey::{Candidate, Survey};
use crate::game::{Game, Square};

/// The length of a win is a detail, so it gets no more than this. It is ample up to 4×4.
const MEASURE_NODES: u64 = 1_500_000;

/// The result of best play, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}

impl Verdict {
    pub(super) fn for_opponent(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

/// What is proved about a move on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub square: Square,
    pub verdict: Option<Verdict>,
    /// The plies to a win or a loss, this move included.
    pub plies: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub value: Option<Verdict>,
    /// The first of the best moves in reading order, or else a guess.
    pub best: Square,
    /// One for each empty square, in reading order.
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// Every empty square's verdict.
    Solved(Vec<(Square, Verdict)>),
    /// The best square found, and its verdict if that is proved.
    Suggestion(Square, Option<Verdict>),
}

/// The value alone, if the game goes on and the budget is enough.
pub fn value(game: &Game, budget: Budget) -> Option<Verdict> {
    let mut survey = Survey::new(Search::new(game, budget)?);
    survey.prove_value(1.0);
    survey.value()
}

/// As much as the budget can prove. `None` if the game is over.
pub fn analyze(game: &Game, budget: Budget) -> Option<Analysis> {
    let mut survey = Survey::new(Search::new(game, budget)?);
    survey.prove_value(0.75);
    let guess = if survey.value().is_some() {
        survey.search.stage(0.1);
        if survey.value() == Some(Verdict::Win) {
            let _ = survey.find_fastest_win(Style::Any);
        }
        survey.prove_squares(0.9);
        survey.search.stage(1.0);
        survey.measure(MEASURE_NODES);
        None
    } else {
        survey.guess()
    };
    let board = &survey.search.board;
    let finding = |candidate: &Candidate| Finding {
        square: board.square(candidate.cell),
        verdict: candidate.verdict(),
        plies: candidate.plies(),
    };
    let mut findings: Vec<_> = survey.candidates.iter().map(finding).collect();
    findings.sort_by_key(|finding| finding.square);
    let best = board.square(guess.or(survey.best_by_length().into_iter().min())?);
    Some(Analysis { value: survey.value(), best, findings })
}

/// Help for the player to move. `None` if the game is over.
pub(crate) fn hint(game: &Game, cancelled: &dyn Fn() -> bool) -> Option<Hint> {
    // Up to 5×5 every verdict is in reach, and worth a longer wait.
    let milliseconds = if game.rules().size() <= 5 { 3000 } else { 600 };
    let Analysis { best, findings, .. } =
        analyze(game, &node_budget(game.rules(), milliseconds, cancelled))?;
    let verdicts = findings.iter().map(|finding| Some((finding.square, finding.verdict?)));
    Some(match verdicts.collect() {
        Some(verdicts) => Hint::Solved(verdicts),
        None => {
            Hint::Suggestion(best, findings.iter().find(|finding| finding.square == best)?.verdict)
        }
    })
}
