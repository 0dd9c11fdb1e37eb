//! What a better move does that the played one does not. Each reason is a fact of the board, or proved.

use super::caption::{Caption, Response};
use super::length::Length;
use super::moment::Moment;
use super::shape::Shape;
use super::threat::Sketch;
use crate::computer::score::Score;
use crate::game::Square;

impl Moment {
    /// The better move, and what it does that the played one does not.
    pub fn advice(&self) -> String {
        let Self { better, better_line, .. } = self;
        let lead = if self.was_lost() {
            format!("Nothing was found to hold, but the best try is {better}")
        } else {
            format!("Better: {better}")
        };
        match (reason(self), better_line.squares()) {
            (Some(reason), _) => format!("{lead}, which {reason}."),
            (None, [_, rest @ ..]) if !rest.is_empty() => {
                let rest = Vec::from_iter(rest.iter().map(Square::to_string));
                format!("{lead}. Play may go on {}.", rest.join(" "))
            }
            (None, _) => format!("{lead}."),
        }
    }
}

/// `None` if nothing both true and different can be said.
pub(super) fn reason(moment: &Moment) -> Option<String> {
    if let Score::Win(_) = moment.better_score {
        return Some(match moment.better_line.length() {
            Some(Length::Exactly(1)) => "wins at once".to_owned(),
            _ => moment
                .better_line
                .win_words(Some(moment.better))
                .unwrap_or("wins by force".to_owned()),
        });
    }
    let [played, better] =
        [moment.played, moment.better].map(|square| Caption::of(&moment.before, square));
    let other_reason = || spoils_the_attack(moment).or_else(|| forces(moment, &played, &better));
    let reason = match (&played.response, &better.response) {
        (Some(Response::Stops(_)), Some(Response::Stops(_))) => {
            other_reason().map(|reason| format!("stops it too, and {reason}"))
        }
        (Some(Response::StopsOne(left)), Some(Response::Stops(_))) => {
            Some(format!("also {}", better.stops_words(left)))
        }
        (_, Some(Response::Stops(danger))) => Some(better.stops_words(danger)),
        _ => other_reason(),
    };
    match (reason, moment.better_score) {
        (Some(reason), Score::Draw) => Some(format!("{reason}, and holds the draw")),
        (None, Score::Draw) => Some("holds the draw".to_owned()),
        (reason, _) => reason,
    }
}

/// The strongest threat of the opponent's line that could not be made with the better move on the board.
fn spoils_the_attack(Moment { before, better, why, .. }: &Moment) -> Option<String> {
    let (mover, win) = (before.turn(), before.rules().win());
    let (opponent, mut sketch) = (mover.opponent(), Sketch::of(before).with(*better, mover));
    let mut spoilt = Vec::new();
    for step in why.steps() {
        let made = step.caption.made();
        let now = sketch.threat(step.square, step.mark).map(|threat| threat.shape);
        // The open four and the five only follow from what came before, and two in a row is nothing.
        let least = if win == 3 { Shape::TwoFours } else { Shape::OpenThree };
        let is_telling = |shape: &Shape| (least..Shape::OpenFour).contains(shape);
        if let Some(shape) = made.filter(is_telling)
            && step.mark == opponent
            && now < made
        {
            spoilt.push((shape.is_double(), std::cmp::Reverse(spoilt.len()), shape, step.square));
        }
        if step.square == *better {
            break;
        }
        sketch = sketch.with(step.square, step.mark);
    }
    let (.., shape, square) = spoilt.into_iter().max()?;
    Some(if square == *better {
        format!("takes the square where {opponent} would make {}", shape.name(win))
    } else {
        format!("keeps {opponent} from making {} at {square}", shape.name(win))
    })
}

fn forces(moment: &Moment, played: &Caption, better: &Caption) -> Option<String> {
    if better.made() >= Some(Shape::OpenThree) && better.made() != played.made() {
        let opponent = moment.before.turn().opponent();
        return Some(format!("{}, so that {opponent} must answer", better.makes_words()?));
    }
    better.prepares_words().filter(|words| played.prepares_words().as_ref() != Some(words))
}
