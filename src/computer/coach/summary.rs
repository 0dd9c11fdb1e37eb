//! What a review comes to: the mistakes that matter most, the lesson of the game, and one sentence.

use std::cmp::Reverse;

use super::lesson::Lesson;
use super::moment::{Fault, Moment};
use super::review::Review;
use crate::game::{Mark, Outcome};

const KEY_MOMENTS_EACH: usize = 3;
/// A learner can follow a forced win of this many moves.
const WITHIN_SIGHT: u16 = 4;

impl Review {
    /// The mistake to learn from: the loser's plainest, or that of the one `learner` who played.
    /// `None` until it is settled.
    pub(crate) fn main_mistake(&self, learner: Option<Mark>) -> Option<&Moment> {
        let player = learner.or(self.loser());
        let theirs = || {
            let all = self.moments().values();
            all.filter(move |moment| player.is_none_or(|mark| mark == moment.before.turn()))
        };
        // The end of a game is judged first, so a plain mistake there need not wait for the rest.
        let turning_point = self.turning_point().filter(|&ply| self.is_explained_from(ply));
        let decisive = turning_point
            .and_then(|ply| theirs().find(|moment| moment.ply() >= ply && is_plain(moment)));
        decisive.or_else(|| theirs().max_by_key(|moment| worth(moment)).filter(|_| self.is_done()))
    }

    /// The plies of the few mistakes of each player that matter most, in order.
    pub(crate) fn key_moments(&self) -> Vec<usize> {
        let mut plies = Vec::new();
        for mark in Mark::ALL {
            let main = self.main_mistake(Some(mark)).map(Moment::ply);
            let mut theirs = Vec::from_iter(
                self.moments().values().filter(|moment| moment.before.turn() == mark),
            );
            theirs.sort_by_key(|moment| {
                let ply = Some(moment.ply());
                Reverse((ply == main, ply == self.turning_point(), worth(moment)))
            });
            plies.extend(theirs.into_iter().take(KEY_MOMENTS_EACH).map(Moment::ply));
        }
        plies.sort_unstable();
        plies
    }

    /// A sentence on how the game was decided, and one on its lesson if it has any. `None` until
    /// enough has been judged. `name` says what to call each player.
    pub(crate) fn summary(
        &self,
        learner: Option<Mark>,
        name: impl Fn(Mark) -> String,
    ) -> Option<Vec<String>> {
        let (game, main) = (self.game(), self.main_mistake(learner));
        let turning_point = self.turning_point().and_then(|ply| self.moments().get(&ply));
        if turning_point.is_none() && !self.is_done() {
            return None;
        }
        let result = match (game.outcome(), game.resigned(), self.loser()) {
            (_, Some(mark), None) => format!("{} resigned too early", name(mark)),
            (Some(Outcome::Win(mark)), ..) => format!("{} won", name(mark)),
            (Some(Outcome::Draw), ..) => "A draw".to_owned(),
            (None, _, Some(loser)) if self.is_decided() => {
                format!("{} can force a win", name(loser.opponent()))
            }
            (None, _, Some(loser)) => format!("{} is ahead", name(loser.opponent())),
            (None, _, None) => "The game is still open".to_owned(),
        };
        let told = turning_point.or(self.main_mistake(None).filter(|_| self.loser().is_none()));
        let cause = match (told, self.loser()) {
            (Some(moment), Some(_)) => format!(": the game turned when {}", mistake(moment, &name)),
            (Some(moment), None) if game.resigned().is_some() => {
                format!(", after {}", mistake(moment, &name))
            }
            (Some(moment), None) => format!(", though {}", mistake(moment, &name)),
            (None, Some(loser)) if !self.had_a_chance(loser) => {
                format!(": with best play {} was lost from the start", name(loser))
            }
            (None, Some(loser)) => format!(": {} drifted into trouble", name(loser)),
            (None, None) => ", and no mistake was found".to_owned(),
        };
        let lesson = main.map(|moment| {
            let is_told = told.is_some_and(|told| told.ply() == moment.ply());
            let source = if is_told {
                "of the game".to_owned()
            } else {
                format!("from {}", moment.move_name())
            };
            format!("Lesson {source}: {}.", moment.diagnosis.lesson)
        });
        Some([format!("{result}{cause}.")].into_iter().chain(lesson).collect())
    }
}

/// Whether a learner could have seen what is wrong with it.
fn is_plain(moment: &Moment) -> bool {
    let is_short = moment.depth().is_some_and(|moves| moves <= WITHIN_SIGHT);
    match moment.diagnosis.lesson {
        Lesson::IgnoredThreat => true,
        Lesson::DoubleThreat => false,
        _ => is_short,
    }
}

/// Greater for a mistake with more to teach: a plain one, then a costly one, then the clearer lesson.
fn worth(moment: &Moment) -> impl Ord {
    let lesson = moment.diagnosis.lesson;
    let has_a_reason = lesson != Lesson::DoubleThreat;
    (is_plain(moment), has_a_reason, !moment.was_lost(), moment.sign, Reverse(lesson), moment.ply())
}

fn mistake(moment: &Moment, name: impl Fn(Mark) -> String) -> String {
    let effect = match moment.fault {
        Fault::Loses => "allowed a forced win",
        Fault::MissesWin => "missed a forced win",
        Fault::GivesGround => "weakened the position",
    };
    format!("{} by {} {effect}", moment.move_name(), name(moment.before.turn()))
}
