//! The review of a game: what is known of each move, and the questions that can be put to it.
//!
//! `rounds` fills it in, and `comment` and `summary` put it into words.

mod comment;
mod knowledge;
mod rounds;
mod summary;
mod threads;

use std::collections::BTreeMap;

use super::judgement::{Doubt, Judgement, Sign};
use super::lookahead::holds;
use super::moment::Moment;
use super::praise::Praise;
use crate::computer::Score;
use crate::game::{Game, Mark, Outcome};
use knowledge::Knowledge;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    game: Game,
    knowledge: Knowledge,
    /// One for each move, once the first round is done.
    judgements: Vec<Judgement>,
    /// The doubtful moves that have been matched against the lessons, by ply.
    examined: BTreeMap<usize, Doubt>,
    /// Those of them that have a lesson.
    moments: BTreeMap<usize, Moment>,
    /// It is filled in last, once the scores are settled.
    praised: BTreeMap<usize, Option<Praise>>,
}

impl Review {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            knowledge: Knowledge::default(),
            judgements: Vec::new(),
            examined: BTreeMap::new(),
            moments: BTreeMap::new(),
            praised: BTreeMap::new(),
        }
    }

    /// The whole review at once.
    pub(crate) fn of(game: Game) -> Self {
        let mut review = Self::new(game);
        while !review.is_done() {
            review.advance(&|| false);
        }
        review
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// A mistake has a sign only if it has a lesson.
    pub(crate) fn sign(&self, ply: usize) -> Option<Sign> {
        self.moments.get(&ply).map(|moment| moment.sign).or(self.praise(ply).map(|_| Sign::Good))
    }

    /// How far X is ahead after the move at `ply`, from -1 to 1.
    pub(crate) fn lead(&self, ply: usize) -> Option<f64> {
        let lead = 2.0 * self.judgements.get(ply)?.played.expectation() - 1.0;
        Some(if self.game.mover(ply) == Mark::X { lead } else { -lead })
    }

    /// Every mistake that has a sign, by ply.
    pub(crate) fn moments(&self) -> &BTreeMap<usize, Moment> {
        &self.moments
    }

    /// The ply of the mistake that decided the game, once that is known and explained.
    pub fn turning_point(&self) -> Option<usize> {
        self.losers_last_mistake().filter(|ply| self.moments.contains_key(ply))
    }

    /// Who has lost on the board, or is as good as lost there.
    fn loser(&self) -> Option<Mark> {
        let (mover, score) = (self.game.turn().opponent(), self.judgements.last()?.played);
        let behind = [(mover, score), (mover.opponent(), score.before_the_move())];
        let (loser, _) = behind.into_iter().find(|&(_, score)| !holds(score))?;
        (self.game.outcome() != Some(Outcome::Win(loser))).then_some(loser)
    }

    /// Whether the last position is proved to be won for one player.
    fn is_decided(&self) -> bool {
        self.judgements.last().is_some_and(|last| last.played.is_win() || last.played.is_loss())
    }

    /// Whether every mistake from `ply` on has been examined.
    fn is_explained_from(&self, ply: usize) -> bool {
        self.unexamined().all(|other| other < ply)
    }

    /// What the move at `ply` is worth to its player.
    fn score(&self, ply: usize) -> Option<Score> {
        Some(self.judgements.get(ply)?.played)
    }

    fn praise(&self, ply: usize) -> Option<Praise> {
        *self.praised.get(&ply)?
    }

    /// The ply of the loser's last move in a position that held.
    fn last_chance(&self) -> Option<usize> {
        self.judgements.iter().position(|judgement| judgement.is_last_chance)
    }

    fn moves_of(&self, mark: Mark) -> impl DoubleEndedIterator<Item = (usize, &Judgement)> {
        self.judgements.iter().enumerate().filter(move |&(ply, _)| self.game.mover(ply) == mark)
    }

    fn losers_last_mistake(&self) -> Option<usize> {
        let (ply, _) =
            self.moves_of(self.loser()?).rfind(|(_, judgement)| judgement.sign().is_some())?;
        Some(ply)
    }

    fn unexamined(&self) -> impl Iterator<Item = usize> {
        let doubtful = self.judgements.iter().filter(|found| found.doubt().is_some());
        doubtful.map(|found| found.ply).filter(|ply| !self.examined.contains_key(ply))
    }
}
