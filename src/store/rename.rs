//! Gives a player another name in a score file, in its games, and in every open window.

use super::backlog::MOMENT;
use super::database::DatabaseError;
use super::{Change, News, Rename, Store};
use crate::message::Message;
use crate::{scores, text};

impl Store {
    /// Returns a sentence for each place that had the name, so none if there is no such player.
    pub(super) fn rename(&mut self, rename: &Rename) -> Result<Vec<String>, Message> {
        let Rename { scores: path, old, new, .. } = rename;
        let standings = scores::load(path)?;
        let counts = self.database.game_counts(old, path).unwrap_or_default();
        if counts.elsewhere > 0 {
            let games = text::count(counts.elsewhere, "game");
            let text = format!("{old} stays in {games} of other score files; --scores names one");
            self.notices().note(Message::note(text));
        }
        if standings.table.get(old).is_none() && !counts.has_games() {
            for warning in standings.warnings {
                self.notices().note(warning);
            }
            return Ok(Vec::new());
        }
        let is_merge = old != new
            && counts.has_games()
            && self.database.game_counts(new, path).is_ok_and(|counts| counts.has_games());
        let had_database = self.database.exists();
        // A merge cannot be taken back by another rename.
        let backed_up = if is_merge { self.database.back_up() } else { Ok(()) };
        match backed_up.and_then(|()| self.database.begin_rename(rename)) {
            Ok(()) => self.finish_rename(rename),
            Err(error) if had_database => Err(self
                .database
                .cannot(&format!("rename {old} in"), &error)
                .and("Nothing is renamed")),
            Err(_) => self.rename_in_scores_alone(rename),
        }
    }

    /// Learns of the renames that have been made since this window last looked, if it can at once.
    pub(crate) fn catch_up(&mut self) {
        self.waiting(MOMENT, Self::follow_renames);
    }

    pub(super) fn follow_renames(&mut self) {
        if let Ok((last, renames)) = self.database.renames_after(self.last_rename) {
            self.last_rename = Some(last);
            for rename in renames {
                self.follow(rename);
            }
        }
    }

    fn follow(&mut self, rename: Rename) {
        for change in &mut self.backlog {
            if let Change::Game(session, _) = change {
                rename.apply(session);
            }
        }
        self.news.extend([News::Renamed(rename), News::Changed]);
    }

    fn finish_rename(&mut self, rename: &Rename) -> Result<Vec<String>, Message> {
        let error = match self.settle_file(&rename.scores) {
            Ok(mut done) => {
                self.follow_renames();
                // Another window may have been quicker to finish it.
                if done.is_empty() {
                    done.push(format!("Renamed {} to {}.", rename.old, rename.new));
                }
                return Ok(done);
            }
            Err(error) => error,
        };
        let failure = self.database.cannot(&format!("rename {} in", rename.old), &error);
        let has_changed_nothing = matches!(error, DatabaseError::ScoreFile(_));
        if has_changed_nothing && self.database.cancel_rename(rename).is_ok() {
            return Err(failure);
        }
        Err(failure.and("The next start will finish the rename"))
    }

    /// Where no database can be made, no game has the name, and the score file is all there is.
    fn rename_in_scores_alone(&mut self, rename: &Rename) -> Result<Vec<String>, Message> {
        let edit = |notes: &mut _| {
            scores::edit(&rename.scores, &rename.edit(), self.usual_patience, notes)
        };
        let done = self.notices().collect(edit)?;
        self.follow(rename.clone());
        Ok(Vec::from_iter(done))
    }
}
