//! The lesson about where a quiet move belongs.

use super::case::Case;
use super::diagnosis::Diagnosis;
use super::kind::Lesson;
use crate::coach::puzzle::Goal;
use crate::computer::Score;

/// The move touches no mark and no line, and the better one does.
pub(super) fn far_away(case: &Case) -> Option<Diagnosis> {
    let played = case.played;
    // Where a draw is proved, a close move that loses is known to, and must not pass.
    if !played.board.is_far(played.square)
        || !case.differs_in(Goal::Close)
        || case.better_score == Score::Draw
    {
        return None;
    }
    let finding = "plays away from every mark, where it blocks nothing".to_owned();
    let remedy = case.merit().unwrap_or("stays next to a mark".to_owned());
    Some(Diagnosis {
        marks: vec![played.square],
        ..Diagnosis::new(Lesson::WeakSquare, Goal::Close, finding, remedy)
    })
}

/// On a small board, the better move is on more open lines.
pub(super) fn weak_square(case: &Case) -> Option<Diagnosis> {
    let played = case.played;
    let [own, better] =
        [played.square, case.better].map(|square| played.board.open_windows(square));
    let is_edge_near = played.before.rules().size() < 2 * played.before.rules().win();
    if !is_edge_near || own >= better || played.caption.plain_full().is_some() {
        return None;
    }
    let finding = format!(
        "takes a square that is on only {own} open {}",
        if own == 1 { "line" } else { "lines" }
    );
    let found =
        Diagnosis::new(Lesson::WeakSquare, case.safety()?, finding, format!("is on {better}"));
    Some(Diagnosis { marks: vec![played.square], ..found })
}
