//! Among the moves that hold, finds the one that is easiest to explain.

use super::Stop;
use super::check::{self, holds};
use super::lesson::{Case, Lesson, diagnose};
use super::story::Story;
use super::threat::Sketch;
use crate::computer::budget::{Effort, Limits};
use crate::computer::engine::{Engine, SearchInfo};
use crate::computer::score::Score;
use crate::game::{Game, Mark, Square};

/// How many clearer moves are searched before the engine's own choice stands.
const TRIES: usize = 2;
/// A clearer move may expect this much less of a point than the best.
const CLARITY_IS_WORTH: f64 = 0.15;
/// It must still expect this much more than the played move.
const LEAST_GAIN: f64 = 0.1;

/// A move other than `best` that is nearly as good and shows more plainly what was wrong with `played`.
pub(super) fn clearer(
    engine: &mut Engine,
    before: &Game,
    played: (Square, Score),
    best: &SearchInfo,
    why: &Story,
    stop: Stop,
) -> Option<SearchInfo> {
    let obscurity = |square| obscurity(&Case::new(before, played, (square, best.score), why, None));
    let (board, to_beat) = (Sketch::of(before), obscurity(best.best));
    if to_beat.is_plain() {
        return None;
    }
    let is_on_a_line =
        |square| Mark::ALL.iter().any(|&mark| !board.live_lines(square, mark).is_empty());
    let squares =
        before.empty_squares().filter(|&square| square != played.0 && is_on_a_line(square));
    let mut candidates = Vec::from_iter(squares.filter(|&square| {
        let found = obscurity(square);
        found < to_beat && (found.is_plain() || to_beat.lacks_a_reason)
    }));
    for _ in 0..TRIES {
        if candidates.is_empty() {
            break;
        }
        let budget = Effort::Look.budget(before.rules(), stop);
        let choice =
            engine.search(before, Limits { only: &candidates, ..Limits::new(&budget) })?.best;
        let found = check::verify(engine, before, choice, Effort::Verify, stop)?;
        if is_good_enough(found.score, played.1, best.score) {
            return Some(found);
        }
        candidates.retain(|&square| square != choice);
    }
    None
}

/// How hard a move is to explain. The lesser of two is the clearer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Obscurity {
    lacks_a_reason: bool,
    /// It does not stop a threat that can be named and lit.
    is_roundabout: bool,
}

impl Obscurity {
    fn is_plain(self) -> bool {
        !self.lacks_a_reason && !self.is_roundabout
    }
}

fn obscurity(case: &Case) -> Obscurity {
    match diagnose(case) {
        Some(found) => Obscurity {
            lacks_a_reason: found.remedy.is_none() || found.lesson == Lesson::DoubleThreat,
            is_roundabout: found.lesson == Lesson::IgnoredThreat && found.claim.is_none(),
        },
        None => Obscurity { lacks_a_reason: true, is_roundabout: true },
    }
}

fn is_good_enough(score: Score, played: Score, best: Score) -> bool {
    let is_loss = |score| matches!(score, Score::Loss(_));
    match score {
        // The review has not proved a win here, and would contradict itself.
        Score::Win(_) => false,
        // It would also contradict itself if only one of the two moves were proved to lose.
        _ if is_loss(score) != is_loss(best) => false,
        // Where nothing holds, any move will do that lasts longer.
        _ if !holds(best) => score > played,
        _ => {
            let expectation = score.expectation();
            holds(score)
                && expectation + CLARITY_IS_WORTH >= best.expectation()
                && expectation >= played.expectation() + LEAST_GAIN
        }
    }
}
