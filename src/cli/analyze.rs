//! The `analyze` command: a search against the clock, and its report.

use std::time::{Duration, Instant};

use super::args::AnalyzeArgs;
use super::{Usage, usage};
use crate::computer::{Analysis, Engine, Finding, Score, SearchInfo, Verdict};
use crate::game::{Game, Mark, Outcome};
use crate::{clock, text};

/// The position after so many `plies` of `game`, or else after all.
pub(super) fn position(game: Game, plies: Option<usize>) -> Result<Game, Usage> {
    match plies {
        Some(plies) if plies > game.moves().len() => Err(usage(format_args!(
            "--move {plies} is too late: the record has {}",
            text::count(game.moves().len(), "single move")
        ))),
        Some(plies) => Ok(game.rewound_to(plies)),
        None => Ok(game),
    }
}

pub(super) fn answer(game: &Game, request: &AnalyzeArgs) -> String {
    let time = Duration::from_millis(request.time.into());
    let budget = clock::budget(Instant::now(), time);
    let mut engine = Engine::for_time(time);

    let more = |info: Option<&SearchInfo>| {
        info.filter(|_| request.info).map(describe_search).unwrap_or_default()
    };
    let report = if request.best {
        let info = engine.assess(game, &budget);
        info.map(|info| format!("{}\n{}", info.best, more(Some(&info))))
    } else {
        let analysis = engine.analyze(game, &budget);
        analysis.map(|analysis| describe(game.turn(), &analysis) + &more(analysis.search.as_ref()))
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

fn describe_search(SearchInfo { line, score, depth, nodes, .. }: &SearchInfo) -> String {
    let score = match score {
        Score::Win(plies) => format!("win {plies}"),
        Score::Loss(plies) => format!("loss {plies}"),
        Score::Draw => "draw".to_owned(),
        Score::Guess(score) => format!("{score:+}"),
    };
    let line: String = line.iter().map(|square| format!(" {square}")).collect();
    format!("depth: {depth}\nnodes: {nodes}\nscore: {score}\nline:{line}\n")
}
