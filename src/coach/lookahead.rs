//! The searches behind reviews and puzzles: a first look at a position, and a hard look at a doubtful move.

use super::Stop;
use crate::computer::{Effort, Engine, Limits, Score, SearchInfo};
use crate::game::{Game, Mark, Outcome, Square};

/// A player who expects less than this share of a point is as good as lost: a far stronger engine
/// can mostly prove it.
pub(super) const HOLDS: f64 = 0.15;
/// From this share up, a far longer search is unlikely to prove a loss.
pub(super) const SAFELY_HOLDS: f64 = 2.0 * HOLDS;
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
    let effort = if is_small { Effort::Full } else { effort };
    let budget = effort.budget(game.rules(), stop);
    match effort {
        Effort::SecondLook | Effort::Verify => engine.assess_briefly(game, &budget),
        _ => engine.assess(game, &budget),
    }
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
    if let Some(reply) = look(engine, &after, effort, stop) {
        return Some(reply.before(square));
    }
    let score = if after.outcome() == Some(Outcome::Draw) { Score::Draw } else { Score::Win(1) };
    Some(SearchInfo { best: square, line: vec![square], score, is_exact: true, depth: 0, nodes: 0 })
}

/// The shortest win of `winner` that can be found, with its line. It may be known to start on `first`.
pub(super) fn prove(
    engine: &mut Engine,
    game: &Game,
    winner: Mark,
    first: Option<Square>,
    stop: Stop,
) -> Option<SearchInfo> {
    let budget = |effort: Effort| effort.budget(game.rules(), stop);
    engine.find_win(game, winner, first, &budget(Effort::Full))?;
    engine.shorten_win(game, winner, &budget(Effort::SecondLook))
}

/// The player to move's quickest win of at most so many moves: how many it takes, and the first.
pub(super) fn quickest_win(game: &Game, most: u8, stop: Stop) -> Option<(u8, Square)> {
    let budget = Effort::SecondLook.budget(game.rules(), stop);
    (1..=most).find_map(|moves| Some((moves, Engine::win_within(game, moves, &budget)?)))
}

/// The best move other than any that was `played`, verified if it might hold. `None` if there is no other.
pub(super) fn alternative(
    engine: &mut Engine,
    game: &Game,
    played: Option<Square>,
    stop: Stop,
) -> Option<SearchInfo> {
    let mut only: Vec<_> = game.empty_squares().filter(|&square| Some(square) != played).collect();
    let mut tried = Vec::new();
    while let Some(choice) = search_among(engine, game, &only, Effort::SecondLook, stop) {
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

/// The best of the moves in `only`, verified. `None` if there are none.
pub(super) fn best_of(
    engine: &mut Engine,
    game: &Game,
    only: &[Square],
    stop: Stop,
) -> Option<SearchInfo> {
    let choice = match only {
        &[square] => square,
        _ => search_among(engine, game, only, Effort::Look, stop)?.best,
    };
    verify(engine, game, choice, Effort::SecondLook, stop)
}

/// What the playing search makes of the moves in `only`. `None` if there are none.
pub(super) fn search_among(
    engine: &mut Engine,
    game: &Game,
    only: &[Square],
    effort: Effort,
    stop: Stop,
) -> Option<SearchInfo> {
    let budget = effort.budget(game.rules(), stop);
    only.first().and_then(|_| engine.search(game, Limits { only, ..Limits::new(&budget) }))
}

/// The position in which `resigner` gave up. It is too early only if no loss can be proved, and a defence holds.
pub(super) fn resignation(
    engine: &mut Engine,
    game: &Game,
    resigner: Mark,
    stop: Stop,
) -> Option<SearchInfo> {
    let first = look(engine, game, Effort::Full, stop)?;
    if first.score.is_proved() || resigner != game.turn() {
        return Some(first);
    }
    let defence = alternative(engine, game, None, stop)?;
    // That one move draws does not prove that no other wins.
    let score = if defence.score == Score::Draw { Score::Guess(0) } else { defence.score };
    Some(SearchInfo { score, ..defence })
}
