//! Reviews a game round by round, and then has the store keep what its people can take away from it.

use super::job::{Answer, Job};
use crate::coach::Review;
use crate::coach::puzzle::{Takeaway, takeaways};
use crate::computer::Level;
use crate::game::{Game, Mark};
use crate::session::{COMPUTER, PastGame};
use crate::store::{Change, Store};

pub(super) struct Debrief {
    pub review: Review,
    computer: Option<Level>,
    /// The game's id, for as long as the store lacks its takeaways.
    unkept: Option<u64>,
}

impl Debrief {
    /// A game from elsewhere has no `id`, and nothing is kept of it.
    pub(super) fn new(game: Game, computer: Option<Level>, id: Option<u64>, store: &Store) -> Self {
        let unkept = id.filter(|&id| store.ask(|games| games.is_reviewed(id)) == Some(false));
        Self { review: Review::new(game), computer, unkept }
    }

    pub(super) fn of_unreviewed(past: &PastGame) -> Self {
        Self {
            review: Review::new(past.game.clone()),
            computer: past.computer,
            unkept: Some(past.id),
        }
    }

    /// Whether the store still lacks what this will find.
    pub(super) fn is_needed(&self) -> bool {
        self.unkept.is_some()
    }

    /// The one person who played, if the other was the computer.
    pub(super) fn learner(&self) -> Option<Mark> {
        self.computer.map(|_| COMPUTER.opponent())
    }

    pub(super) fn job(&self) -> Option<Job> {
        (self.is_needed() || !self.review.is_done()).then(|| Job::Review(self.review.clone()))
    }

    /// Takes the answer to its job. Returns the takeaways if that was the last.
    pub(super) fn hear(&mut self, answer: Answer, store: &mut Store) -> Option<Vec<Takeaway>> {
        let Answer::Review(review) = answer else { return None };
        self.review = review;
        let id = self.unkept.take_if(|_| self.review.is_done())?;
        let takeaways = takeaways(&self.review, self.learner());
        store.keep(Change::Review(id, takeaways.clone()));
        Some(takeaways)
    }
}
