//! The searches behind reviews and puzzles: a first look at a position, and a hard look at a doubtful move.

use super::Stop;
use crate::computer::budget::{Effort, Limits};
use crate::computer::engine::{Engine, SearchInfo};
use crate::computer::score::Score;
use crate::game::{Game, Outcome, Square};

/// A player who expects less than this share of a point is as good as lost: a far stronger engine
/// can mostly prove it. `docs/performance.md` has the measure.
pub(super) const HOLDS: f64 = 0.15;
/// How many moves are tried in place of the one that was played.
const TRIES: usize = 3;
/// The solver proves the value of any 5×5 position if it is given the time.
const ALWAYS_PROVED: usize = 25;

pub(super) fn holds(score: Score) -> bool {
    score.expectation() >= HOLDS
}

/// The best move for the player to move. `None` if the game is over.
pub(super) fn look(
    engine: &mut Engine,
    game: &Game,
    effort: Effort,
    stop: Stop,
) -> Option<SearchInfo> {
    let is_small = game.empty_squares().count() <= ALWAYS_PROVED;
    let effort = if is_small { Effort::Prove } else { effort };
    engine.best_move(game, &effort.budget(game.rules(), stop))
}

/// A move on `square`, judged by a search of its own for the best reply.
pub(super) fn verify(
    engine: &mut Engine,
    game: &Game,
    square: Square,
    effort: Effort,
    stop: Stop,
) -> Option<SearchInfo> {
    let after = game.after(square)?;
    let (score, reply) = match (after.outcome(), look(engine, &after, effort, stop)) {
        (_, Some(reply)) => (reply.score.before_the_move(), reply.line),
        (Some(Outcome::Win(_)), None) => (Score::Win(1), Vec::new()),
        (_, None) => (Score::Draw, Vec::new()),
    };
    Some(SearchInfo {
        best: square,
        line: [vec![square], reply].concat(),
        score,
        depth: 0,
        nodes: 0,
    })
}

/// The player to move's quickest win of at most so many moves: how many it takes, and the first.
pub(super) fn quickest_win(game: &Game, most: u8, stop: Stop) -> Option<(u8, Square)> {
    let budget = Effort::Check.budget(game.rules(), stop);
    (1..=most).find_map(|moves| Some((moves, Engine::win_within(game, moves, &budget)?)))
}

/// The best move other than `played`, verified if it might hold. `None` if there is no other.
pub(super) fn alternative(
    engine: &mut Engine,
    game: &Game,
    played: Square,
    stop: Stop,
) -> Option<SearchInfo> {
    let mut only: Vec<_> = game.empty_squares().filter(|&square| square != played).collect();
    let mut tried = Vec::new();
    while !only.is_empty() {
        let budget = Effort::Check.budget(game.rules(), stop);
        let choice = engine.search(game, Limits { only: &only, ..Limits::new(&budget) })?;
        only.retain(|&square| square != choice.best);
        if choice.score.is_proved() || !holds(choice.score) {
            tried.push(choice);
            break;
        }
        // A four may only have pushed a loss out of sight.
        let verified = verify(engine, game, choice.best, Effort::Verify, stop)?;
        let is_good = holds(verified.score);
        tried.push(verified);
        if is_good {
            break;
        }
        if tried.len() == TRIES {
            // Even if these all lose, nothing is proved of the rest, so the position is not proved lost.
            let best = tried.into_iter().max_by_key(|info| info.score)?;
            return Some(SearchInfo { score: best.score.max(Score::HOPELESS), ..best });
        }
    }
    tried.into_iter().max_by_key(|info| info.score)
}
