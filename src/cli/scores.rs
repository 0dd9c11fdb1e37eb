//! The `scores` command: the table, and the score keeper's changes to it.

use std::path::Path;

use anyhow::ensure;

use super::args::ScoresCommand;
use super::{LOCK_PATIENCE, print, settings, usage, with_store};
use crate::message::Message;
use crate::report::{report, report_all};
use crate::scores::{self, Edit, Name};
use crate::store::{Rename, Store};
use crate::text;

pub(super) fn list(path: &Path, all: bool) -> anyhow::Result<String> {
    let standings = scores::load(path)?;
    report_all(&standings.warnings);
    let shown = path.display();
    ensure!(!standings.is_unreadable, "{shown} could not be read: no line in it is a score");
    let waiting = Store::new(settings::folders().as_ref(), LOCK_PATIENCE).waiting_for(path);
    if !waiting.is_empty() {
        let games = text::count(waiting.len(), "game");
        report(format_args!("{shown} still lacks {games}, which the next start of the game adds"));
    }
    Ok(scores::listing(if all { standings.table.rows() } else { standings.table.top() }))
}

pub(super) fn change(path: &Path, command: &ScoresCommand) -> anyhow::Result<()> {
    let edit = match command.clone() {
        ScoresCommand::Rename { old, new } => return rename(path, &old, &new),
        ScoresCommand::Add { name, wins } => Edit::Add { name, wins },
        ScoresCommand::Set { name, wins } => Edit::Set { name, wins },
        ScoresCommand::Remove { name } => Edit::Remove { name },
        ScoresCommand::Reset => {
            let today = jiff::ZonedDateTime::now().date().to_string();
            tell(&save(|notes| scores::reset(path, &today, LOCK_PATIENCE, notes))?);
            return Ok(());
        }
    };
    let done = save(|notes| scores::edit(path, &edit, LOCK_PATIENCE, notes))?;
    tell(&done.ok_or_else(|| usage(refusal(&edit, path)))?);
    Ok(())
}

/// Makes `change` once the table has any wins that wait, and passes on its notes even if it fails.
fn save<T>(change: impl FnOnce(&mut Vec<Message>) -> T) -> T {
    with_store(|store| store.notices().collect(change))
}

fn rename(path: &Path, old: &Name, new: &Name) -> anyhow::Result<()> {
    let rename = Rename { scores: path.to_owned(), old: old.clone(), new: new.clone() };
    let done = with_store(|store| store.rename(&rename))?;
    ensure!(!done.is_empty(), usage(unknown(old, path)));
    for sentence in &done {
        tell(sentence);
    }
    Ok(())
}

/// The change has been made, so a closed pipe is no failure.
fn tell(done: &str) {
    let _ = print(text::printable(done) + "\n");
}

fn refusal(edit: &Edit, path: &Path) -> String {
    match edit {
        Edit::Add { name, .. } => format!(
            "{name} is in {} already; `tictactoe scores set` changes a player's wins",
            path.display()
        ),
        Edit::Set { name, .. } => {
            unknown(name, path) + ", and `tictactoe scores add` adds a player"
        }
        Edit::Rename { .. } | Edit::Remove { .. } => unknown(edit.name(), path),
    }
}

fn unknown(name: &Name, path: &Path) -> String {
    format!("there is no {name} in {}; `tictactoe scores --all` lists everyone", path.display())
}
