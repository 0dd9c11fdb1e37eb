//! The `scores` command: the table, and the score keeper's changes to it.

use std::path::Path;

use anyhow::ensure;

use super::args::ScoresCommand;
use super::{games, print, usage};
use crate::report::report;
use crate::scores::{self, Edit};
use crate::text;

pub(super) fn list(path: &Path, all: bool) -> anyhow::Result<String> {
    let standings = scores::load(path)?;
    standings.warnings.iter().for_each(report);
    ensure!(
        !standings.is_unreadable,
        "{} could not be read: no line in it is a score",
        path.display()
    );
    Ok(scores::listing(if all { standings.table.rows() } else { standings.table.top() }))
}

pub(super) fn change(path: &Path, command: &ScoresCommand) -> anyhow::Result<()> {
    let edit = match command.clone() {
        ScoresCommand::Rename { old, new } => Edit::Rename { old, new },
        ScoresCommand::Set { name, wins } => Edit::Set { name, wins },
        ScoresCommand::Remove { name } => Edit::Remove { name },
        ScoresCommand::Reset => {
            let today = jiff::ZonedDateTime::now().date().to_string();
            return tell(|notes| scores::reset(path, &today, notes).map(Some)).map(drop);
        }
    };
    let mut is_known = tell(|notes| scores::edit(path, &edit, notes))?;
    if let (Edit::Rename { old, new }, Some(history)) = (&edit, games::store()) {
        let done =
            |count| format!("Renamed {old} to {new} in {}.", text::count(count, "past game"));
        is_known |= tell(|notes| {
            Ok(Some(history.rename(old, new, notes)?).filter(|&count| count > 0).map(done))
        })?;
    }
    let (name, path) = (edit.name(), path.display());
    ensure!(
        is_known,
        usage(format_args!(
            "there is no {name} in {path}; `tictactoe scores --all` lists everyone"
        ))
    );
    Ok(())
}

/// Passes on the notes of `change`, even if it fails, and what it did. Returns whether it did anything.
fn tell(
    change: impl FnOnce(&mut Vec<String>) -> anyhow::Result<Option<String>>,
) -> anyhow::Result<bool> {
    let mut notes = Vec::new();
    let done = change(&mut notes);
    notes.into_iter().for_each(report);
    // A closed pipe must not stop the rest of a change.
    Ok(done?.map(|done| drop(print(text::printable(&done) + "\n"))).is_some())
}
