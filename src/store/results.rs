//! Gets each result into its score file, once, with or without the database.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::backlog::MOMENT;
use super::database::{self, DatabaseError};
use super::{News, Store, Whereabouts};
use crate::message::{Message, short_path};
use crate::scores::{self, Played, Standings};
use crate::session::Session;
use crate::{disk, text};

/// Whether the score file at `scores` has counted the game with this id.
pub(crate) fn is_counted(id: u64, scores: &Path) -> bool {
    scores::counted(scores).is_ok_and(|ids| ids.contains(&id))
}

impl Store {
    /// The scores at `path`, with the results that still wait counted in.
    pub(crate) fn standings(&self, path: &Path) -> Standings {
        scores::load_with(path, &self.waiting_for(path))
    }

    /// The results that the score file at `path` lacks, oldest first.
    pub(crate) fn waiting_for(&self, path: &Path) -> Vec<Played> {
        let mut games = self.database.uncounted(path, MOMENT).unwrap_or_default();
        games.extend(self.unsaved_results(path));
        if !games.is_empty() {
            // A kill may have come between the score file's save and the database's.
            let counted = scores::counted(path).unwrap_or_default();
            games.retain(|played| played.id.is_none_or(|id| !counted.contains(&id)));
        }
        games
    }

    pub(super) fn waits_for_own_game(&self, path: &Path) -> bool {
        let is_own = |played: &Played| played.id.is_some_and(|id| self.ended.contains(&id));
        self.waiting_for(path).iter().any(is_own)
    }

    /// Gives every score file what it is owed, and returns those that refused.
    pub(super) fn settle(&mut self) -> Vec<(PathBuf, DatabaseError)> {
        let mut refusals = Vec::new();
        let mut owed = self.database.owed_files().unwrap_or_default();
        owed.retain(|path| self.whereabouts(path) != Whereabouts::Gone);
        for path in owed {
            match self.settle_file(&path) {
                Ok(renamed) if renamed.is_empty() => {}
                Ok(renamed) => self.notices().note(Message::done(renamed.join(" "))),
                Err(error) => refusals.push((path, error)),
            }
        }
        // The results that the database could not take go to the score file all the same.
        let uncounted = |session: &&Session| {
            session.played().is_some() && !is_counted(session.game_id, &session.scores)
        };
        let paths = self.unsaved_games().filter(uncounted).map(|session| session.scores.clone());
        for path in BTreeSet::from_iter(paths) {
            if self.whereabouts(&path) == Whereabouts::Gone {
                continue;
            }
            let (games, patience) = (self.unsaved_results(&path), self.database.patience);
            match self.notices().collect(|notes| scores::add(&path, &games, patience, notes)) {
                Ok(added) => {
                    self.counted.extend(added);
                    self.news.push(News::Changed);
                }
                Err(error) => refusals.push((path, error.into())),
            }
        }
        refusals
    }

    /// Returns what any renames changed.
    pub(super) fn settle_file(&mut self, path: &Path) -> database::Result<Vec<String>> {
        let mut sentences = Vec::new();
        self.note_restart(path)?;
        loop {
            let settled = self.database.settle(path)?;
            let earlier = settled.added.iter().filter(|id| !self.ended.contains(id)).count();
            if earlier > 0 {
                let games = text::count(earlier, "waiting game");
                self.notices()
                    .note(Message::done(format!("added {games} to {}", short_path(path))));
            }
            self.counted.extend(settled.added);
            self.news.push(News::Changed);
            match settled.renamed {
                Some(renamed) => sentences.extend(renamed),
                None => return Ok(sentences),
            }
        }
    }

    /// Tries once more, and says what each score file still lacks. Fails if that includes a game of this run.
    pub(super) fn settle_at_last(&mut self) -> anyhow::Result<()> {
        let mut own = Vec::new();
        for (path, error) in self.settle() {
            let (games, is_own) = (self.waiting_for(&path), self.waits_for_own_game(&path));
            if games.is_empty() {
                continue;
            }
            self.notices().say(self.database.cannot("change", &error));
            let mut lack = scores::describe_unsaved(&path, &games);
            if self.unsaved_results(&path).is_empty() {
                let games = text::count(games.len(), "game");
                lack = lack.and(format!("{games} will wait for the next start"));
            }
            if is_own {
                own.push(lack.to_string());
            } else {
                self.notices().say(lack);
            }
        }
        own.dedup();
        ensure!(own.is_empty(), own.join("; "));
        Ok(())
    }

    fn unsaved_results(&self, path: &Path) -> Vec<Played> {
        let theirs =
            self.unsaved_games().filter(|session| disk::is_same_file(&session.scores, path));
        theirs.filter_map(Session::played).collect()
    }
}
