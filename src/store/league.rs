//! The score keeper's changes to this run's table, by command or on the scoreboard, and their undo.

use std::path::PathBuf;

use jiff::ZonedDateTime;

use super::{Rename, Store};
use crate::message::{Message, short_path};
use crate::scores::{self, Edit, Name, ScoreFileError, Table};
use crate::text;

const TOO_LATE: &str = "the table has changed since, so nothing is taken back";

#[derive(Clone, Debug)]
pub(crate) enum LeagueChange {
    Edit(Edit),
    /// Ends the season at this time.
    NewSeason(ZonedDateTime),
}

/// What it takes to undo a change.
pub(super) struct Undoable {
    /// The table as the change left it. Once it differs, the undo would lose something.
    after: Table,
    step: UndoStep,
    /// What the change said that it did.
    words: String,
}

enum UndoStep {
    Restore(Table),
    RenameBack(Rename),
    /// The table before a merge, and the rename that parts the two players' games again.
    Split(Table, Rename),
    Unarchive(PathBuf),
}

impl Store {
    /// Returns sentences that say what it did, so none if it does not apply to the table.
    pub(crate) fn change_league(&mut self, change: &LeagueChange) -> Result<Vec<String>, Message> {
        Ok(match change {
            LeagueChange::Edit(Edit::Rename { old, new }) => {
                self.rename(&Rename::new(&self.table, old, new))?
            }
            LeagueChange::Edit(edit) => Vec::from_iter(self.edit(edit)?),
            LeagueChange::NewSeason(time) => {
                let reset =
                    |notes: &mut _| scores::reset(&self.table, time, self.database.patience, notes);
                let Some((archive, count)) = self.notices().collect(reset)? else {
                    return Ok(Vec::new());
                };
                let players = text::count(count, "player");
                vec![format!(
                    "Started a new season. Archived {players} in {}.",
                    short_path(&archive)
                )]
            }
        })
    }

    /// The same for the scoreboard, which is told how it went and can undo it.
    pub(super) fn change_league_undoably(&mut self, change: &LeagueChange) -> Result<(), Message> {
        // The scoreboard shows the results that wait as if they were in the table.
        self.settle();
        let before = scores::load(&self.table)?.table;
        let mut after = before.clone();
        let step = match change {
            LeagueChange::Edit(edit) => {
                edit.apply(&mut after);
                match edit {
                    Edit::Rename { old, new } => Some(self.way_back(old, new, before)?),
                    _ => Some(UndoStep::Restore(before)),
                }
            }
            LeagueChange::NewSeason(_) => {
                after = Table::default();
                None
            }
        };
        let sentences = self.change_league(change)?;
        let words = sentences
            .first()
            .ok_or(Message::failed("the table has changed, so nothing was done"))?
            .clone();
        for sentence in sentences {
            self.notices().say(Message::done(sentence));
        }
        let step = match step {
            Some(step) => Some(step),
            None => scores::archives(&self.table)?
                .pop()
                .map(|archive| UndoStep::Unarchive(archive.path)),
        };
        self.undoable.extend(step.map(|step| Undoable { after, step, words }));
        Ok(())
    }

    /// Whether the last change can be taken back, now that the scores are this `table`.
    pub(crate) fn can_undo(&self, table: &Table) -> bool {
        self.undoable.last().is_some_and(|last| last.after == *table)
    }

    /// Takes back the last change. If that fails, it can be tried again.
    pub(super) fn undo(&mut self) -> Result<(), Message> {
        self.settle();
        let Some(last) = self.undoable.pop() else { return Err(Message::failed(TOO_LATE)) };
        match self.take_back(&last) {
            Ok(true) => self.notices().say(Message::done(format!("Taken back: {}", last.words))),
            Ok(false) => return Err(Message::failed(TOO_LATE)),
            Err(failure) => {
                self.undoable.push(last);
                return Err(failure);
            }
        }
        Ok(())
    }

    /// Returns whether the table was still as the change had left it.
    fn take_back(&mut self, Undoable { after, step, .. }: &Undoable) -> Result<bool, Message> {
        let restore =
            |before: &Table| Edit::Restore { before: before.clone(), after: after.clone() };
        if scores::load(&self.table)?.table != *after {
            return Ok(false);
        }
        let cannot = |store: &Self, error| store.database.cannot("take back the merge in", &error);
        Ok(match step {
            UndoStep::Restore(before) => self.edit(&restore(before))?.is_some(),
            UndoStep::RenameBack(rename) => !self.rename(rename)?.is_empty(),
            UndoStep::Split(before, rename) if before == after => {
                self.database.split_players(rename).map_err(|error| cannot(self, error))?;
                self.follow_renames();
                true
            }
            UndoStep::Split(before, rename) => {
                // Noted first, so that the next start parts the games if this run ends in between.
                self.database.begin_rename(rename).map_err(|error| cannot(self, error))?;
                let restored = self.edit(&restore(before));
                self.settle_file(&rename.scores).map_err(|error| cannot(self, error))?;
                self.follow_renames();
                restored?.is_some()
            }
            UndoStep::Unarchive(archive) => {
                let undo = |notes: &mut _| {
                    scores::undo_reset(&self.table, archive, self.database.patience, notes)
                };
                self.notices().collect(undo)?
            }
        })
    }

    /// How to undo the rename of `old` to `new` in the table `before`.
    fn way_back(&self, old: &Name, new: &Name, before: Table) -> Result<UndoStep, Message> {
        let counts = |name| {
            self.database
                .game_counts(name, &self.table)
                .map_err(|error| self.database.cannot("read", &error))
        };
        let back = Rename::new(&self.table, new, old);
        if old == new || before.get(new).is_none() && !counts(new)?.has_games() {
            return Ok(UndoStep::RenameBack(back));
        }
        Ok(UndoStep::Split(before, Rename { split: Some(counts(old)?.players), ..back }))
    }

    fn edit(&mut self, edit: &Edit) -> Result<Option<String>, ScoreFileError> {
        self.notices()
            .collect(|notes| scores::edit(&self.table, edit, self.database.patience, notes))
    }
}
