//! Reviews a game round by round, and then has the store keep what its people can take away from it.

use super::job::{Answer, Job};
use crate::computer::Level;
use crate::computer::coach::Review;
use crate::computer::coach::puzzle::Takeaway;
use crate::game::{Game, Mark};
use crate::session::{self, PastGame};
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

    pub(super) fn job(&self) -> Option<Job> {
        if !self.review.is_done() {
            return Some(Job::Review(self.review.clone()));
        }
        let people =
            Mark::ALL.into_iter().filter(|&mark| !session::is_computer(self.computer, mark));
        self.is_needed().then(|| Job::Takeaways(self.review.clone(), people.collect()))
    }

    /// Takes the answer to its job. Returns the takeaways if that was the last.
    pub(super) fn hear(&mut self, answer: Answer, store: &mut Store) -> Option<Vec<Takeaway>> {
        match answer {
            Answer::Review(review) => self.review = review,
            Answer::Takeaways(takeaways) => {
                store.keep(Change::Review(self.unkept.take()?, takeaways.clone()));
                return Some(takeaways);
            }
            _ => {}
        }
        None
    }
}
