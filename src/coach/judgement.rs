//! What is known of one move of a game, and whether that makes it a mistake.

use super::Stop;
use super::length::{FIRST_MOVES, WORTH_SHORTENING, is_within_sight};
use super::lesson::Suspect;
use super::lookahead::{self, HOLDS, holds};
use super::shape::Shape;
use crate::computer::{Effort, Engine, SCALE, Score, SearchInfo};
use crate::game::{Game, Square};

/// A move that gives up this share of a point is a slip.
const SLIP: f64 = 0.2;
/// For the move with which a player's last chance went, this much is enough.
const LAST_STRAW: f64 = 0.05;
/// A first look is rough, so a move is looked at hard even if it seems to cost this much less than a slip.
const MARGIN: f64 = 0.03;
/// To miss a forced win of so many plies is a blunder, or else a slip, however good the position stays.
const PLAIN_WIN_PLIES: u16 = 5;
const SHORT_WIN_PLIES: u16 = 9;
/// In a lost game, a move is worth a lesson if it puts off the end by so many plies.
const DELAY: u16 = 4;
/// One guess is clearly above another by this much, which is an eighth of a point in an even game.
const CLEAR_GAIN: i32 = SCALE as i32 / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    /// It is the only defence, or begins a win.
    Good,
    /// It gives up much, by the search's estimate.
    Slip,
    /// It is proved to lose, or throws away a win.
    Blunder,
}

impl Sign {
    pub(crate) fn as_str(self) -> &'static str {
        match self {
            Self::Good => "!",
            Self::Slip => "?",
            Self::Blunder => "??",
        }
    }
}

/// What makes a move doubtful. If any of it changes, the move must be examined again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Doubt {
    sign: Option<Sign>,
    played: Score,
    best: Score,
}

/// A hard look at a doubtful move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct HardLook {
    pub alternative: Option<SearchInfo>,
    /// The move itself, unless its score was proved already.
    pub played: Option<SearchInfo>,
}

/// Scores are for the mover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Judgement {
    pub ply: usize,
    pub square: Square,
    /// What is known of the position before it.
    pub look: SearchInfo,
    pub hard_look: Option<HardLook>,
    /// What the move is worth, by all that is known of the later ones.
    pub played: Score,
    /// The mover never had a position that holds again.
    pub is_last_chance: bool,
}

impl Judgement {
    /// What the position was worth.
    pub(super) fn best(&self) -> Score {
        match (&self.hard_look, self.played) {
            (_, Score::Win(_)) => self.played.max(self.look.score),
            _ if self.look.score.is_proved() => self.look.score,
            (Some(HardLook { alternative: Some(other), .. }), _) => other.score.max(self.played),
            (Some(_), _) => self.played,
            // The rest of the game shows what this move was worth, but not what the other moves were.
            (None, Score::Guess(_)) if self.look.best == self.square => self.played,
            (None, _) => self.look.score.max(self.played),
        }
    }

    /// What the move is worth, given all that is known of the `reply` to it.
    pub(super) fn score_given(&self, reply: &Self) -> Score {
        let score = reply.best().before_the_move();
        // In a lost position every move loses, whatever a search of the next one has missed.
        if matches!((self.look.score, score), (Score::Loss(_), Score::Guess(_))) {
            return self.look.score;
        }
        match self.hard_look.as_ref().and_then(|hard_look| hard_look.played.as_ref()) {
            Some(hard) if hard.score.is_proved() && !score.is_proved() => hard.score,
            // A hard look is trusted over a first look, but not over what the real reply has shown.
            Some(hard) if !score.is_proved() && reply.hard_look.is_none() => {
                hard.score.min(reply.played.before_the_move())
            }
            _ => score,
        }
    }

