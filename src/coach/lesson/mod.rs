//! The faults that beginners make again and again, and how a mistake is matched to one of them.
//!
//! Each lesson has a test on the board. The tests read what the review has found, and never search.

mod attack;
mod case;
mod defence;
mod diagnosis;
mod kind;
mod placement;

use super::lookahead::holds;
pub(super) use attack::missed_win;
pub(super) use case::{Case, Suspect, lines_in_words};
pub(crate) use diagnosis::Diagnosis;
pub(crate) use kind::Lesson;

/// The first lesson whose test holds. A missed win needs no comparison, and has a test apart.
pub(super) fn diagnose(case: &Case) -> Option<Diagnosis> {
    defence::ignored_threat(case).or_else(|| subtler_fault(case))
}

fn subtler_fault(case: &Case) -> Option<Diagnosis> {
    let mut found = attack::wasted_forcing_move(case)
        .or_else(|| defence::open_line(case))
        .or_else(|| placement::weak_square(case))
        .or_else(|| placement::far_away(case))
        .or_else(|| defence::double_threat(case))?;
    // Beside a win that is shown, a better move that loses too has little to teach.
    found.is_faint |= case.played.sequel.length().is_some() && !holds(case.better_score);
    Some(found)
}
