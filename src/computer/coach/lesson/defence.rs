//! The lessons about what the opponent was building.

use super::case::{Case, Touched, lines_in_words, marks_of};
use super::diagnosis::{Claim, Diagnosis};
use super::kind::Lesson;
use crate::computer::coach::caption::Response;
use crate::computer::coach::check::holds;
use crate::computer::coach::shape::Shape;
use crate::computer::coach::threat::{Run, Threat};
use crate::computer::score::Score;
use crate::game::Square;

/// A crossing square counts if the opponent goes on to use it within so many plies.
const SOON: usize = 7;

/// The opponent was about to win or to make a double threat, and the move neither stops that nor forces.
pub(super) fn ignored_threat(case: &Case) -> Option<Diagnosis> {
    let Case { played, better, .. } = case;
    let Some(Response::Ignores(danger) | Response::StopsOne(danger)) = &played.caption.response
    else {
        return None;
    };
    let remedy = match (&played.caption.response, &better.caption.response) {
        (Some(Response::StopsOne(_)), Some(Response::Stops(_))) => "stops both".to_owned(),
        (_, Some(Response::Stops(_))) => better.caption.stops_words(danger),
        (_, None) => forces(case)?,
        (_, Some(_)) => return None,
    };
    let is_stopped = better.caption.response.is_some();
    Some(Diagnosis {
        marks: danger.basis(),
        squares: vec![danger.square],
        claim: is_stopped.then(|| ready(danger)),
        ..Diagnosis::new(Lesson::IgnoredThreat, played.caption.plain_full()?, remedy)
    })
}

/// Both moves stop the threat, and only the better one does something more.
pub(super) fn wrong_end(case: &Case) -> Option<Diagnosis> {
    let Case { played, better, .. } = case;
    let danger = stopped_by_both(case)?;
    let (mover, opponent, stops) =
        (case.mover(), case.opponent(), played.caption.stops_words(danger));
    let lesson = |fault: String, remedy: String| Diagnosis {
        marks: danger.basis(),
        ..Diagnosis::new(
            Lesson::WrongEnd,
            format!("{stops}, but {fault}"),
            format!("stops it too, and {remedy}"),
        )
    };
    if let Some((threat, claim)) = case.spoilt_threat() {
        let (name, square) = (case.name(threat.shape), threat.square);
        let fault = format!("{opponent} can still {} {name} at {square}", verb(&claim));
        let found = lesson(fault, case.prevents(threat));
        let standing = if claim.line.is_empty() { threat.basis() } else { Vec::new() };
        let marks = [found.marks, standing].concat();
        return Some(Diagnosis { marks, squares: vec![square], claim: Some(claim), ..found });
    }
    if let Some(remedy) = forces(case) {
        return Some(lesson(
            format!("another block would also have given {mover} a threat"),
            remedy,
        ));
    }
    let touched_by_both = case.lines_touched(played.square);
    let is_another = |found: &Touched| {
        !touched_by_both.contains(found)
            && found.line.marks.iter().any(|mark| !danger.basis().contains(mark))
    };
    let Touched { owner, verb, line } =
        case.lines_touched(better.square).into_iter().find(is_another)?;
    let found = lesson(
        format!("another block also {verb}s {owner}'s line {line}"),
        format!("{verb}s {owner}'s line {line}"),
    );
    Some(Diagnosis { marks: [found.marks, line.marks].concat(), ..found })
}

/// Two of the opponent's lines meet on a square that the better move takes or spoils.
pub(super) fn crossing_square(case: &Case) -> Option<Diagnosis> {
    let (Case { played, better, .. }, opponent) = (case, case.opponent());
    let used = case.why.squares().iter().take(SOON).step_by(2);
    used.chain([&better.square]).find_map(|&square| {
        let lines = played.board.crossing(square, opponent)?;
        if better.board.crossing(square, opponent).is_some() {
            return None;
        }
        let finding =
            format!("leaves {square} empty, where {opponent}'s {} cross", lines_in_words(&lines));
        let remedy = if square == better.square {
            format!("takes the square where {opponent}'s lines cross")
        } else {
            format!("blocks one of the lines that cross at {square}")
        };
        Some(Diagnosis {
            marks: marks_of(&lines),
            squares: vec![square],
            ..Diagnosis::new(Lesson::CrossingSquare, finding, remedy)
        })
    })
}

