//! Help for the player to move: every square's verdict on a small board, and the best moves on a large one.

use super::Stop;
use super::outlook::Outlook;
use crate::computer::{Effort, Engine, Finding, Verdict};
use crate::game::{Game, Square};

/// Up to this size every verdict is in reach, and worth a longer wait.
const SMALL: u8 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// Every empty square has its verdict. The best is the quickest win, if there is a win.
    Solved { findings: Vec<Finding>, best: Square },
    /// It may have more rounds to do.
    Moves(Outlook),
}

impl Hint {
    pub(crate) fn best(&self) -> Option<Square> {
        match self {
            Self::Solved { best, .. } => Some(*best),
            Self::Moves(outlook) => outlook.moves().first().map(|advice| advice.square),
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
pub(crate) fn hint(engine: &mut Engine, game: &Game, stop: Stop) -> Option<Hint> {
    if game.rules().size() <= SMALL {
        let analysis = engine.analyze(game, &Effort::EverySquare.budget(game.rules(), stop))?;
        if analysis.findings.iter().all(|finding| finding.verdict.is_some()) {
            return Some(Hint::Solved { findings: analysis.findings, best: analysis.best });
        }
    }
    let mut outlook = Outlook::new(game.clone());
    outlook.advance(engine, stop);
    Some(Hint::Moves(outlook))
}
