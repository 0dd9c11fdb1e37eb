//! Gives a player another name in everything that belongs to one score file.

use std::path::Path;

use anyhow::Context;

use super::{Ledger, Notice, UserFiles};
use crate::scores::{self, Edit, Name};
use crate::text;

/// How far a rename has come.
#[derive(Default)]
pub(crate) struct Progress {
    /// A sentence for each file that had the name.
    pub done: Vec<String>,
    /// Why the others may still have it.
    pub failures: Vec<anyhow::Error>,
}

impl Progress {
    fn add(&mut self, result: anyhow::Result<Option<String>>) {
        match result {
            Ok(done) => self.done.extend(done),
            Err(error) => self.failures.push(error),
        }
    }
}

impl Ledger {
    /// The scores come first, and if they fail nothing changes. To run it again finishes the rest.
    pub(crate) fn rename(
        &mut self,
        path: &Path,
        old: &Name,
        new: &Name,
    ) -> anyhow::Result<Progress> {
        self.settle();
        let mut notes = Vec::new();
        let edit = Edit::Rename { old: old.clone(), new: new.clone() };
        let progress = scores::edit(path, &edit, self.patience, &mut notes).map(|done| {
            let mut progress = Progress { done: Vec::from_iter(done), failures: Vec::new() };
            if let Some(files) = &self.files {
                progress.add(self.rename_in_journal(files, path, (old, new)));
                progress.add(files.saved_game.rename(path, (old, new), self.patience));
                progress.add(self.rename_in_history(files, path, (old, new), &mut notes));
            }
            progress
        });
        notes.into_iter().for_each(|note| self.say(Notice::Note(note)));
        Ok(progress?)
    }

    fn rename_in_journal(
        &self,
        files: &UserFiles,
        path: &Path,
        (old, new): (&Name, &Name),
    ) -> anyhow::Result<Option<String>> {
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
    ) -> anyhow::Result<Option<String>> {
        let renamed = files.history.rename(path, (old, new), self.patience, notes)?;
        if renamed.elsewhere > 0 {
            let games = text::count(renamed.elsewhere, "past game");
            notes.push(format!("{old} stays in {games} of other score files; --scores names one"));
        }
        let games = text::count(renamed.here, "past game");
        Ok((renamed.here > 0).then(|| format!("Renamed {old} to {new} in {games}.")))
    }
}
