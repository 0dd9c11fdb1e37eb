//! The lessons about where a quiet move belongs.

use super::case::{Case, Touched};
use super::diagnosis::Diagnosis;
use super::kind::Lesson;
use crate::game::Mark;

/// The move is on no live line of either player, and the better one is.
pub(super) fn away_from_the_fight(case: &Case) -> Option<Diagnosis> {
    let played = &case.played;
    let starts_a_line =
        Mark::ALL.iter().any(|&mark| case.board.threat(played.square, mark).is_some());
    if starts_a_line
        || !case.lines_touched(played.square).is_empty()
        || played.caption.response.is_some()
    {
        return None;
    }
    let Touched { owner, verb, line } =
        case.lines_touched(case.better.square).into_iter().next()?;
    let finding =
        format!("plays where neither side has a line, and does not {verb} {owner}'s line {line}");
    let remedy = format!("{verb}s {owner}'s line {line}");
    Some(Diagnosis {
        marks: line.marks,
        ..Diagnosis::new(Lesson::AwayFromTheFight, finding, remedy)
    })
}

/// On a small board, where the edge is always near, the better move is on more open lines.
pub(super) fn weak_square(case: &Case) -> Option<Diagnosis> {
    let rules = case.before.rules();
    let [played, better] =
        [&case.played, &case.better].map(|choice| case.board.open_windows(choice.square));
    if rules.size() >= 2 * rules.win() || played >= better || case.played.caption.response.is_some()
    {
        return None;
    }
    let lines = if played == 1 { "line" } else { "lines" };
    let finding = format!("takes a square that is on only {played} open {lines}");
    Some(Diagnosis {
        marks: vec![case.played.square],
        ..Diagnosis::new(Lesson::WeakSquare, finding, format!("is on {better}"))
    })
}
