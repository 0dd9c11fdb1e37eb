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

/// Both moves stop the threat, and only the better one also blocks another line or attacks.
pub(super) fn wrong_end(case: &Case) -> Option<Diagnosis> {
    let (played, better) = (case.played, &case.better_caption);
    let danger = better.stopped().and(played.caption.stopped())?;
    let lesson = |goal, fault: &str, more: String| {
        Diagnosis::new(
            Lesson::WrongEnd,
            goal,
            played.despite(fault),
            format!("stops it too, and {more}"),
        )
    };
    if let Some((line, threat, goal)) = case.line_to_block() {
        let found = lesson(goal, &leaves(case, &line, &threat), line.blocked(played.opponent()));
        return Some(found.about([danger.basis(), line.marks].concat(), threat.square));
    }
    let is_passive = played.caption.shape() < Some(Shape::OpenThree) && holds(case.better_score);
    let attack = better.makes_words().filter(|_| is_passive && case.differs_in(Goal::Threat))?;
    let fault = format!("another block would also have given {} a threat", played.mover());
    Some(Diagnosis { marks: danger.basis(), ..lesson(Goal::Threat, &fault, attack) })
}

/// A quiet move leaves the opponent a line that becomes a threat, and the better move blocks it.
pub(super) fn open_line(case: &Case) -> Option<Diagnosis> {
    let (played, opponent) = (case.played, case.played.opponent());
    // A move that wins is better for its attack, and this lesson would give the wrong reason.
    if case.better_score.is_win()
        || played.caption.is_forcing()
        || played.caption.stopped().is_some()
    {
        return None;
    }
    let (line, threat, goal) = case.line_to_block()?;
    let (mut fault, mut marks) = (leaves(case, &line, &threat), line.marks.clone());
    let after = played.after().with(threat.square, opponent);
    let is_another = |other: &LiveLine| other.marks.iter().any(|&at| !line.is_in_line_with(at));
    let crossed = after.open_lines_through(threat.square, opponent).find(is_another);
    if let Some(crossed) = &crossed {
        fault += &format!(" and build a second line {crossed}");
        marks.extend(crossed.marks.iter().filter(|&&mark| mark != threat.square));
    }
    let (better, blocks) = (&case.better_caption, line.blocked(opponent));
    let attack = better.makes_words().filter(|_| better.is_forcing());
    // A player who has blocked one line must be told why the better move does more.
    let (remedy, is_faint) = match (played.line_blocked_by(played.square), attack) {
        (Some(other), _) if played.blocks(case.better, &other) => {
            ("blocks both lines".to_owned(), false)
        }
        (_, Some(attack)) => (format!("{blocks}, and {attack}"), false),
        (None, None) => (blocks, false),
        _ if crossed.is_some() && case.better == threat.square => {
            (format!("{blocks} where the two lines meet"), played.sequel.length().is_none())
        }
        _ => return None,
    };
    let found = Diagnosis::new(Lesson::OpenLine, goal, played.despite(&fault), remedy);
    Some(Diagnosis { is_faint, ..found.about(marks, threat.square) })
}

/// The move loses to a double threat within sight, and no plainer lesson says why.
pub(super) fn double_threat(case: &Case) -> Option<Diagnosis> {
    let (played, win) = (case.played, &case.played.sequel);
    let is_long = win.length()?.moves() > EASY;
    if case.better_score.is_win() || is_long && !holds(case.better_score) {
        return None;
    }
    let threat = win.key_threat()?;
    let line = win.squares().get(..win.crux())?.to_vec();
    let fault = format!("lets {} play {}", played.opponent(), win.road_to_key_threat(0)?);
    // The same moves are tried after the better one.
    let mut board = played.board.clone().with(case.better, played.mover());
    for step in win.steps().iter().take_while(|step| step.square != threat.square) {
        board = board.with(step.square, step.mark);
    }
    let is_left = board.threat(threat.square, played.opponent()).as_ref() == Some(threat);
    let spoils = format!("spoils the {}", threat.shape.term(played.before.rules().win()));
    let remedy = match played.caption.stopped().and(case.better_caption.stopped()) {
        _ if is_left && !line.contains(&case.better) => {
            case.merit().filter(|_| case.better_score == Score::Draw)?
        }
        Some(_) => format!("stops it too, and {spoils}"),
        None => spoils,
    };
    Some(Diagnosis {
        marks: threat.marks().filter(|&mark| played.board.at(mark).is_some()).collect(),
        squares: vec![threat.square],
        line,
        is_faint: is_long,
        ..Diagnosis::new(Lesson::DoubleThreat, case.safety(), played.despite(&fault), remedy)
    })
}

fn leaves(case: &Case, line: &LiveLine, threat: &Threat) -> String {
    let (opponent, shape) = (case.played.opponent(), case.played.name(threat.shape));
    if line.is_in_line_with(case.played.square) {
        return format!(
            "is too far out to block {opponent}'s line {line}, which can become {shape} at {}",
            threat.square
        );
    }
    format!("leaves {opponent}'s line {line} open, to become {shape} at {}", threat.square)
}
