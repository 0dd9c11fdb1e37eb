//! The lessons about what the opponent was building.

use super::case::Case;
use super::diagnosis::Diagnosis;
use super::kind::Lesson;
use crate::coach::length::EASY;
use crate::coach::lookahead::holds;
use crate::coach::puzzle::Goal;
use crate::coach::shape::Shape;
use crate::coach::threat::{LiveLine, Threat};
use crate::computer::Score;

/// The opponent was about to win or to make a double threat, and the move neither stops that nor forces.
pub(super) fn ignored_threat(case: &Case) -> Option<Diagnosis> {
    let (played, better) = (&case.played.caption, &case.better_caption);
    let danger = played.neglected()?;
    // Two threes are too slow against a four-three, so a move that threatens one has answered them.
    if danger.shape <= Shape::TwoThrees {
        let own = case.played.after().dangers(case.played.mover());
        if own.iter().any(|threat| threat.shape >= Shape::FourThree) {
            return None;
        }
    }
    let stops = if played.is_half_a_defence() { "stops both" } else { "stops it" };
    let stops =
        better.makes_words().map_or(stops.to_owned(), |makes| format!("{stops}, and {makes}"));
    let (goal, remedy) = match better.stopped() {
        // Where a draw is proved, a block that loses is known to, and must not pass.
        Some(_) if case.better_score == Score::Draw => (Goal::Hold, stops),
        Some(_) => (Goal::Block, stops),
        None if better.is_forcing() && case.better_score == Score::Draw => (
            Goal::Hold,
            format!("{}, so that {} must answer", better.merit()?, case.played.opponent()),
        ),
        None => return None,
    };
    Some(
        Diagnosis::new(Lesson::IgnoredThreat, goal, played.plain_full()?, remedy)
            .about(danger.basis(), danger.square),
    )
}

/// A quiet move leaves the opponent a line that becomes a threat, and the better move blocks it.
pub(super) fn open_line(case: &Case) -> Option<Diagnosis> {
    let (played, opponent) = (case.played, case.played.opponent());
    if played.caption.is_forcing() || played.caption.stopped().is_some() {
        return None;
    }
    let (line, threat, goal) = case.line_to_block()?;
    let (mut fault, mut marks) = (leaves(case, &line, &threat), line.marks.clone());
    let after = played.after().with(threat.square, opponent);
    let is_another =
        |other: &LiveLine| other.marks.iter().any(|&at| !line.lines_up(threat.square, at));
    let crossed = after.open_lines_through(threat.square, opponent).find(is_another);
    if let Some(crossed) = &crossed {
        fault += &format!(" and build a second line {crossed}");
        marks.extend(crossed.marks.iter().filter(|&&mark| mark != threat.square));
    }
    let (better, blocked) = (&case.better_caption, played.line_blocked_by(played.square));
    let (mut remedy, mut is_faint) = (line.blocked(opponent), false);
    // A player who has blocked one line must be told why the better move does more.
    if let Some(other) = blocked.as_ref().filter(|other| played.blocks(case.better, other)) {
        remedy += &format!(", and the one {other} too");
    } else if let Some(attack) = better.makes_words().filter(|_| better.is_forcing()) {
        remedy += &format!(", and {attack}");
    } else if blocked.is_some() {
        let crossed = crossed.filter(|_| case.better == threat.square)?;
        remedy += &format!(" and prevents the one {crossed}");
        is_faint = played.sequel.length().is_none();
    }
    let found = Diagnosis::new(Lesson::OpenLine, goal, played.caption.despite(&fault), remedy);
    Some(Diagnosis { is_faint, ..found.about(marks, threat.square) })
}

/// The move loses to a double threat within sight, and no plainer lesson says why.
pub(super) fn double_threat(case: &Case) -> Option<Diagnosis> {
    let (played, win) = (case.played, &case.played.sequel);
    let is_long = win.length()?.moves() > EASY;
    let threat = win.key_threat().filter(|_| !is_long || holds(case.better_score))?;
    let fault = format!("lets {} play {}", played.opponent(), win.road_to_key_threat(0)?);
    // The better move must be in the way of that very threat.
    let road = win.steps().iter().take_while(|step| step.square != threat.square);
    let board = road.fold(played.board.clone(), |board, step| board.with(step.square, step.mark));
    let left = board.with(case.better, played.mover()).threat(threat.square, played.opponent());
    let spoils = format!("spoils the double threat at {}", threat.square);
    let remedy = if left.is_some_and(|left| left.shape.is_double()) {
        (case.better_score == Score::Draw).then(|| "holds the draw".to_owned())?
    } else if played.caption.stopped().and(case.better_caption.stopped()).is_some() {
        format!("stops it too, and {spoils}")
    } else {
        spoils
    };
    let finding = played.caption.despite(&fault);
    Some(Diagnosis {
        marks: threat.marks().filter(|&mark| played.board.at(mark).is_some()).collect(),
        squares: vec![threat.square],
        line: win.squares().get(..win.crux())?.to_vec(),
        is_faint: is_long,
        ..Diagnosis::new(Lesson::DoubleThreat, case.safety()?, finding, remedy)
    })
}

fn leaves(case: &Case, line: &LiveLine, threat: &Threat) -> String {
    let (opponent, shape) = (case.played.opponent(), case.played.name(threat.shape));
    if line.lines_up(threat.square, case.played.square) {
        return format!(
            "is too far out to block {opponent}'s line {line}, which can become {shape} at {}",
            threat.square
        );
    }
    format!("leaves {opponent}'s line {line} open, to become {shape} at {}", threat.square)
}
