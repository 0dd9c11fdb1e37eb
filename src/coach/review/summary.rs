//! What a review comes to: the mistakes that matter most, the lesson of the game, and its summary.

use std::cmp::Reverse;

use super::Review;
use crate::coach::judgement::Sign;
use crate::coach::length::is_within_sight;
use crate::coach::lesson::Lesson;
use crate::coach::moment::Moment;
use crate::game::{Mark, Outcome, Rules, move_number};
use crate::text;

const KEY_MOMENTS_EACH: usize = 3;
/// A player who expects this share of a point is as good as winning.
const WINNING: f64 = 1.0 - crate::coach::lookahead::HOLDS;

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
            .and_then(|ply| theirs().find(|moment| moment.ply() >= ply && moment.is_plain()));
        decisive.or_else(|| theirs().max_by_key(|moment| worth(moment)).filter(|_| self.is_done()))
    }

    /// The plies of the few mistakes that matter most, in order: the `learner`'s, or else each player's.
    pub(crate) fn key_moments(&self, learner: Option<Mark>) -> Vec<usize> {
        let mut plies = Vec::new();
        for mark in
            Mark::ALL.into_iter().filter(|&mark| learner.is_none_or(|learner| learner == mark))
        {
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

    /// Sentences on how the game was decided, on its lesson if it has any, and on each player's signs.
    /// `None` until enough has been judged. `name` says what to call each player.
    pub(crate) fn summary(
        &self,
        learner: Option<Mark>,
        name: impl Fn(Mark) -> String,
    ) -> Option<Vec<String>> {
        if self.turning_point().is_none() && !self.is_done() {
            return None;
        }
        let lesson = self.main_mistake(learner).map(|moment| {
            format!("Lesson from {}: {}.", moment.move_name(), moment.diagnosis.lesson)
        });
        let counts =
            self.is_done().then(|| Mark::ALL.map(|mark| self.counts(mark, &name(mark))).join(" "));
        let verdict = format!("{}{}.", self.result(&name), self.cause(&name));
        let second =
            self.has_second_player_lost().then(|| "Moving second is the harder side.".to_owned());
        Some([Some(verdict), second, lesson, counts].into_iter().flatten().collect())
    }

    fn result(&self, name: impl Fn(Mark) -> String) -> String {
        let game = self.game();
        match (game.outcome(), game.resigned(), self.loser()) {
            (_, Some(mark), None) if self.prospects(mark) >= WINNING => {
                format!("{} resigned too early, in a winning position", name(mark))
            }
            (_, Some(mark), None) => format!("{} resigned too early", name(mark)),
            (Some(Outcome::Win(mark)), ..) => format!("{} won", name(mark)),
            (Some(Outcome::Draw), ..) => "A draw".to_owned(),
            (None, _, Some(loser)) if self.is_decided() => {
                format!("{} can force a win", name(loser.opponent()))
            }
            (None, _, Some(loser)) => format!("{} is ahead", name(loser.opponent())),
            (None, _, None) => "The game is still open".to_owned(),
        }
    }

    /// To follow the result.
    fn cause(&self, name: impl Fn(Mark) -> String) -> String {
        let by =
            |ply: usize| format!("{} by {}", self.bare_name(ply), name(self.game().mover(ply)));
        let Some(loser) = self.loser() else {
            let word = if self.game().resigned().is_some() { "after" } else { "though" };
            return match self.main_mistake(None) {
                Some(moment) => format!(", {word} {} {}", by(moment.ply()), effect(moment)),
                None => ", and no mistake was found".to_owned(),
            };
        };
        let is_decisive = |moment: &&Moment| moment.before.turn() == loser && !moment.was_lost;
        let turned = self
            .moments()
            .values()
            .rfind(is_decisive)
            .filter(|moment| Some(moment.ply()) >= self.last_chance());
        // A player's first move is not to blame unless it has a lesson.
        let Some(ply) =
            turned.map(Moment::ply).or(self.last_chance().filter(|&ply| move_number(ply) > 1))
        else {
            return format!(": {} was behind from the start", name(loser));
        };
        let is_deep =
            self.score(ply).is_some_and(|score| score.is_loss() && !is_within_sight(score));
        match turned {
            Some(moment) if moment.depth().is_some() || !is_deep => {
                format!(": the game turned when {} {}", by(ply), effect(moment))
            }
            _ if is_deep => format!(
                ": {} was lost after {}, but the forced win is too long to show",
                name(loser),
                self.bare_name(ply)
            ),
            _ => format!(": {} was in trouble from move {} on", name(loser), move_number(ply)),
        }
    }

    /// The share of a point that `mark` could expect in the last position.
    fn prospects(&self, mark: Mark) -> f64 {
        let lead =
            self.game().moves().len().checked_sub(1).and_then(|ply| self.lead(ply)).unwrap_or(0.0);
        (1.0 + if mark == Mark::X { lead } else { -lead }) / 2.0
    }

    /// Only where the first player is known to win with best play.
    fn has_second_player_lost(&self) -> bool {
        let (game, rules) = (self.game(), self.game().rules());
        let is_known = rules.win() <= Rules::GOMOKU.win() && rules.size() >= Rules::GOMOKU.size();
        is_known && self.loser() == Some(game.starter().opponent())
    }

    /// Such as `Ann: 1 good move, 2 mistakes.`
    fn counts(&self, mark: Mark, name: &str) -> String {
        let plies = (0..self.game().moves().len()).filter(|&ply| self.game().mover(ply) == mark);
        let (good, bad): (Vec<_>, Vec<_>) =
            plies.filter_map(|ply| self.sign(ply)).partition(|&sign| sign == Sign::Good);
        format!(
            "{name}: {}, {}.",
            text::count(good.len(), "good move"),
            text::count(bad.len(), "mistake")
        )
    }
}

/// Greater for a mistake with more to teach: a plain one, then a costly one, then the clearer lesson.
pub(super) fn worth(moment: &Moment) -> impl Ord {
    (
        moment.is_plain(),
        !moment.was_lost,
        moment.sign,
        Reverse(moment.diagnosis.lesson),
        moment.ply(),
    )
}

fn effect(moment: &Moment) -> &'static str {
    match moment.diagnosis.lesson {
        Lesson::MissedWin => "missed a forced win",
        _ if moment.depth().is_some() => "allowed a forced win",
        _ => "weakened the position",
    }
}
