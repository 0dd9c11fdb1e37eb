//! The `scores` command: the table, and the score keeper's changes to it.

use std::path::Path;

use anyhow::ensure;

use super::args::ScoresCommand;
use super::usage;
use crate::report::report;
use crate::scores::{self, Edit};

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

pub(super) fn change(path: &Path, command: &ScoresCommand) -> anyhow::Result<String> {
    let mut notes = Vec::new();
    let done = match command.clone() {
        ScoresCommand::Rename { old, new } => edit(path, &Edit::Rename { old, new }, &mut notes),
        ScoresCommand::Set { name, wins } => edit(path, &Edit::Set { name, wins }, &mut notes),
        ScoresCommand::Remove { name } => edit(path, &Edit::Remove { name }, &mut notes),
        ScoresCommand::Reset => {
            scores::reset(path, &jiff::ZonedDateTime::now().date().to_string(), &mut notes)
        }
    };
    notes.into_iter().for_each(report);
    Ok(crate::text::printable(&done?) + "\n")
}

fn edit(path: &Path, edit: &Edit, notes: &mut Vec<String>) -> anyhow::Result<String> {
    let unknown = || {
        let (name, path) = (edit.name(), path.display());
        usage(format_args!("there is no {name} in {path}; `tictactoe scores --all` lists everyone"))
    };
    Ok(scores::edit(path, edit, notes)?.ok_or_else(unknown)?)
}