    pub(super) fn needs_hard_look(&self) -> bool {
        let best = self.look.score;
        match (best, self.played) {
            _ if self.hard_look.is_some() => false,
            (Score::Loss(_), _) | (_, Score::Win(_)) => false,
            (Score::Guess(_), Score::Loss(_)) => true,
            (_, Score::Loss(_) | Score::Draw) => false,
            (Score::Win(..=SHORT_WIN_PLIES), _) => true,
            _ if self.is_last_chance => true,
            _ => best.expectation() >= HOLDS - MARGIN && self.drop_from(best) >= SLIP - MARGIN,
        }
    }

    /// Searches again whichever of the move and the position `before` it is not proved.
    pub(super) fn look_hard(&self, engine: &mut Engine, before: &Game, stop: Stop) -> HardLook {
        let mut hard_look = HardLook { alternative: None, played: None };
        if !self.played.is_proved() {
            hard_look.played =
                lookahead::verify(engine, before, self.square, Effort::SecondLook, stop);
        }
        if !self.look.score.is_proved() {
            hard_look.alternative = lookahead::alternative(engine, before, Some(self.square), stop);
        }
        hard_look
    }

    /// The move that should have been played, as far as that is known.
    pub(super) fn better(&self) -> Option<&SearchInfo> {
        if self.look.score.is_proved() {
            return (self.look.best != self.square && !self.needs_hard_look())
                .then_some(&self.look);
        }
        self.hard_look.as_ref()?.alternative.as_ref()
    }

    pub(super) fn sign(&self) -> Option<Sign> {
        let better = self.better()?.score;
        let enough = if self.is_last_chance { LAST_STRAW } else { SLIP };
        match (better, self.played) {
            _ if !holds(better) => None,
            (_, Score::Win(_)) => None,
            (_, Score::Loss(_))
            | (Score::Win(_), Score::Draw)
            | (Score::Win(..=PLAIN_WIN_PLIES), _) => Some(Sign::Blunder),
            (_, Score::Draw) => None,
            (Score::Win(..=SHORT_WIN_PLIES), _) => Some(Sign::Slip),
            _ => (self.drop_from(better) >= enough).then_some(Sign::Slip),
        }
    }

    /// `Some` for a mistake, and for a move in a lost position that another may improve on.
    pub(super) fn doubt(&self) -> Option<Doubt> {
        let (sign, played, best) = (self.sign(), self.played, self.best());
        let may_hasten = match (best, played) {
            (Score::Loss(longest), Score::Loss(plies)) => {
                is_within_sight(played) && plies + DELAY <= longest
            }
            (_, Score::Loss(plies)) if plies <= WORTH_SHORTENING => true,
            _ => self.ply < FIRST_MOVES && !holds(played),
        };
        (sign.is_some() || may_hasten && !self.needs_hard_look()).then_some(Doubt {
            sign,
            played,
            best,
        })
    }

    /// Whether a move with the score `other` is better for a reason that a person could see.
    pub(super) fn is_improved_by(&self, other: Score, played: &Suspect) -> bool {
        let is_shown = played.sequel.length().is_some();
        // A four or an open three must be stopped, even if the end then comes soon by other means.
        let is_urgent =
            played.caption.neglected().is_some_and(|danger| danger.shape >= Shape::OpenFour);
        // The lessons of the first moves need no search to follow, so a smaller gain will do.
        let is_early = self.ply < FIRST_MOVES;
        match (other, self.played) {
            (Score::Loss(longer), Score::Loss(plies)) => {
                (is_shown || is_early)
                    && plies + DELAY <= longer
                    && (is_urgent || !is_within_sight(other))
            }
            (_, Score::Loss(_)) => holds(other) || is_shown || is_early,
            (Score::Guess(other), Score::Guess(own)) if is_early => other >= own + CLEAR_GAIN / 2,
            (Score::Guess(other), Score::Guess(own)) => other >= own + CLEAR_GAIN,
            (other, own) => other.expectation() >= own.expectation() + SLIP,
        }
    }

    /// The share of a point that it gave up.
    fn drop_from(&self, better: Score) -> f64 {
        better.expectation() - self.played.expectation()
    }
}
