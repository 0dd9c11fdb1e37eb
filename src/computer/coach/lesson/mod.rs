//! The faults that beginners make again and again, and how a mistake is matched to one of them.
//!
//! Each lesson has a test on the board. The tests read what the review has found, and never search.

mod attack;
mod case;
mod defence;
pub(super) mod diagnosis;
mod kind;
mod placement;

use crate::computer::score::Score;
pub(super) use case::Case;
pub(crate) use diagnosis::Diagnosis;
pub(crate) use kind::Lesson;

/// A missed win of up to this many moves is the lesson, whatever else is wrong with the move.
const PLAIN_WIN_MOVES: u16 = 3;
/// A learner can follow a win of up to this many moves, given time.
pub(super) const LONGEST_WIN_MOVES: u16 = 7;

/// The first lesson whose test holds, from the easiest to see to the hardest.
pub(super) fn diagnose(case: &Case) -> Option<Diagnosis> {
    // A long win is better for what it builds. What it blocks matters only if the played move loses.
    let is_about_defence = case.win.is_none() || matches!(case.played.score, Score::Loss(_));
    let if_defending =
        |test: fn(&Case) -> Option<Diagnosis>| is_about_defence.then(|| test(case)).flatten();
    attack::missed_win(case, PLAIN_WIN_MOVES)
        .or_else(|| defence::ignored_threat(case))
        .or_else(|| attack::missed_win(case, LONGEST_WIN_MOVES))
        .or_else(|| if_defending(defence::wrong_end))
        .or_else(|| attack::wasted_forcing_move(case))
        .or_else(|| if_defending(defence::crossing_square))
        .or_else(|| placement::away_from_the_fight(case))
        .or_else(|| if_defending(defence::open_line))
        .or_else(|| placement::weak_square(case))
        .or_else(|| attack::missed_attack(case))
        .or_else(|| defence::deciding_shape(case))
        .or_else(|| attack::missed_win(case, u16::MAX).filter(|_| case.played.score.is_proved()))
}
