//! Changes wait here until they are saved, so that a frame can be drawn first and a failure loses nothing.

use std::mem;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use jiff::ZonedDateTime;

use super::database::{self, Database, DatabaseError, Saved};
use super::{LeagueChange, News, Store, is_counted};
use crate::coach::puzzle::Takeaway;
use crate::game::Square;
use crate::message::{Message, short_path};
use crate::session::{PuzzleTry, Session, Study};
use crate::text;

/// How long a save during play waits for another window. It is short, so that keys stay quick.
pub(super) const BRIEF_PATIENCE: Duration = Duration::from_millis(5);
/// Another window's save is over well within this, so a shorter lock is not worth a notice.
const LONG_LOCK: Duration = Duration::from_secs(1);

const ENDED_ELSEWHERE: &str = "this game has ended in another window, so it is not counted again";
const PLAYED_ELSEWHERE: &str =
    "another window has played on in this game, so your move was not made";

/// It is tried until it works.
#[derive(Debug)]
pub(crate) enum Change {
    /// A move or the end of a game, and when that was.
    Game(Box<Session>, ZonedDateTime),
    /// The score file has the games with these ids.
    Counted(Vec<u64>),
    /// The id of an unfinished game.
    Delete(u64),
    Puzzle(PuzzleTry),
    /// The id of a finished game, and what its review has found.
    Review(u64, Vec<Takeaway>),
    /// A new move, or the removal of the variation that starts with these moves.
    Study {
        study: Study,
        removed: Option<Vec<Square>>,
    },
    DeleteStudy(u64),
}

/// Whoever gives one is watching, so it is tried once, and they are told how it went.
#[derive(Debug)]
pub(crate) enum Order {
    League(LeagueChange),
    /// Takes back the last change to the league.
    Undo,
    /// The results that wait for these score files, which are gone, are to count in this run's.
    Redirect(Vec<PathBuf>),
    /// Sets a damaged database aside.
    Repair,
}

/// When [`Store::save`] should next be called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Due {
    /// Whatever failed is tried again with the next change.
    Nothing,
    AfterFrame,
    /// A game has ended or an order was given, and the next frame must show what came of it.
    BeforeFrame,
    /// Another program has had the database locked since then.
    Shortly(Instant),
}

impl Store {
    pub(crate) fn due(&self) -> Due {
        self.due
    }

    /// Notes a change, to be made by the next save.
    pub(crate) fn keep(&mut self, change: Change) {
        if self.due == Due::Nothing {
            self.due = Due::AfterFrame;
        }
        if let Change::Game(session, _) = &change {
            let id = session.game_id;
            let is_known = self.is_unsaved(id) || self.bases.contains_key(&id);
            self.backlog.retain(|old| !matches!(old, Change::Game(old, _) if old.game_id == id));
            // A game that has only the computer's opening move is not worth keeping.
            if !is_known && session.computer.is_some() && !session.has_persons_move() {
                return;
            }
            if session.game().outcome().is_some() {
                self.add_result(session);
                self.notices.forget_failures();
                self.due = Due::BeforeFrame;
            }
        }
        self.backlog.push(change);
    }

    pub(crate) fn order(&mut self, order: Order) {
        self.orders.push(order);
        self.due = Due::BeforeFrame;
    }

    /// Makes the changes that wait, gives the score files their results, and carries out the orders.
    pub(crate) fn save(&mut self) {
        let was_due = mem::replace(&mut self.due, Due::Nothing);
        let patience =
            if was_due == Due::BeforeFrame { self.database.patience() } else { BRIEF_PATIENCE };
        let mut settled = self.settle(patience);
        if !self.orders.is_empty() {
            for order in mem::take(&mut self.orders) {
                if let Err(failure) = self.carry_out(order) {
                    self.notices.say(failure);
                }
            }
            settled = self.settle(patience);
        }
        if was_due == Due::BeforeFrame {
            self.news.push(News::Changed);
        }

        for (_, refusal) in
            settled.refusals.into_iter().filter(|(path, _)| self.has_own_result(path))
        {
            self.notices.failure(refusal.and("It will be tried again"));
        }
        let Err(error) = settled.database else { return };
        if matches!(error, DatabaseError::Locked) {
            let since = if let Due::Shortly(since) = was_due { since } else { Instant::now() };
            self.due = Due::Shortly(since);
            if since.elapsed() < LONG_LOCK {
                return;
            }
        }
        let failure = self.database.cannot("save to", &error);
        self.notices.failure(failure.and("It will be tried again"));
    }

    /// Saves once more, and leaves notices of what is lost. Returns whether all of this run is safe.
    pub(crate) fn close(&mut self, patience: Duration) -> bool {
        let settled = self.settle(patience);
        let lost = self.describe_backlog();
        if let (Err(error), Some(lost)) = (&settled.database, &lost) {
            self.notices.say(self.database.cannot(&format!("keep {lost} in"), error));
        }
        self.tell_refusals(settled.refusals) && lost.is_none()
    }

    /// Has `session` saved again if the database has lost it, as when that file was deleted.
    pub(crate) fn make_sure_of(&mut self, session: &Session) {
        let id = session.game_id;
        if session.has_begun()
            && !self.is_unsaved(id)
            && self.ask(|database| database.session(id)) == Some(None)
        {
            self.backlog.push(Change::Game(Box::new(session.clone()), self.now()));
        }
    }

