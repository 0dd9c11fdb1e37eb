//! The `scores` command: the table, and the score keeper's changes to it.

use std::path::Path;
use std::time::Duration;

use anyhow::ensure;

use super::args::ScoresCommand;
use super::{Usage, print, settings, usage, with_store};
use crate::clock;
use crate::message::short_path;
use crate::report::{report, report_all};
use crate::scores::{self, Edit};
use crate::store::{LeagueChange, Store};
use crate::text;

/// The scores can be printed without the database, so a long lock on it is not waited out.
const LOOK_PATIENCE: Duration = Duration::from_secs(1);

pub(super) fn list(path: &Path, all: bool) -> anyhow::Result<String> {
    let standings = scores::load(path)?;
    report_all(&standings.warnings);
    let shown = path.display();
    ensure!(!standings.is_unreadable, "{shown} could not be read: no line in it is a score");
    let mut store =
        Store::new(settings::folders().as_ref(), path.to_owned(), LOOK_PATIENCE, clock::SYSTEM);
    point_to_last_table(path, &store);
    let database = store.database().clone();
    if let Err(error) = store.gather(&database) {
        report(database.cannot("look for waiting wins in", &error));
    }
    let waiting = store.owed(path)?;
    if !waiting.is_empty() {
        let games = text::count(waiting.len(), "game");
        report(format_args!("{shown} still lacks {games}, which the next start of the game adds"));
    }
    Ok(scores::listing(if all { standings.table.rows() } else { standings.table.top() }))
}

pub(super) fn change(path: &Path, command: &ScoresCommand) -> anyhow::Result<()> {
    let change = match command.clone() {
        ScoresCommand::Rename { old, new } => LeagueChange::Edit(Edit::Rename { old, new }),
        ScoresCommand::Add { name, wins } => LeagueChange::Edit(Edit::Add { name, wins }),
        ScoresCommand::Set { name, wins } => LeagueChange::Edit(Edit::Set { name, wins }),
        ScoresCommand::Remove { name } => LeagueChange::Edit(Edit::Remove { name }),
        ScoresCommand::Reset => LeagueChange::NewSeason,
    };
    let done = with_store(path, |store| {
        point_to_last_table(path, store);
        store.change_league(&change)
    })?;
    if done.is_empty() {
        tell(&excuse(command, path)?);
    }
    for sentence in &done {
        tell(sentence);
    }
    Ok(())
}

/// Where there is no score file, the full screen goes on with the one last played on. A command only names it.
fn point_to_last_table(path: &Path, store: &Store) {
    if let Some(last) = (!path.exists()).then(|| store.last_table(LOOK_PATIENCE)).flatten() {
        report(format_args!(
            "there is no {}; the last game was played on {}",
            short_path(path),
            last.display()
        ));
    }
}

/// The change has been made, so a closed pipe is no failure.
fn tell(done: &str) {
    let _ = print(text::printable(done) + "\n");
}

/// Why `command` changed nothing. That is a mistake, unless it had nothing to do.
fn excuse(command: &ScoresCommand, path: &Path) -> Result<String, Usage> {
    let path = short_path(path);
    let unknown =
        |name| format!("there is no {name} in {path}; `tictactoe scores --all` lists everyone");
    Err(usage(match command {
        ScoresCommand::Reset => return Ok(format!("There are no scores to archive in {path}.")),
        ScoresCommand::Add { name, .. } => {
            format!("{name} is in {path} already; `tictactoe scores set` changes a player's wins")
        }
        ScoresCommand::Set { name, .. } => {
            unknown(name) + ", and `tictactoe scores add` adds a player"
        }
        ScoresCommand::Rename { old: name, .. } | ScoresCommand::Remove { name } => unknown(name),
    }))
}
