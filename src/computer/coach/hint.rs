//! Help for the player to move: every square's verdict on a small board, and a few moves on a large one.

use super::caption::Caption;
use super::check::holds;
use super::judgement::LONGEST_MEASURED;
use super::length::Length;
use crate::computer::budget::{Effort, Limits};
use crate::computer::engine::{Engine, Finding, SearchInfo};
use crate::computer::score::Score;
use crate::computer::verdict::Verdict;
use crate::game::{Game, Square};

/// Up to this size every verdict is in reach, and worth a longer wait.
const SMALL: u8 = 5;
const MOVES: usize = 3;
/// For a move that makes and stops nothing with a name.
const QUIET: &str = "is a good quiet move";
/// A move that expects this much less than the best is not worth showing.
const WORSE: f64 = 0.15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// Every empty square has its verdict. The best is the quickest win, if there is a win.
    Solved { findings: Vec<Finding>, best: Square },
    /// Up to three moves, the best first.
    Moves(Vec<Advice>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub square: Square,
    pub score: Score,
    /// How long it takes, if it is a win or a loss.
    pub length: Option<Length>,
    pub caption: Caption,
    /// How play may go on, from this move.
    pub line: Vec<Square>,
}

impl Advice {
    /// A few words, to follow the move's name.
    pub(crate) fn brief(&self) -> String {
        let is_win = matches!(self.score, Score::Win(_));
        let words = if is_win { self.proved() } else { self.caption.brief().or(self.proved()) };
        words.unwrap_or(QUIET.to_owned())
    }

    /// What it does on the board, and what is proved of it.
    pub(crate) fn reason(&self) -> String {
        // A move that wins need not answer the opponent's threat, so that is no part of its reason.
        let is_win = matches!(self.score, Score::Win(_));
        let does = if is_win && self.caption.is_negative() {
            self.caption.makes_words()
        } else {
            self.caption.full()
        };
        match (does, self.proved()) {
            (Some(does), Some(proved)) if self.score != Score::Win(1) => {
                format!("{proved}: it {does}")
            }
            (does, proved) => does.or(proved).unwrap_or(QUIET.to_owned()),
        }
    }

    /// What it does on the board, in a few words.
    pub(crate) fn deed(&self) -> String {
        self.caption.deed()
    }

    /// What is proved of it, or else the mover's chances by the search's estimate.
    pub(crate) fn prospects(&self) -> String {
        match (self.score, self.length) {
            (Score::Loss(..=LONGEST_MEASURED), Some(length)) => format!("loses {length}"),
            (Score::Loss(_), _) => "loses".to_owned(),
            (Score::Guess(_), _) => {
                format!("{:.0}% chance", (100.0 * self.score.expectation()).clamp(1.0, 99.0))
            }
            _ => self.proved().unwrap_or_default(),
        }
    }

    fn proved(&self) -> Option<String> {
        Some(match self.score {
            Score::Win(..=1) => "wins now".to_owned(),
            Score::Win(_) => format!("wins {}", self.length?),
            Score::Loss(_) => "holds out longest".to_owned(),
            Score::Draw => "holds the draw".to_owned(),
            Score::Guess(_) => return None,
        })
    }
}

impl Hint {
    pub(crate) fn best(&self) -> Option<Square> {
        match self {
            Self::Solved { best, .. } => Some(*best),
            Self::Moves(moves) => moves.first().map(|advice| advice.square),
        }
    }

    /// The wins that are proved to be the quickest, and their moves.
    pub(crate) fn quickest(findings: &[Finding], best: Square) -> Option<(Vec<Square>, u16)> {
        let wins = || findings.iter().filter(|finding| finding.verdict == Some(Verdict::Win));
        let plies = wins().find(|finding| finding.square == best)?.plies?;
        let squares =
            wins().filter(|finding| finding.plies == Some(plies)).map(|finding| finding.square);
        Some((squares.collect(), plies.div_ceil(2)))
    }
}

/// `None` if the game is over.
pub(crate) fn hint(engine: &mut Engine, game: &Game, stop: &dyn Fn() -> bool) -> Option<Hint> {
    let budget = |effort: Effort| effort.budget(game.rules(), stop);
    if game.rules().size() <= SMALL {
        let analysis = engine.analyze(game, &budget(Effort::EverySquare))?;
        if analysis.findings.iter().all(|finding| finding.verdict.is_some()) {
            return Some(Hint::Solved { findings: analysis.findings, best: analysis.best });
        }
    }
    let first = engine.assess(game, &budget(Effort::Hint))?;
    let (score, mut found) = (first.score, vec![first]);
    // In a lost position, or on an empty board, a second move would tell the player nothing.
    while found.len() < MOVES && holds(score) && !game.moves().is_empty() {
        let others =
            game.empty_squares().filter(|&square| found.iter().all(|info| info.best != square));
        let (only, budget) = (Vec::from_iter(others), budget(Effort::OtherHint));
        let next = (!only.is_empty())
            .then(|| engine.search(game, Limits { only: &only, ..Limits::new(&budget) }));
        let Some(next) = next.flatten().filter(|next| is_as_good(next.score, score)) else { break };
        found.push(next);
    }
    // A later search may have seen further than the first.
    found.sort_by_key(|info| if let Score::Win(plies) = info.score { plies } else { u16::MAX });
    let best = found.first()?.score;
    found.retain(|info| info.score == best || is_as_good(info.score, best));
    let advice = |info: SearchInfo| Advice {
        square: info.best,
        score: info.score,
        length: Length::of(&info),
        caption: Caption::of(game, info.best),
        line: info.line,
    };
    Some(Hint::Moves(found.into_iter().map(advice).collect()))
}

fn is_as_good(score: Score, best: Score) -> bool {
    match (score, best) {
        (Score::Win(plies), Score::Win(fewest)) => fewest > 1 || plies == 1,
        (Score::Loss(_), _) | (_, Score::Win(_)) => false,
        _ => score.expectation() + WORSE >= best.expectation(),
    }
}
