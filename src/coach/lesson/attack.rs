//! The lessons about a player's own threats.

use super::case::{Case, Suspect, lines_in_words};
use super::diagnosis::Diagnosis;
use super::kind::Lesson;
use crate::coach::length::EASY;
use crate::coach::puzzle::Goal;
use crate::coach::shape::Shape;
use crate::coach::story::Story;
use crate::coach::threat::LiveLine;
use crate::computer::Score;
use crate::game::Square;

/// The reply to a forcing move has helped if it is part of a threat within so many plies.
const SOON: usize = 3;

/// The `win` was there in place of the `played` move.
pub(in crate::coach) fn missed_win(played: &Suspect, win: &Story) -> Option<Diagnosis> {
    let (length, opening) = (win.length()?, &win.steps().first()?.caption);
    let threat = if opening.is_forcing() { opening.makes.as_ref()? } else { win.key_threat()? };
    let standing = |mut line: LiveLine| {
        line.marks.retain(|&mark| played.board.at(mark).is_some());
        (!line.marks.is_empty()).then_some(line)
    };
    let lines = Vec::from_iter(threat.runs.iter().map(|run| threat.line(run)).filter_map(standing));
    // The lines are named and the square is not, since that is for the reader to find.
    let (shape, on) = (played.name(threat.shape), lines_in_words(&lines));
    let fault = match length.moves() {
        1 => format!("misses a win on the spot, on the {on}"),
        _ if opening.is_forcing() => {
            format!("misses a forced win {length}, which starts with {shape} on the {on}")
        }
        ..=EASY => format!(
            "misses a forced win {length}, which starts with {} that prepares {shape}",
            if opening.stopped().is_some() { "a block" } else { "a quiet move" }
        ),
        _ => return None,
    };
    // What the move prepares would only be confused with what the win does.
    let mut did = played.caption.clone().without_blame();
    did.prepares = None;
    let finding = did.despite(&fault);
    let remedy = match win.road_to_key_threat(1) {
        _ if length.moves() == 1 => "wins at once".to_owned(),
        Some(road) => format!("wins {length}, with {road}"),
        None => format!("wins {length}"),
    };
    Some(Diagnosis {
        is_faint: length.moves() > EASY
            || (!opening.is_forcing() && played.before.rules().win() > 3),
        marks: lines.into_iter().flat_map(|line| line.marks).collect(),
        ..Diagnosis::new(Lesson::MissedWin, Goal::Win(length.moves() as u8), finding, remedy)
    })
}

/// The move forces a reply that helps the opponent, or it uses up a threat for nothing.
pub(super) fn wasted_forcing_move(case: &Case) -> Option<Diagnosis> {
    let (played, opponent) = (case.played, case.played.opponent());
    let own = played.caption.makes.as_ref().filter(|_| played.caption.is_forcing())?;
    let reply =
        played.sequel.steps().first().filter(|reply| reply.caption.stopped().is_some())?.square;
    let is_shown = played.sequel.length().is_some();
    let mut soon = played.sequel.threats_of(opponent).take_while(|&(place, _)| place < SOON);
    // A lone four that comes later is easily blocked.
    let helped = soon.find(|&(place, threat)| {
        threat.marks().any(|mark| mark == reply) && (place == 0 || threat.shape != Shape::Four)
    });
    let (effect, is_plain) = match helped {
        Some((0, threat)) => (
            format!("makes {}", played.name(threat.shape)),
            threat.shape != Shape::Four || is_shown,
        ),
        Some((_, threat)) => {
            (format!("helps to make {} at {}", played.name(threat.shape), threat.square), is_shown)
        }
        None => (end_of_attack(played, reply)?, own.shape == Shape::Four),
    };
    let finding = format!("{}, but {opponent}'s block at {reply} {effect}", played.caption.full()?);
    let line = played.sequel.squares().get(..=helped.map_or(0, |(place, _)| place))?.to_vec();
    let (goal, remedy) = better_than_forcing(case)?;
    Some(Diagnosis {
        marks: own.marks().collect(),
        squares: vec![reply, *line.last()?],
        line,
        is_faint: !is_plain,
        ..Diagnosis::new(Lesson::WastedForcingMove, goal, finding, remedy)
    })
}

/// What the mover has lost once a `block` has stopped the threat. `None` if the attack goes on,
/// or if only a three is gone and the block builds no line.
fn end_of_attack(played: &Suspect, block: Square) -> Option<String> {
    let (mover, opponent) = (played.mover(), played.opponent());
    let after = played.after().with(block, opponent);
    if !after.dangers(mover).is_empty() {
        None
    } else if played.caption.made() == Some(Shape::Four) {
        Some(format!("ends that line, and leaves {mover} no threat"))
    } else {
        let gained = after.open_lines_through(block, opponent).next()?;
        Some(format!("stops it, and builds a line of {opponent}'s own {gained}"))
    }
}

/// What to ask for in place of a forcing move, and how the better move does that.
fn better_than_forcing(case: &Case) -> Option<(Goal, String)> {
    let played = case.played;
    if case.better_score == Score::Draw {
        return Some((Goal::Hold, case.merit()?));
    }
    if case.differs_in(Goal::Block) {
        return Some((Goal::Block, case.merit()?));
    }
    if case.differs_in(Goal::Threat) {
        return Some((Goal::Threat, Goal::Threat.judge(&played.before, case.better)?.ok()?));
    }
    match case.line_to_block().map(|(line, ..)| line).or(played.line_blocked_by(case.better)) {
        Some(line) if case.differs_in(Goal::blocking(&line)?) => {
            Some((Goal::blocking(&line)?, line.blocked(played.opponent())))
        }
        _ => Some((case.safety()?, case.merit()?)),
    }
}
