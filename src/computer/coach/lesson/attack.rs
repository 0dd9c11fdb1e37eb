//! The lessons about a player's own threats.

use super::case::{Case, lines_in_words, marks_of};
use super::diagnosis::Diagnosis;
use super::kind::Lesson;
use crate::computer::coach::caption::Response;
use crate::computer::coach::check::holds;
use crate::computer::coach::length::Length;
use crate::computer::coach::shape::Shape;
use crate::computer::score::Score;

/// A forced win of at most so many moves was there.
pub(super) fn missed_win(case: &Case, most: u16) -> Option<Diagnosis> {
    let (Score::Win(plies), Some(win)) = (case.better.score, case.win) else { return None };
    if win.length().map_or(plies.div_ceil(2), Length::moves) > most {
        return None;
    }
    // The lines are named and the square is not, since that is for the reader to find.
    let lines = case.board.main_lines(case.better.square, case.mover());
    let first = case.better.caption.made().filter(|&shape| shape >= Shape::OpenThree);
    let place = if lines.is_empty() {
        String::new()
    } else {
        format!(" on the {}", lines_in_words(&lines))
    };
    let finding = match first {
        Some(Shape::Win) => format!("{},{place}", win.missed_words()),
        Some(shape) => {
            format!("{}, which starts with {}{place}", win.missed_words(), case.name(shape))
        }
        None => format!("{}, which starts with a quiet move{place}", win.missed_words()),
    };
    Some(Diagnosis { marks: marks_of(&lines), ..Diagnosis::new(Lesson::MissedWin, finding, None) })
}

/// The move forces a reply, and that reply becomes part of a threat of the opponent's.
pub(super) fn wasted_forcing_move(case: &Case) -> Option<Diagnosis> {
    let own = case.played.caption.makes.as_ref().filter(|own| own.shape >= Shape::OpenThree)?;
    let reply = case.why.steps().first()?;
    if !matches!(reply.caption.response, Some(Response::Stops(_))) {
        return None;
    }
    let to_come = case.threats_to_come().map(|(_, threat)| threat);
    let helped = reply
        .caption
        .prepares
        .iter()
        .chain(to_come)
        .find(|threat| threat.marks().any(|mark| mark == reply.square))?;
    let (opponent, name) = (case.opponent(), case.name(helped.shape));
    let effect = if helped.square == reply.square {
        format!("makes {name}")
    } else {
        format!("helps to make {name} at {}", helped.square)
    };
    let makes = case.played.caption.makes_words()?;
    let finding = format!("{makes}, but {opponent}'s answer at {} {effect}", reply.square);
    let remedy = case.merit().unwrap_or(format!("gives {opponent} no such help"));
    Some(Diagnosis {
        marks: own.marks().collect(),
        squares: vec![reply.square, helped.square],
        ..Diagnosis::new(Lesson::WastedForcingMove, finding, remedy)
    })
}

/// The move threatens nothing, while the better one attacks where two of the player's own lines cross.
pub(super) fn missed_attack(case: &Case) -> Option<Diagnosis> {
    let (Case { played, better, .. }, mover) = (case, case.mover());
    let threatens = |shape| shape >= Some(Shape::OpenThree);
    // A player who is about to lose has no move to spare, unless that move wins.
    let is_in_trouble =
        !holds(better.score) || matches!(played.score, Score::Loss(_)) && case.win.is_none();
    if is_in_trouble || threatens(played.caption.shape()) || !threatens(better.caption.shape()) {
        return None;
    }
    let (lines, verb) = match &better.caption.prepares {
        Some(next) => {
            let mut lines = better.board.crossing(next.square, mover)?;
            for line in &mut lines {
                line.marks.retain(|&mark| mark != better.square);
            }
            lines.retain(|line| !line.marks.is_empty());
            (lines, "joined")
        }
        None => (case.board.crossing(better.square, mover)?, "lengthened"),
    };
    let fault = format!("could have {verb} the {} with one move", lines_in_words(&lines));
    Some(Diagnosis {
        marks: marks_of(&lines),
        ..Diagnosis::new(
            Lesson::MissedAttack,
            played.caption.despite(&fault),
            better.caption.merit(),
        )
    })
}
