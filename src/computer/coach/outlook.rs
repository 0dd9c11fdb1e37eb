//! The best few moves in a position, found again in rounds of ever longer searches.

use super::caption::Caption;
use super::hint::Advice;
use super::length::Length;
use super::{Stop, check, moment};
use crate::computer::budget::{Effort, Limits};
use crate::computer::engine::{Engine, SearchInfo};
use crate::computer::score::Score;
use crate::game::Game;

const MOVES: usize = 3;
/// What each search gets in each round. After the last, nothing more is done.
const ROUNDS: [Effort; 3] = [Effort::Step, Effort::Check, Effort::Hint];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    game: Game,
    rounds_done: usize,
    /// The best first.
    moves: Vec<Advice>,
}

impl Outlook {
    pub(crate) fn new(game: Game) -> Self {
        Self { game, rounds_done: 0, moves: Vec::new() }
    }

    pub(crate) fn moves(&self) -> &[Advice] {
        &self.moves
    }

    pub(crate) fn is_done(&self) -> bool {
        self.rounds_done >= ROUNDS.len() || self.game.outcome().is_some()
    }

    /// Does the next round.
    pub(crate) fn advance(&mut self, engine: &mut Engine, stop: Stop) {
        let Some(&effort) = ROUNDS.get(self.rounds_done) else { return };
        let found = self
            .search(engine, effort, stop)
            .into_iter()
            .map(|info| self.advice(engine, &info, stop));
        let mut all = Vec::from_iter(found);
        // What an earlier round has proved stays, unless this one has proved as much.
        for old in self.moves.iter().filter(|old| old.score.is_proved()).cloned() {
            match all.iter_mut().find(|new| new.square == old.square) {
                Some(new) if uncertainty(&old) < uncertainty(new) => *new = old,
                Some(_) => {}
                None => all.push(old),
            }
        }
        all.sort_by_key(|advice| std::cmp::Reverse(advice.score));
        all.truncate(MOVES);
        (self.moves, self.rounds_done) = (all, self.rounds_done + 1);
    }

    /// Picks the moves one after another, and judges each by a search for the best reply to it.
    fn search(&self, engine: &mut Engine, effort: Effort, stop: Stop) -> Vec<SearchInfo> {
        let (game, mut found) = (&self.game, Vec::<SearchInfo>::new());
        while found.len() < MOVES {
            let only = Vec::from_iter(
                game.empty_squares().filter(|&square| found.iter().all(|info| info.best != square)),
            );
            let budget = effort.budget(game.rules(), stop);
            let choice = match (found.is_empty(), only.is_empty()) {
                (true, _) => check::look(engine, game, effort, stop),
                (false, false) => {
                    engine.search(game, Limits { only: &only, ..Limits::new(&budget) })
                }
                (false, true) => None,
            };
            let Some(choice) = choice.filter(|choice| only.contains(&choice.best)) else { break };
            let is_settled = found.is_empty() && choice.score.is_proved();
            let verified = (!is_settled)
                .then(|| check::verify(engine, game, choice.best, effort, stop))
                .flatten();
            found.push(
                verified
                    .filter(|info| info.score.is_proved() || !choice.score.is_proved())
                    .unwrap_or(choice),
            );
        }
        found
    }

    fn advice(&self, engine: &mut Engine, info: &SearchInfo, stop: Stop) -> Advice {
        let shown = moment::played_on(engine, &self.game, &info.line, stop);
        let line = if info.line.len() > shown.steps().len() { &info.line } else { shown.squares() };
        Advice {
            square: info.best,
            score: info.score,
            length: Length::of(info),
            caption: Caption::of(&self.game, info.best),
            line: line.to_vec(),
        }
    }
}

/// Of two answers for one move, the lesser tells more: a proof, a shorter one, or an exact one.
fn uncertainty(advice: &Advice) -> (u16, bool) {
    let plies = match advice.score {
        Score::Win(plies) | Score::Loss(plies) => plies,
        Score::Draw => 0,
        Score::Guess(_) => u16::MAX,
    };
    (plies, !matches!(advice.length, Some(Length::Exactly(_))))
}
