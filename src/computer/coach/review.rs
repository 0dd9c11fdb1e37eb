//! Judges the moves of a game, one at a time from the last, so that each proof helps with the move before.

use crate::computer::budget::{Effort, Limits};
use crate::computer::engine::Reason;
use crate::computer::engine::{Engine, SearchInfo};
use crate::computer::score::Score;
use crate::game::{Game, Outcome, Square};

const FEW_SQUARES: usize = 25;
/// A move that gives up this share of a point is a likely mistake.
const LOSS: f64 = 0.2;
/// How much of a line is shown where it proves nothing.
const LIKELY_PLIES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// For the mover: with the best move, and with the one that was played.
    pub best: Score,
    pub played: Score,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The move is proved to lose, or to leave a draw where there was a win.
    pub is_proved: bool,
    pub better: (Square, Reason),
    /// The opponent's reply, unless the move filled the board.
    pub reply: Option<(Square, Reason)>,
    /// The play from that reply on.
    pub refutation: Vec<Square>,
}

/// Judges the last move of `game`, given the `best` score of the move after it if that is known.
pub fn judge(
    engine: &mut Engine,
    game: &Game,
    next: Option<Score>,
    stop: &dyn Fn() -> bool,
) -> Option<Judgement> {
    let mut before = game.clone();
    let square = before.undo()?;
    let mut reviewer = Reviewer { engine, stop };
    let mut played = match (game.outcome(), next) {
        (Some(Outcome::Win(_)), _) => {
            return Some(Judgement { best: Score::Win(1), played: Score::Win(1), mistake: None });
        }
        (Some(Outcome::Draw), _) => Score::Draw,
        (None, Some(next)) => next.before_the_move(),
        (None, None) => reviewer.look(game, Effort::Look)?.score.before_the_move(),
    };
    let fine = |best: Score, played| {
        Some(Judgement { best: best.or_better(played), played, mistake: None })
    };
    if let Score::Win(_) = played {
        return fine(played, played);
    }
    let mut best = reviewer.look(&before, Effort::Look)?;
    if best.best != square
        && is_worse(played, best.score)
        && !(best.score.is_proved() && played.is_proved())
    {
        best = reviewer.second_look(&before)?;
        if !played.is_proved() {
            let budget = Effort::Check.budget(game.rules(), stop);
            played = reviewer
                .engine
                .search(&before, Limits { only: &[square], ..Limits::new(&budget) })?
                .score;
        }
    }
    if best.best == square && played.is_proved() && !best.score.is_proved() {
        // The search likes a move that is known to fail, so it is asked for another.
        let only: Vec<_> = before.empty_squares().filter(|&other| other != square).collect();
        let budget = Effort::Check.budget(game.rules(), stop);
        best = reviewer.engine.search(&before, Limits { only: &only, ..Limits::new(&budget) })?;
    }
    if best.best == square {
        return fine(best.score, if best.score.is_proved() { best.score } else { played });
    }
    if !is_worse(played, best.score) {
        return fine(best.score, played);
    }

    let answer = reviewer.reply(game, played);
    let reply = answer.as_ref().map(|info| (info.best, Reason::of(game, info.best, info.score)));
    let refutation = answer.map(|info| reviewer.refutation(game, info)).unwrap_or_default();
    let is_proved = played.is_proved();
    let better = (best.best, Reason::of(&before, best.best, best.score));
    Some(Judgement {
        best: best.score,
        played,
        mistake: Some(Mistake { is_proved, better, reply, refutation }),
    })
}

fn is_worse(played: Score, best: Score) -> bool {
    match (played, best) {
        (Score::Win(_), _) | (_, Score::Loss(_)) => false,
        (Score::Loss(_), _) | (_, Score::Win(..=5)) => true,
        (Score::Draw, Score::Guess(_)) => false,
        _ => best.expectation() - played.expectation() >= LOSS,
    }
}

struct Reviewer<'a> {
    engine: &'a mut Engine,
    stop: &'a dyn Fn() -> bool,
}

impl Reviewer<'_> {
    fn look(&mut self, game: &Game, effort: Effort) -> Option<SearchInfo> {
        let is_small = Engine::may_solve(game) && game.empty_squares().count() <= FEW_SQUARES;
        let effort = if is_small { Effort::Solve } else { effort };
        self.engine.best_move(game, &effort.budget(game.rules(), self.stop))
    }

    /// A longer look, which also follows up its choice: a four may only push a loss out of sight.
    fn second_look(&mut self, game: &Game) -> Option<SearchInfo> {
        let best = self.look(game, Effort::Check)?;
        let mut after = game.clone();
        let goes_on = !best.score.is_proved() && after.play(best.best).is_ok();
        let fails = goes_on
            && self
                .look(&after, Effort::Check)
                .is_some_and(|reply| matches!(reply.score, Score::Win(_)));
        if fails { self.look(game, Effort::Check) } else { Some(best) }
    }

    /// The answer to a move that scored `played`. A loss that a long look proved may need one again.
    fn reply(&mut self, game: &Game, played: Score) -> Option<SearchInfo> {
        let info = self.look(game, Effort::Look)?;
        if matches!(played, Score::Loss(_)) && !info.score.is_proved() {
            self.look(game, Effort::Solve)
        } else {
            Some(info)
        }
    }

    /// The play from `reply` on: to the end, if it is a proved win.
    fn refutation(&mut self, game: &Game, reply: SearchInfo) -> Vec<Square> {
        let Score::Win(_) = reply.score else {
            return reply.line.into_iter().take(LIKELY_PLIES).collect();
        };
        let (mut game, mut line, winner) = (game.clone(), Vec::new(), game.turn());
        let mut next = Some(reply);
        while let Some(info) = next
            && game.play(info.best).is_ok()
        {
            line.push(info.best);
            // A proof that cannot be found again ends the line, rather than lead it astray.
            next = self
                .look(&game, Effort::Look)
                .filter(|info| game.turn() != winner || matches!(info.score, Score::Win(_)));
        }
        line
    }
}