    /// Whether the last move of the game with this id has yet to be saved.
    pub(crate) fn is_unsaved(&self, id: u64) -> bool {
        self.unsaved_games().any(|session| session.game_id == id)
    }

    pub(super) fn unsaved_games(&self) -> impl Iterator<Item = &Session> {
        self.backlog.iter().filter_map(|change| match change {
            Change::Game(session, _) => Some(&**session),
            _ => None,
        })
    }

    /// Such as "2 games and 1 puzzle result". A mark or a review is no loss, since it can be made again.
    fn describe_backlog(&self) -> Option<String> {
        let kind = |change: &Change| match change {
            Change::Game(..) => Some("game"),
            Change::Puzzle(_) => Some("puzzle result"),
            Change::Study { .. } => Some("study move"),
            Change::Delete(_) | Change::DeleteStudy(_) => Some("deletion"),
            Change::Counted(_) | Change::Review(..) => None,
        };
        let mut kinds = Vec::from_iter(self.backlog.iter().filter_map(kind));
        kinds.sort_unstable();
        let counts = Vec::from_iter(
            kinds
                .chunk_by(PartialEq::eq)
                .filter_map(|same| Some(text::count(same.len(), same.first()?))),
        );
        (!counts.is_empty()).then(|| counts.join(" and "))
    }

    /// Returns the first failure. The changes that failed stay.
    pub(super) fn save_backlog(&mut self, database: &Database) -> database::Result<()> {
        let mut result = Ok(());
        for change in mem::take(&mut self.backlog) {
            // After one has met a lock, the others would only wait as long, and fail too.
            if matches!(result, Err(DatabaseError::Locked)) {
                self.backlog.push(change);
            } else if let Err(error) = self.make(&change, database) {
                self.backlog.push(change);
                result = result.and(Err(error));
            }
        }
        result
    }

    fn make(&mut self, change: &Change, database: &Database) -> database::Result<()> {
        if matches!(change, Change::Delete(_) | Change::DeleteStudy(_) | Change::Review(..)) {
            self.news.push(News::Changed);
        }
        match change {
            Change::Game(session, time) => self.save_game(session, time, database),
            Change::Counted(ids) => database.mark_counted(ids),
            Change::Delete(id) => database.delete_game(*id),
            Change::Puzzle(tried) => database.add_try(tried),
            Change::Review(id, takeaways) => database.add_review(*id, takeaways),
            Change::Study { study, removed } => {
                database.save_study(study, removed.as_deref(), &self.now())
            }
            Change::DeleteStudy(id) => database.delete_study(*id),
        }
    }

    fn carry_out(&mut self, order: Order) -> Result<(), Message> {
        match order {
            Order::League(change) => self.change_league_undoably(&change),
            Order::Undo => self.undo(),
            Order::Redirect(paths) => {
                let redirected = paths
                    .iter()
                    .try_for_each(|path| self.database.redirect_results(path, &self.table));
                redirected.map_err(|error| self.database.cannot("change", &error))
            }
            Order::Repair => {
                self.repair().map_err(|error| self.database.cannot("set aside", &error))
            }
        }
    }

    fn repair(&self) -> database::Result<()> {
        let words = match self.database.check_integrity() {
            Ok(()) => "the database can be read again, so it stays as it is".to_owned(),
            Err(error) if !error.is_damage() => return Err(error),
            Err(_) => {
                let (backup, games) = self.database.set_aside()?;
                format!(
                    "started a new database with the {} that could be read. The damaged one is {}",
                    text::count(games as usize, "game"),
                    short_path(&backup)
                )
            }
        };
        self.notices.say(Message::done(words));
        Ok(())
    }

    /// Of two windows' endings to one game, the one that reached the score file stands.
    fn save_game(
        &mut self,
        session: &Session,
        time: &ZonedDateTime,
        database: &Database,
    ) -> database::Result<()> {
        let id = session.game_id;
        if self.is_waiting(id) && is_counted(session)? {
            // The window that delivered its ending may not have been able to save it yet.
            let stored = database.session(id)?.filter(|stored| stored.game().outcome().is_some());
            self.give_way(id, ENDED_ELSEWHERE, stored);
            return Ok(());
        }
        let is_delivered = session.played().is_some() && !self.is_waiting(id);
        let base = self.bases.get(&id).filter(|_| !is_delivered);
        match database.save_game(session, time, base, self.renames_seen)? {
            Saved::Done => _ = self.bases.insert(id, session.game().clone()),
            // An earlier try worked, although it reported an error.
            Saved::Overtaken(stored) if is_delivered && stored.game() == session.game() => {}
            Saved::Overtaken(stored) if stored.game().outcome().is_some() => {
                self.give_way(id, ENDED_ELSEWHERE, Some(*stored))
            }
            Saved::Overtaken(stored) => self.give_way(id, PLAYED_ELSEWHERE, Some(*stored)),
        }
        Ok(())
    }

    /// Drops this window's move in the game with this id, for the game as another has `stored` it.
    fn give_way(&mut self, id: u64, why: &str, stored: Option<Session>) {
        self.notices.say(Message::note(why));
        self.withdraw_result(id);
        if let Some(stored) = stored {
            self.bases.insert(id, stored.game().clone());
            self.news.push(News::Overtaken(Box::new(stored)));
        }
    }
}
