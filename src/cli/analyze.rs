//! The `analyze` command: a search against the clock, and its report.

use std::time::{Duration, Instant};

use super::args::AnalyzeArgs;
use crate::computer::{self, Analysis, Finding, Verdict};
use crate::game::{Game, Mark, Outcome};

/// Kept back from `--time`, which bounds the whole call, for starting up and printing.
const OVERHEAD: Duration = Duration::from_millis(4);

pub(super) fn answer(game: &Game, request: &AnalyzeArgs) -> String {
    let started = Instant::now();
    let time = Duration::from_millis(request.time.into()).mul_f64(0.95).saturating_sub(OVERHEAD);
    // However short the time, there is enough of it to see a win or a block.
    let budget = |_| started.elapsed().div_duration_f64(time.max(Duration::from_millis(1)));

    let report = if request.best {
        computer::best_square(game, &budget).map(|square| format!("{square}\n"))
    } else {
        computer::analyze(game, &budget).map(|analysis| describe(game.turn(), &analysis))
    };
    report.unwrap_or_else(|| match game.outcome() {
        Some(Outcome::Win(mark)) => format!("result: {mark} wins\n"),
        _ => "result: draw\n".to_owned(),
    })
}

fn describe(turn: Mark, analysis: &Analysis) -> String {
    let word = |verdict: Option<Verdict>| {
        verdict.map_or("unknown".to_owned(), |verdict| verdict.to_string())
    };
    let line = |&Finding { square, verdict, plies }| match plies {
        Some(plies) => format!("{square} {} {plies}\n", word(verdict)),
        None => format!("{square} {}\n", word(verdict)),
    };
    let squares: String = analysis.findings.iter().map(line).collect();
    format!("to move: {turn}\nvalue: {}\nbest: {}\n{squares}", word(analysis.value), analysis.best)
}
