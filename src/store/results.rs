//! Gets each result into its score file, once, with or without the database.
//!
//! A result waits from the end of its game, or from when it is found uncounted in the database. It is
//! then delivered, which can safely be repeated, and at last marked as counted.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::database::{self, Database};
use super::{Change, News, Store, Whereabouts};
use crate::message::{Message, short_path};
use crate::scores::{self, Played, ScoreFileError, Standings};
use crate::session::Session;
use crate::{disk, text};

pub(super) struct Waiting {
    pub session: Session,
    /// The game ended in this window.
    is_own: bool,
}

/// How far [`Store::settle`] got.
pub(super) struct Settled {
    pub database: database::Result<()>,
    /// The score files that did not take their results, and why.
    pub refusals: Vec<(PathBuf, Message)>,
}

/// Whether its score file has counted the game of `session`.
pub(crate) fn is_counted(session: &Session) -> Result<bool, ScoreFileError> {
    Ok(scores::counted(&session.scores)?.contains(&session.game_id))
}

impl Store {
    /// Saves the backlog, delivers the results and marks them, and finishes any renames. It waits
    /// with this `patience` for each lock. The results are delivered even if the database fails.
    pub(super) fn settle(&mut self, patience: Duration) -> Settled {
        let database = &self.database.with_patience(patience);
        let prepared = self.prepare_delivery(database);
        let mut refusals = Vec::new();
        for path in self.owed_tables() {
            refusals.extend(self.deliver(&path, patience).err().map(|refusal| (path, refusal)));
        }
        let database = prepared
            .and_then(|()| self.save_backlog(database))
            .and_then(|()| self.finish_renames(database));
        Settled { database, refusals }
    }

    fn prepare_delivery(&mut self, database: &Database) -> database::Result<()> {
        let saved = self.save_backlog(database);
        // Even a database that cannot be written says who the players are now.
        let followed = self.follow_renames(database);
        saved.and(followed)?;
        self.gather(database)?;
        self.owed_tables().iter().try_for_each(|path| self.note_restart(path, database))
    }

    /// Learns of the results that other windows and earlier runs have left uncounted.
    pub(crate) fn gather(&mut self, database: &Database) -> database::Result<()> {
        let uncounted = database.uncounted()?;
        self.waiting.retain(|waiting| waiting.is_own);
        let others = uncounted.into_iter().filter(|past| !self.is_waiting(past.id));
        let others =
            others.map(|past| past.into_session(0, Default::default(), Default::default()));
        let others = Vec::from_iter(others.map(|session| Waiting { session, is_own: false }));
        self.waiting.splice(..0, others);
        Ok(())
    }

    /// What the score file at `path` lacks, oldest first.
    pub(crate) fn owed(&self, path: &Path) -> Result<Vec<Played>, ScoreFileError> {
        let mut results = self.results_for(path);
        if !results.is_empty() {
            // A kill may have come between the delivery and the mark.
            let counted = scores::counted(path)?;
            results.retain(|played| played.id.is_none_or(|id| !counted.contains(&id)));
        }
        Ok(results)
    }

    fn deliver(&mut self, path: &Path, patience: Duration) -> Result<(), Message> {
        if self.whereabouts(path) == Whereabouts::Gone {
            return Err(Message::failed("cannot save the score file: it is gone").about(path));
        }
        let results = self.results_for(path);
        let added = self.notices.collect(|notes| scores::add(path, &results, patience, notes))?;
        let is_earlier =
            |waiting: &&Waiting| !waiting.is_own && added.contains(&waiting.session.game_id);
        if let count @ 1.. = self.waiting.iter().filter(is_earlier).count() {
            self.notices.note(Message::done(format!(
                "added {} to {}",
                text::count(count, "waiting game"),
                short_path(path)
            )));
        }
        let ids = Vec::from_iter(results.iter().filter_map(|played| played.id));
        self.waiting.retain(|waiting| !ids.contains(&waiting.session.game_id));
        self.backlog.push(Change::Counted(ids));
        self.news.push(News::Changed);
        Ok(())
    }

    /// The scores at `path`, with the results that it lacks counted in.
    pub(crate) fn standings(&self, path: &Path) -> Standings {
        match self.owed(path) {
            Ok(owed) => scores::load_with(path, &owed),
            Err(error) => {
                let mut standings = scores::load_with(path, &[]);
                standings.warnings.push(error.message());
                standings
            }
        }
    }

    /// The score files that are gone, each with the number of results that wait for it.
    pub(crate) fn stranded_results(&self) -> Vec<(PathBuf, usize)> {
        let gone = self
            .owed_tables()
            .into_iter()
            .filter(|path| self.whereabouts(path) == Whereabouts::Gone);
        gone.map(|path| (path.clone(), self.results_for(&path).len())).collect()
    }

    /// Says what each score file that refused still lacks. Returns whether none of that is from this run.
    pub(super) fn tell_refusals(&self, refusals: Vec<(PathBuf, Message)>) -> bool {
        for (path, refusal) in refusals {
            // The next start asks about the results for a score file that is gone.
            if self.whereabouts(&path) == Whereabouts::Gone && !self.has_own_result(&path) {
                continue;
            }
            let results = self.results_for(&path);
            let mut lack = scores::describe_unsaved(&path, &results);
            if results.iter().all(|played| played.id.is_some_and(|id| !self.is_unsaved(id))) {
                lack = lack.and(format!(
                    "{} will wait for the next start",
                    text::count(results.len(), "game")
                ));
            }
            self.notices.say(refusal);
            self.notices.say(lack);
        }
        !self.waiting.iter().any(|waiting| waiting.is_own)
    }

    /// Takes the result of a game that has just ended, if it counts.
    pub(super) fn add_result(&mut self, session: &Session) {
        if session.played().is_some() {
            self.withdraw_result(session.game_id);
            self.waiting.push(Waiting { session: session.clone(), is_own: true });
            self.undoable.clear();
        }
    }

    pub(super) fn withdraw_result(&mut self, id: u64) {
        self.waiting.retain(|waiting| waiting.session.game_id != id);
    }

    pub(super) fn is_waiting(&self, id: u64) -> bool {
        self.waiting.iter().any(|waiting| waiting.session.game_id == id)
    }

    pub(super) fn has_own_result(&self, path: &Path) -> bool {
        self.waiting.iter().any(|waiting| waiting.is_own && waiting.session.scores == path)
    }

    fn owed_tables(&self) -> BTreeSet<PathBuf> {
        self.waiting.iter().map(|waiting| waiting.session.scores.clone()).collect()
    }

    fn results_for(&self, path: &Path) -> Vec<Played> {
        let theirs =
            self.waiting.iter().filter(|waiting| disk::is_same_file(&waiting.session.scores, path));
        theirs.filter_map(|waiting| waiting.session.played()).collect()
    }
}