/// The opponent goes on to make a threat from a line that is there already, and the better move blocks it.
pub(super) fn open_line(case: &Case) -> Option<Diagnosis> {
    let (Case { played, better, .. }, opponent) = (case, case.opponent());
    // Where three in a row win, every mark is an open line, and to block one teaches nothing.
    if case.before.rules().win() == 3 {
        return None;
    }
    case.threats_to_come().find_map(|(_, later)| {
        let threat = played.board.threat(later.square, opponent)?;
        let instead = better.board.threat(later.square, opponent);
        if threat.shape < Shape::OpenThree
            || instead.as_ref().is_some_and(|left| left.shape >= threat.shape)
        {
            return None;
        }
        let left = instead.map(|left| left.runs).unwrap_or_default();
        let is_spoilt = |run: &&Run| {
            left.iter().all(|other| (other.shape, &other.marks) != (run.shape, &run.marks))
        };
        let line = threat.line(threat.runs.iter().find(is_spoilt)?);
        let (name, square) = (case.name(threat.shape), threat.square);
        let mut finding =
            format!("leaves {opponent}'s line {line} open, to become {name} at {square}");
        let remedy = format!("blocks {opponent}'s line {line}");
        let helpers = marks_joined(case, &threat);
        if !helpers.is_empty() {
            let names = Vec::from_iter(helpers.iter().map(Square::to_string));
            finding += &format!(" that also lines up with {}", names.join(" and "));
        }
        Some(Diagnosis {
            marks: [line.marks, helpers].concat(),
            squares: vec![square],
            claim: Some(ready(&threat)),
            ..Diagnosis::new(Lesson::OpenLine, finding, remedy)
        })
    })
}

/// The marks on the board with which the square of `first` goes on to make a threat along another line.
fn marks_joined(case: &Case, first: &Threat) -> Vec<Square> {
    let runs = case.threats_to_come().flat_map(|(_, threat)| &threat.runs);
    let standing = |run: &Run| {
        let is_other = |mark: &Square| {
            case.played.board.at(*mark).is_some() && first.marks().all(|own| own != *mark)
        };
        Vec::from_iter(run.marks.iter().copied().filter(is_other))
    };
    let mut joined = runs.filter(|run| run.marks.contains(&first.square)).map(standing);
    joined.find(|marks| !marks.is_empty()).unwrap_or_default()
}

/// Any move that is proved to lose has this to teach: the shape that decides the game.
pub(super) fn deciding_shape(case: &Case) -> Option<Diagnosis> {
    let Score::Loss(_) = case.played.score else { return None };
    let (opponent, spoilt) = (case.opponent(), case.spoilt_threat());
    let remedy = spoilt
        .as_ref()
        .map(|(threat, _)| case.prevents(threat))
        .or_else(|| forces(case))
        .or_else(|| case.merit());
    let Some(threat) = case.why.key_threat() else {
        let finding = format!("lets {opponent} win with one threat after another");
        return Some(Diagnosis::new(Lesson::DoubleThreat, finding, remedy));
    };
    let (name, square) = (case.name(threat.shape), threat.square);
    let fault = format!("lets {opponent} build up to {name} at {square}");
    // The search has shown that another block holds, though no one line on the board says why.
    let (lesson, remedy) = match stopped_by_both(case).filter(|_| holds(case.better.score)) {
        Some(_) if case.win.is_none() => {
            let remedy = format!("stops it too, and no win for {opponent} was found after it");
            (Lesson::WrongEnd, Some(remedy))
        }
        _ => (Lesson::DoubleThreat, remedy),
    };
    Some(Diagnosis {
        marks: case.played.caption.named_marks(),
        squares: vec![square],
        claim: spoilt.map(|(_, claim)| claim).filter(|claim| claim.square == square),
        ..Diagnosis::new(lesson, case.played.caption.despite(&fault), remedy)
    })
}

fn stopped_by_both<'a>(case: &'a Case) -> Option<&'a Threat> {
    match (&case.played.caption.response, &case.better.caption.response) {
        (Some(Response::Stops(danger)), Some(Response::Stops(_))) => Some(danger),
        _ => None,
    }
}

/// What the better move threatens, if the played one does not.
fn forces(case: &Case) -> Option<String> {
    let (played, better) = (&case.played.caption, &case.better.caption);
    if better.made() >= Some(Shape::OpenThree) && better.made() > played.made() {
        return Some(format!("{}, so that {} must answer", better.makes_words()?, case.opponent()));
    }
    better.prepares_words().filter(|_| played.shape() < Some(Shape::OpenThree))
}

/// The claim for a threat that the opponent can make at once.
fn ready(threat: &Threat) -> Claim {
    Claim { line: Vec::new(), square: threat.square, shape: threat.shape }
}

fn verb(claim: &Claim) -> &'static str {
    if claim.line.is_empty() { "make" } else { "build up to" }
}
