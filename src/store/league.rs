//! The score keeper's changes to this run's table, by command or on the scoreboard, and their undo.

use std::path::PathBuf;

use super::database::Scope;
use super::{Rename, Store};
use crate::message::{Message, short_path};
use crate::scores::{self, Edit, Name, ScoreFileError, Table};
use crate::text;

const TOO_LATE: &str = "the table has changed since, so nothing is taken back";

#[derive(Clone, Debug)]
pub(crate) enum LeagueChange {
    Edit(Edit),
    NewSeason,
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
            LeagueChange::NewSeason => Vec::from_iter(self.new_season()?.map(|(_, words)| words)),
        })
    }

    /// The same for the scoreboard, which is told how it went and can undo it.
    pub(super) fn change_league_undoably(&mut self, change: &LeagueChange) -> Result<(), Message> {
        let too_late = || Message::failed("the table has changed, so nothing was done");
        let (after, step, sentences) = match change {
            LeagueChange::Edit(edit) => {
                let before = scores::load(&self.table)?.table;
                let mut after = before.clone();
                edit.apply(&mut after);
                let step = match edit {
                    Edit::Rename { old, new } => self.way_back(old, new, before)?,
                    _ => UndoStep::Restore(before),
                };
                (after, step, self.change_league(change)?)
            }
            LeagueChange::NewSeason => {
                let (archive, words) = self.new_season()?.ok_or_else(too_late)?;
                (Table::default(), UndoStep::Unarchive(archive), vec![words])
            }
        };
        let words = sentences.first().ok_or_else(too_late)?.clone();
        self.undoable.push(Undoable { after, step, words });
        for sentence in sentences {
            self.notices.say(Message::done(sentence));
        }
        Ok(())
    }

    /// Returns the archive and a sentence about it, unless the table was empty.
    fn new_season(&mut self) -> Result<Option<(PathBuf, String)>, Message> {
        let (now, database) = (self.now(), &self.database);
        let reset =
            |notes: &mut _| scores::reset(&self.table, now.date(), database.patience(), notes);
        let Some((archive, count)) = self.notices.collect(reset)? else { return Ok(None) };
        // The time tells the games of two seasons apart, so it is needed only if there are games.
        if !matches!(database.size(), Ok(0))
            && let Err(error) = database.end_season(&self.table, now.timestamp(), Some(&archive))
        {
            self.notices.say(database.cannot("note the end of the season in", &error));
        }
        let words = format!(
            "Archived {} in {}. The table is now empty.",
            text::count(count, "player"),
            short_path(&archive)
        );
        Ok(Some((archive, words)))
    }

    /// Whether the last change can be taken back, now that the scores are this `table`.
    pub(crate) fn can_undo(&self, table: &Table) -> bool {
        self.undoable.last().is_some_and(|last| last.after == *table)
    }

    /// Takes back the last change. If that fails, it can be tried again.
    pub(super) fn undo(&mut self) -> Result<(), Message> {
        let Some(last) = self.undoable.pop() else { return Err(Message::failed(TOO_LATE)) };
        match self.take_back(&last) {
            Ok(true) => self.notices().say(Message::done(format!(
                "took back the last change, which said: {}",
                last.words
            ))),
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
        let database = &self.database.clone();
        let cannot = |error| database.cannot("take that back in", &error);
        Ok(match step {
            UndoStep::Restore(before) => self.edit(&restore(before))?.is_some(),
            UndoStep::RenameBack(rename) => !self.rename(rename)?.is_empty(),
            UndoStep::Split(before, rename) => {
                if before != after {
                    // Noted first, so that the next save parts the games if this run ends in between.
                    database.begin_rename(rename).map_err(cannot)?;
                    if self.edit(&restore(before))?.is_none() {
                        return Ok(false);
                    }
                }
                database.split_players(rename).map_err(cannot)?;
                true
            }
            UndoStep::Unarchive(archive) => {
                if database.size().map_err(cannot)? > 0 {
                    database.reopen_season(&self.table, archive).map_err(cannot)?;
                }
                self.notices.collect(|notes| {
                    scores::undo_reset(&self.table, archive, database.patience(), notes)
                })?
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
        Ok(UndoStep::Split(before, Rename { scope: Scope::Split(counts(old)?.players), ..back }))
    }

    pub(super) fn edit(&mut self, edit: &Edit) -> Result<Option<String>, ScoreFileError> {
        self.notices()
            .collect(|notes| scores::edit(&self.table, edit, self.database.patience(), notes))
    }
}
