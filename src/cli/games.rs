//! The `games` command: past games, each with the command that opens its review.

use std::time::Duration;

use super::settings;
use crate::game::{Game, Mark};
use crate::report::report;
use crate::scores::Name;
use crate::session::{HistoryStore, PastGame};
use crate::text;

const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// `None` if the user has no data folder.
pub(super) fn store() -> Option<HistoryStore> {
    Some(HistoryStore::new(&settings::data_folder()?, LOCK_PATIENCE))
}

pub(super) fn list(player: Option<&Name>) -> anyhow::Result<String> {
    let history = store().map(|store| store.load()).transpose()?.unwrap_or_default();
    history.warnings.iter().for_each(report);
    let row = |past: &PastGame| {
        [past.when(), past.title(Mark::X), past.title(Mark::O), past.result(), command(&past.game)]
    };
    let rows: Vec<_> = (0..).map_while(|place| history.get(player, place)).map(row).collect();
    Ok(match player {
        _ if !rows.is_empty() => {
            text::columns(["When", "X", "O", "Result", "Review"], rows, [false; 5])
        }
        Some(name) => format!("No games of {name}.\n"),
        None if history.warnings.is_empty() => "No games yet.\n".to_owned(),
        None => anyhow::bail!("the history could not be read: no line in it is a game"),
    })
}

fn command(game: &Game) -> String {
    let (size, win) = (game.rules().size(), game.rules().win());
    let rules = if size == 3 { String::new() } else { format!(" --size {size} --win {win}") };
    let first = if game.starter() == Mark::O { " --first o" } else { "" };
    let moves: String = game.moves().iter().map(ToString::to_string).collect();
    format!("tictactoe review{rules}{first} {moves}")
}
