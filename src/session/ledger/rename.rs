//! Gives a player another name in everything that belongs to one score file.

use std::path::Path;

use anyhow::Context;

use super::{Ledger, Notice, UserFiles};
use crate::scores::{self, Edit, Name};
use crate::text;

/// For one file: what was done, `None` if it does not have the name, or why it still does.
pub(crate) type Step = anyhow::Result<Option<String>>;

impl Ledger {
    /// The scores come first, and if they fail nothing changes. To run it again finishes the rest.
    pub(crate) fn rename(
        &mut self,
        path: &Path,
        old: &Name,
        new: &Name,
    ) -> anyhow::Result<Vec<Step>> {
        self.settle();
        let mut notes = Vec::new();
        let edit = Edit::Rename { old: old.clone(), new: new.clone() };
        let steps = scores::edit(path, &edit, self.patience, &mut notes).map(|done| {
            let mut steps = vec![Ok(done)];
            if let Some(files) = &self.files {
                steps.push(self.rename_in_journal(files, path, (old, new)));
                steps.push(files.saved_game.rename(path, (old, new), self.patience));
                steps.push(self.rename_in_history(files, path, (old, new), &mut notes));
            }
            steps
        });
        notes.into_iter().for_each(|note| self.say(Notice::Note(note)));
        Ok(steps?)
    }

    fn rename_in_journal(
        &self,
        files: &UserFiles,
        path: &Path,
        (old, new): (&Name, &Name),
    ) -> Step {
        if !files.journal.path().exists() {
            return Ok(None);
        }
        let results: Vec<_> = files.journal.update(self.patience, |games| {
            let sessions = games.iter_mut().map(|game| &mut game.session);
            let theirs = sessions.filter(|session| session.has_person(path, old));
            theirs.map(|session| session.rename(old, new)).collect()
        })?;
        let count = results.len();
        let renamed: Result<(), _> = results.into_iter().collect();
        renamed
            .with_context(|| format!("a game of {old} against {new} still waits to be saved"))?;
        let games = text::count(count, "waiting game");
        Ok((count > 0).then(|| format!("Renamed {old} to {new} in {games}.")))
    }

    fn rename_in_history(
        &self,
        files: &UserFiles,
        path: &Path,
        (old, new): (&Name, &Name),
        notes: &mut Vec<String>,
    ) -> Step {
        let renamed = files.history.rename(path, (old, new), self.patience, notes)?;
        if renamed.elsewhere > 0 {
            let games = text::count(renamed.elsewhere, "past game");
            notes.push(format!("{old} stays in {games} of other score files; --scores names one"));
        }
        let games = text::count(renamed.here, "past game");
        Ok((renamed.here > 0).then(|| format!("Renamed {old} to {new} in {games}.")))
    }
}
