//! Gives each file what it is owed. Every file knows a game by its id, so a second try does no harm.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;

use super::owed::{self, Destination, Owed, Receipt};
use super::{Ledger, Notice};
use crate::scores::{self, Played, Table};
use crate::session::PastGame;
use crate::text;

/// A file that did not take its games.
pub(super) struct Failure {
    pub destination: Destination,
    pub path: PathBuf,
    pub games: Vec<Owed>,
    pub cause: anyhow::Error,
}

impl Ledger {
    /// Finishes what any earlier run or other window has left undone, as far as it can be.
    pub(crate) fn settle(&mut self) {
        self.settle_within(self.patience);
    }

    /// Tries once more, and passes to `tell` what there is to say and how many games still wait.
    /// Fails if a win of this run is among them.
    pub(crate) fn close(mut self, mut tell: impl FnMut(String)) -> anyhow::Result<()> {
        let failures = self.settle_within(self.patience);
        let series = self.retry_series();
        self.take_notices().iter().for_each(|notice| tell(notice.to_string()));
        let mut causes: Vec<_> =
            failures.iter().map(|failure| format!("{:#}", failure.cause)).collect();
        causes.extend(series.err().map(|error| format!("{error:#}")));
        causes.dedup();
        causes.into_iter().for_each(&mut tell);

        let mut unsaved = Vec::new();
        for failure in &failures {
            let is_ours = failure.games.iter().any(|game| self.recorded.contains(&game.id()));
            if is_ours && failure.destination == Destination::Scores {
                unsaved.push(self.describe(failure));
            } else {
                tell(self.describe(failure));
            }
        }
        ensure!(unsaved.is_empty(), unsaved.join("; "));
        Ok(())
    }

    pub(super) fn settle_within(&mut self, patience: Duration) -> Vec<Failure> {
        self.check_journal();
        let owed = self.owed();
        self.write_down(patience);
        let mut by_file = BTreeMap::<_, Vec<Owed>>::new();
        for game in &owed {
            for &destination in &game.to {
                let Some(path) = self.path(destination, game) else { continue };
                by_file.entry((destination, path)).or_default().push(game.clone());
            }
        }

        let (mut receipts, mut failures, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for ((destination, path), games) in by_file {
            match self.deliver(destination, &path, &games, patience, &mut notes) {
                Ok(()) => receipts.extend(games.iter().map(|game| (game.id(), destination))),
                Err(cause) => failures.push(Failure { destination, path, games, cause }),
            }
        }
        notes.into_iter().for_each(|note| self.say(Notice::Note(note)));
        self.strike_off(&receipts);
        failures
    }

    /// Should the journal keep a game all the same, that is only delivered again.
    fn strike_off(&mut self, receipts: &[Receipt]) {
        owed::strike_off(&mut self.unwritten, receipts);
        if let Some(files) = &self.files
            && !receipts.is_empty()
        {
            let _ = files.journal.update(self.patience, |games| owed::strike_off(games, receipts));
        }
    }

    /// A journal that cannot be written stops nothing: the games then stay in memory.
    fn write_down(&mut self, patience: Duration) {
        if let Some(files) = &self.files
            && !self.unwritten.is_empty()
            && files.journal.update(patience, |games| owed::join(games, &self.unwritten)).is_ok()
        {
            self.unwritten.clear();
        }
    }

    fn check_journal(&mut self) {
        if let Some(files) = &self.files
            && let Err(error) = files.journal.load()
        {
            let fate = files.journal.set_aside_if_damaged(self.patience).unwrap_or_default();
            self.say(Notice::Note(format!("{error:#}. {fate}")));
        }
    }

    /// Only a ledger with the user's files owes anything to them.
    fn path(&self, destination: Destination, game: &Owed) -> Option<PathBuf> {
        Some(match destination {
            Destination::Scores => game.session.scores.clone(),
            Destination::History => self.files.as_ref()?.history.path(),
            Destination::Series => self.files.as_ref()?.saved_game.path().to_owned(),
        })
    }

    fn deliver(
        &self,
        destination: Destination,
        path: &Path,
        games: &[Owed],
        patience: Duration,
        notes: &mut Vec<String>,
    ) -> anyhow::Result<()> {
        match (destination, &self.files, games.last()) {
            (Destination::Scores, ..) => {
                let added = scores::add(path, &self.played(games), patience, notes)?;
                if added > 0 && games.iter().all(|game| !self.recorded.contains(&game.id())) {
                    let games = text::count(added, "waiting game");
                    notes.push(format!("added {games} to {}", path.display()));
                }
                Ok(())
            }
            (Destination::History, Some(files), _) => {
                let past = |game: &Owed| PastGame::new(&game.session, &game.when);
                files.history.add(&Vec::from_iter(games.iter().map(past)), patience, notes)
            }
            (Destination::Series, Some(files), Some(last)) => {
                files.saved_game.save_over(last.replaces, &last.session.at_next_game(), patience)
            }
            (_, None, _) | (_, _, None) => Ok(()),
        }
    }

    fn played(&self, games: &[Owed]) -> Vec<Played> {
        // A game that is kept nowhere else cannot come back, and needs no list of ids.
        let id = |game: &Owed| self.files.is_some().then_some(game.id());
        let played = |game: &Owed| Some(Played { id: id(game), ..game.session.played()? });
        games.iter().filter_map(played).collect()
    }

    /// What a file lacks, and what becomes of that.
    fn describe(&self, Failure { destination, path, games, .. }: &Failure) -> String {
        let (path, count) = (path.display(), text::count(games.len(), "game"));
        let lack = if *destination == Destination::Scores {
            let mut table = Table::default();
            self.played(games).iter().for_each(|played| table.record(played));
            let wins = table.rows().iter().map(|row| format!("{} {}", row.name, row.wins));
            format!("these wins were not saved to {path}: {}", Vec::from_iter(wins).join(", "))
        } else {
            format!("{count} could not be added to {path}")
        };
        let is_unwritten = |game: &Owed| self.unwritten.iter().any(|lost| lost.id() == game.id());
        match &self.files {
            Some(files) if !games.iter().any(is_unwritten) => format!(
                "{lack}. {count} will wait in {} for the next start; to give up, delete that file",
                files.journal.path().display()
            ),
            _ => lack,
        }
    }
}
