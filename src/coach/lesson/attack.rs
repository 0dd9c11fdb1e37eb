//! The lessons about a player's own threats.

use super::case::{Case, Suspect, joins_in_words, lines_in_words};
use super::diagnosis::Diagnosis;
use super::kind::Lesson;
use crate::coach::puzzle::Goal;
use crate::coach::shape::Shape;
use crate::coach::story::Story;
use crate::coach::threat::LiveLine;
use crate::computer::Score;

/// The reply to a forcing move has helped if it is part of a threat within so many plies.
const SOON: usize = 3;
/// A win that starts with no threat is too hard to find if it takes more moves than this.
const LONGEST_QUIET_WIN: u16 = 5;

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
        ..=LONGEST_QUIET_WIN => format!(
            "misses a forced win {length}, which starts with {} that prepares {shape}",
            if opening.stopped().is_some() { "a block" } else { "a quiet move" }
        ),
        _ => return None,
    };
    let caption = played.caption.clone().without_blame();
    let did = caption.plain_full().and(caption.brief());
    let finding = did.map_or(fault.clone(), |did| format!("{did}, but {fault}"));
    let remedy = match win.road_to_key_threat(1) {
        _ if length.moves() == 1 => "wins at once".to_owned(),
        Some(road) => format!("wins {length}, with {road}"),
        None => format!("wins {length}"),
    };
    Some(Diagnosis {
        is_faint: length.moves() > 1 && !opening.is_forcing() && played.before.rules().win() > 3,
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
    let mut soon = played.sequel.threats_of(opponent).take_while(|&(place, _)| place < SOON);
    // A lone four that comes later is easily blocked.
    let helped = soon.find(|&(place, threat)| {
        threat.marks().any(|mark| mark == reply) && (place == 0 || threat.shape != Shape::Four)
    });
    let after = played.after().with(reply, opponent);
    let is_plain = played.sequel.length().is_some() && helped.is_some()
        || match helped {
            Some((place, threat)) => place == 0 && threat.shape != Shape::Four,
            None => own.shape == Shape::Four,
        };
    let open_line = case.line_to_block().map(|(line, ..)| line);
    let (effect, line) = match helped {
        Some((0, threat)) => (format!("makes {}", played.name(threat.shape)), vec![reply]),
        Some((place, threat)) => (
            format!("helps to make {} at {}", played.name(threat.shape), threat.square),
            played.sequel.squares().get(..=place)?.to_vec(),
        ),
        None if !after.dangers(played.mover()).is_empty() => return None,
        None if own.shape == Shape::Four => {
            (format!("ends that line, and leaves {} no threat", played.mover()), vec![reply])
        }
        None => {
            let line = open_line.as_ref()?;
            let joined = played.joined_by(reply, line);
            let does =
                if joined.is_empty() { "stops it".to_owned() } else { joins_in_words(&joined) };
            (format!("{does}, and {opponent}'s line {line} is still open"), vec![reply])
        }
    };
    let finding = format!("{}, but {opponent}'s block at {reply} {effect}", played.caption.full()?);
    let blocked = played.line_blocked_by(case.better);
    let (goal, remedy) = match open_line.or(blocked) {
        _ if case.better_score == Score::Draw => (Goal::Hold, case.merit()?),
        _ if case.differs_in(Goal::Block) => (Goal::Block, case.merit()?),
        _ if case.differs_in(Goal::Threat) => {
            (Goal::Threat, Goal::Threat.judge(&played.before, case.better)?.ok()?)
        }
        Some(line) if case.differs_in(Goal::blocking(&line)?) => {
            (Goal::blocking(&line)?, line.blocked(opponent))
        }
        _ => (played.sequel.length().map(|_| Goal::Safe)?, case.merit()?),
    };
    Some(Diagnosis {
        marks: own.marks().collect(),
        squares: vec![reply, *line.last()?],
        line,
        is_faint: !is_plain,
        ..Diagnosis::new(Lesson::WastedForcingMove, goal, finding, remedy)
    })
}
