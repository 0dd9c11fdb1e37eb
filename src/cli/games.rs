//! The `games` command: past games, each with the command that opens its review, or as SGF.

use super::args::Args;
use super::ledger;
use crate::game::{Game, Mark};
use crate::record::sgf;
use crate::report::report;
use crate::scores::Name;
use crate::session::PastGame;
use crate::text;

#[derive(Clone, Copy)]
pub(super) enum Form {
    Table,
    Sgf,
}

pub(super) fn list(args: &Args, player: Option<&Name>, form: Form) -> anyhow::Result<String> {
    // The list should have any game that an earlier run could not add.
    ledger().close(report)?;
    let history = ledger().history()?;
    history.warnings.iter().for_each(report);
    let is_wanted = |past: &&PastGame| {
        let rules = past.game.rules();
        args.size.is_none_or(|size| size == rules.size())
            && args.win.is_none_or(|win| win == rules.win())
            && args.computer.is_none_or(|level| Some(level) == past.computer)
    };
    let games = (0..).map_while(|place| history.get(player, place));
    let games: Vec<_> = games.filter(is_wanted).collect();
    if !games.is_empty() {
        return Ok(match form {
            Form::Table => table(&games),
            Form::Sgf => {
                games.iter().map(|past| sgf::write(&past.game, &past.names, past.date())).collect()
            }
        });
    }
    let why = match player {
        _ if history.count(player) > 0 => "No games match those flags.".to_owned(),
        Some(name) => format!("No games of {name}."),
        None if history.warnings.is_empty() => "No games yet.".to_owned(),
        None => anyhow::bail!("the history could not be read: no line in it is a game"),
    };
    Ok(match form {
        Form::Table => why + "\n",
        // The output is probably on its way into a file.
        Form::Sgf => {
            report(why);
            String::new()
        }
    })
}

fn table(games: &[&PastGame]) -> String {
    let row = |past: &&PastGame| {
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
