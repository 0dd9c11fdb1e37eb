//! The moves that get a `!`: the only defence, and the start of a win that a person can follow.

use super::Stop;
use super::caption::Caption;
use super::judgement::Judgement;
use super::length::is_within_sight;
use super::lookahead::{self, holds};
use super::shape::Shape;
use crate::computer::{Effort, Engine, Score};
use crate::game::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Praise {
    OnlyDefence,
    BeginsWin,
}

impl Praise {
    /// For the move of `judgement`, whose player's move before it had the score `earlier`.
    pub(super) fn of(
        before: &Game,
        judgement: &Judgement,
        earlier: Option<Score>,
        stop: Stop,
    ) -> Option<Self> {
        let (caption, played) = (Caption::of(before, judgement.square), judgement.played);
        let wins = |score: Score| score.is_win() && is_within_sight(score);
        if caption.is_forced() || played == Score::Win(1) || !holds(played) {
            return None;
        }
        if wins(played) {
            let is_new = played >= judgement.best() && !earlier.is_some_and(wins);
            return (is_new && caption.shape() >= Some(Shape::OpenThree))
                .then_some(Self::BeginsWin);
        }
        // Any other move is hardly ever the only one, and is not worth a search.
        if caption.stopped().is_none() && played != Score::Draw {
            return None;
        }
        let others =
            Vec::from_iter(before.empty_squares().filter(|&square| square != judgement.square));
        let other = lookahead::search_among(
            &mut Engine::for_review(),
            before,
            &others,
            Effort::Look,
            stop,
        )?;
        other.score.is_loss().then_some(Self::OnlyDefence)
    }

    pub(super) fn sentence(self) -> &'static str {
        match self {
            Self::OnlyDefence => "Every other move loses.",
            Self::BeginsWin => "That begins a forced win.",
        }
    }
}
