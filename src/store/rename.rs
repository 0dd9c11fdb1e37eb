//! Gives a player another name in a score file, in its games, and in every open window.

use super::backlog::BRIEF_PATIENCE;
use super::database::{self, Database, DatabaseError, Finished};
use super::{Change, News, Rename, Store, Whereabouts};
use crate::message::{Message, short_path};
use crate::{scores, text};

impl Store {
    /// Returns a sentence for each place that had the name, so none if there is no such player.
    pub(super) fn rename(&mut self, rename: &Rename) -> Result<Vec<String>, Message> {
        let Rename { scores: path, old, new, .. } = rename;
        let database = &self.database.clone();
        let cannot = |error| database.cannot(&format!("rename {old} in"), &error);
        let standings = scores::load(path)?;
        let counts = database.game_counts(old, path).map_err(cannot)?;
        if counts.elsewhere > 0 {
            let games = text::count(counts.elsewhere, "game");
            let text = format!("{old} stays in {games} of other score files; --scores names one");
            self.notices.note(Message::note(text));
        }
        if standings.table.get(old).is_none() && !counts.has_games() {
            self.notices.collect(|notes| notes.extend(standings.warnings));
            return Ok(Vec::new());
        }
        if old != new
            && counts.has_games()
            && database.game_counts(new, path).map_err(cannot)?.has_games()
        {
            let backup = short_path(&database.back_up().map_err(cannot)?);
            self.notices
                .note(Message::note(format!("the games as they were are kept in {backup}")));
        }
        let has_database = database.size().map_err(cannot)? > 0;
        match database.begin_rename(rename) {
            Ok(()) => {}
            Err(error) if has_database => return Err(cannot(error)),
            Err(_) => return self.rename_in_scores_alone(rename),
        }
        match self.notices.collect(|notes| database.finish_rename(rename, notes)) {
            // If there are no sentences, another window was quicker to finish it.
            Ok(Finished::Done(done)) if done.is_empty() => {
                Ok(vec![format!("Renamed {old} to {new}.")])
            }
            Ok(Finished::Done(done)) => Ok(done),
            Ok(Finished::NotYet) => {
                database.cancel_rename(rename).map_err(cannot)?;
                Err(Message::failed(format!(
                    "cannot rename {old} while results wait for the score file"
                ))
                .about(path))
            }
            Err(error @ DatabaseError::ScoreFile(_)) if database.cancel_rename(rename).is_ok() => {
                Err(cannot(error))
            }
            Err(error) => Err(cannot(error).and("The next start will finish the rename")),
        }
    }

    /// Learns of the renames that have been made since this window last looked, if it can at once.
    pub(crate) fn catch_up(&mut self) {
        // Otherwise the next save learns of them, or tells why it cannot.
        let _ = self.follow_renames(&self.database.with_patience(BRIEF_PATIENCE));
    }

    pub(super) fn follow_renames(&mut self, database: &Database) -> database::Result<()> {
        for rename in database.new_renames(&mut self.renames_seen)? {
            self.follow(rename);
        }
        Ok(())
    }

    /// Finishes those that a run began and did not end.
    pub(super) fn finish_renames(&mut self, database: &Database) -> database::Result<()> {
        for rename in database.pending_renames()? {
            if self.whereabouts(&rename.scores) != Whereabouts::Gone
                && let Finished::Done(done) =
                    self.notices.collect(|notes| database.finish_rename(&rename, notes))?
            {
                self.notices.collect(|notes| notes.extend(done.iter().map(Message::done)));
                self.follow_renames(database)?;
            }
        }
        Ok(())
    }

    fn follow(&mut self, rename: Rename) {
        for change in &mut self.backlog {
            if let Change::Game(session, _) = change {
                rename.apply(session);
            }
        }
        for waiting in &mut self.waiting {
            rename.apply(&mut waiting.session);
        }
        self.news.extend([News::Renamed(rename), News::Changed]);
    }

    /// Where no database can be made, no game has the name, and the score file is all there is.
    fn rename_in_scores_alone(&mut self, rename: &Rename) -> Result<Vec<String>, Message> {
        let done = self.edit(&rename.edit())?;
        self.follow(rename.clone());
        Ok(Vec::from_iter(done))
    }
}
