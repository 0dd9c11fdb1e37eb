//! Changes wait here until they are saved, so that a frame can be drawn first and a failure loses nothing.

use std::mem;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use jiff::ZonedDateTime;

use super::database::{self, DatabaseError, Saved};
use super::{LeagueChange, News, Store, is_counted};
use crate::computer::coach::puzzle::Takeaway;
use crate::message::Message;
use crate::session::{PuzzleTry, Session};
use crate::text;

/// How long a save during play waits for another window. It is short, so that keys stay quick.
pub(super) const MOMENT: Duration = Duration::from_millis(5);
/// Another window's save is over well within this, so a shorter lock is not worth a notice.
const LONG_LOCK: Duration = Duration::from_secs(1);
/// The last save before quitting waits longer, since there will be no other try.
const LAST_PATIENCE: Duration = Duration::from_secs(2);

const ENDED_ELSEWHERE: &str = "this game has ended in another window, so it is not counted again";
const PLAYED_ELSEWHERE: &str =
    "another window has played on in this game, so your move was not made";

#[derive(Debug)]
pub(crate) enum Change {
    /// A move or the end of a game, and when that was.
    Game(Box<Session>, ZonedDateTime),
    Puzzle(PuzzleTry),
    /// The id of a finished game, and what its review has found.
    Review(u64, Vec<Takeaway>),
    /// The id of an unfinished game.
    Delete(u64),
    League(LeagueChange),
    /// Takes back the last of those.
    Undo,
    /// The results that wait for these score files, which are gone, are to count in this run's.
    Redirect(Vec<PathBuf>),
}

/// When [`Store::save`] should next be called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Due {
    /// Whatever failed is tried again with the next change.
    Nothing,
    AfterFrame,
    /// A game has ended, and its result must be saved before it is shown.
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
            let (id, count) = (session.game_id, self.backlog.len());
            self.backlog.retain(|old| !matches!(old, Change::Game(old, _) if old.game_id == id));
            let is_known = self.backlog.len() < count || self.bases.contains_key(&id);
            // A game that has only the computer's opening move is not worth keeping.
            if !is_known && session.computer.is_some() && !session.has_persons_move() {
                return;
            }
            if session.game().outcome().is_some() {
                self.ended.insert(id);
                if session.played().is_some() {
                    self.undoable.clear();
                }
                self.notices().forget_failures();
                self.due = Due::BeforeFrame;
            }
        }
        self.backlog.push(change);
    }

    /// Makes the changes that wait, and gives the score files their results.
    pub(crate) fn save(&mut self) {
        let was_due = mem::replace(&mut self.due, Due::Nothing);
        let patience = if was_due == Due::BeforeFrame { self.usual_patience } else { MOMENT };
        let (saved, refusals) =
            self.waiting(patience, |store| (store.save_backlog(), store.settle()));
        if was_due == Due::BeforeFrame {
            self.news.push(News::Changed);
        }

        let own_refusals = refusals.into_iter().filter(|(path, _)| self.waits_for_own_game(path));
        let errors = saved.err().into_iter().chain(own_refusals.map(|(_, error)| error));
        for error in Vec::from_iter(errors) {
            if matches!(error, DatabaseError::Locked) {
                let since = if let Due::Shortly(since) = was_due { since } else { Instant::now() };
                self.due = Due::Shortly(since);
                if since.elapsed() < LONG_LOCK {
                    continue;
                }
            }
            let failure = self.database.cannot("keep games and puzzles in", &error);
            self.notices().failure(failure.and("It will be tried again"));
        }
    }

    /// Saves once more, and leaves notices of what is lost. Fails if that includes a win of this run.
    pub(crate) fn close(&mut self) -> anyhow::Result<()> {
        self.database.patience = LAST_PATIENCE;
        if let Err(error) = self.save_backlog() {
            let games = self.unsaved_games().count();
            let puzzles = self.backlog.iter().filter(|change| matches!(change, Change::Puzzle(_)));
            let lost = [(games, "game"), (puzzles.count(), "puzzle result")];
            let lost = lost.into_iter().filter(|&(count, _)| count > 0);
            let lost = Vec::from_iter(lost.map(|(count, kind)| text::count(count, kind)));
            let lost = if lost.is_empty() { "the changes".to_owned() } else { lost.join(" and ") };
            self.notices().say(self.database.cannot(&format!("keep {lost} in"), &error));
        }
        self.settle_at_last()
    }

    pub(super) fn unsaved_games(&self) -> impl Iterator<Item = &Session> {
        self.backlog.iter().filter_map(|change| match change {
            Change::Game(session, _) => Some(&**session),
            _ => None,
        })
    }

    /// Returns the first failure. The changes that failed stay.
    fn save_backlog(&mut self) -> database::Result<()> {
        self.catch_up();
        let mut result = Ok(());
        for change in mem::take(&mut self.backlog) {
            // After one failure the others would only wait as long, and fail too.
            if result.is_err() && !matches!(change, Change::League(_) | Change::Undo) {
                self.backlog.push(change);
            } else if let Err(error) = self.make(&change) {
                self.backlog.push(change);
                result = Err(error);
            }
        }
        result
    }

    fn make(&mut self, change: &Change) -> database::Result<()> {
        match change {
            Change::Game(session, time) => self.save_game(session, time)?,
            Change::Puzzle(tried) => self.database.add_try(tried)?,
            // If this fails nothing is lost, since the game can be reviewed again.
            Change::Review(id, takeaways) => _ = self.database.add_review(*id, takeaways),
            &Change::Delete(id) => {
                self.database.delete_game(id)?;
                self.news.push(News::Changed);
            }
            Change::League(change) => self.try_once(|store| store.change_league_undoably(change)),
            Change::Undo => self.try_once(Self::undo),
            Change::Redirect(paths) => {
                for path in paths {
                    self.database.redirect_results(path, &self.table)?;
                }
            }
        }
        Ok(())
    }

    /// Whoever asked for the `change` is watching, so they are told if it fails, and it is not tried again.
    fn try_once(&mut self, change: impl FnOnce(&mut Self) -> Result<(), Message>) {
        if let Err(failure) = self.waiting(self.usual_patience, change) {
            self.notices().say(failure);
        }
        self.news.push(News::Changed);
    }

    fn save_game(&mut self, session: &Session, time: &ZonedDateTime) -> database::Result<()> {
        let id = session.game_id;
        // An ending that the score file has from this window stands, whatever another has played.
        let has_counted = self.counted.contains(&id);
        let base = self.bases.get(&id).filter(|_| !has_counted);
        if !has_counted && session.played().is_some() && is_counted(id, &session.scores) {
            // The window that counted it may not have been able to save its own ending yet.
            let stored =
                self.database.session(id)?.filter(|stored| stored.game().outcome().is_some());
            self.notices().say(Message::note(ENDED_ELSEWHERE));
            self.news.extend(stored.map(|stored| News::Overtaken(Box::new(stored))));
            return Ok(());
        }
        match self.database.save_game(session, time, base, self.last_rename)? {
            Saved::Done => {
                self.bases.insert(id, session.game().clone());
            }
            // An earlier try worked, although it reported an error.
            Saved::Overtaken(stored) if has_counted && stored.game() == session.game() => {}
            Saved::Overtaken(stored) => {
                let has_ended = stored.game().outcome().is_some();
                self.notices().say(Message::note(if has_ended {
                    ENDED_ELSEWHERE
                } else {
                    PLAYED_ELSEWHERE
                }));
                self.bases.insert(id, stored.game().clone());
                self.news.push(News::Overtaken(stored));
            }
        }
        Ok(())
    }
}
