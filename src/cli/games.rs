//! The `games` command: past games, each with the command that opens its review, as SGF or as CSV.

use anyhow::anyhow;

use super::args::Args;
use super::{settings, spreadsheet, with_store};
use crate::game::{Game, Mark};
use crate::record::{self, sgf};
use crate::report::report;
use crate::scores::Name;
use crate::session::PastGame;
use crate::store::Filter;
use crate::text;

#[derive(Clone, Copy)]
pub(super) enum Form {
    Table,
    Sgf,
    Csv,
}

pub(super) fn list(args: &Args, player: Option<&Name>, form: Form) -> anyhow::Result<String> {
    let filter =
        Filter { size: args.size, win: args.win, level: args.computer, ..Filter::of(player) };
    let (games, unfiltered) = with_store(&settings::local_table()?, |store| {
        let database = store.database();
        let found = database.games(&filter, 0..usize::MAX);
        let found = found.and_then(|games| Ok((games, database.count_games(&Filter::of(player))?)));
        found.map_err(|error| anyhow!(database.cannot("read", &error)))
    })?;
    if games.is_empty() {
        let why = match player {
            _ if unfiltered > 0 => "No games match those flags.".to_owned(),
            Some(name) => format!("No games of {name}."),
            None => "No games yet.".to_owned(),
        };
        match form {
            Form::Table => return Ok(why + "\n"),
            // The output is probably on its way into a file.
            Form::Sgf | Form::Csv => report(why),
        }
    }
    Ok(match form {
        Form::Table => table(&games),
        Form::Sgf => {
            let text = String::from_iter(
                games.iter().map(|past| sgf::write(&past.game, &past.names, past.date())),
            );
            if text.len() as u64 > record::LIMIT {
                report(
                    "this is more than `review` opens as one file; --player or --size writes fewer games",
                );
            }
            text
        }
        Form::Csv => spreadsheet::csv(games.iter().rev()),
    })
}

fn table(games: &[PastGame]) -> String {
    let row = |past: &PastGame| {
        [past.when(), past.title(Mark::X), past.title(Mark::O), past.result(), command(&past.game)]
    };
    let rows = games.iter().map(row).collect();
    text::columns(["When", "X", "O", "Result", "Review"], rows, [false; 5])
}

fn command(game: &Game) -> String {
    let (size, win) = (game.rules().size(), game.rules().win());
    let rules = if size == 3 { String::new() } else { format!(" --size {size} --win {win}") };
    let first = if game.starter() == Mark::O { " --first o" } else { "" };
    format!("tictactoe review{rules}{first} {}", game.move_text())
}
