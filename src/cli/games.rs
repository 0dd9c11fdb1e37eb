//! The `games` command: past games, each with the command that opens its review, as SGF or as CSV.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use super::args::Args;
use super::{config, settings, spreadsheet, with_store};
use crate::game::{Game, Mark};
use crate::record::{self, sgf};
use crate::report::report;
use crate::scores::Name;
use crate::session::PastGame;
use crate::store::{Database, DatabaseError, Filter};
use crate::text::Columns;

/// So many games are read at a time, so that neither the memory nor the database is held for long.
const BATCH: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Table,
    Sgf,
    Csv,
}

/// The games to print, the newest first.
enum Games {
    /// Their numbers in the database.
    Stored(Database, Vec<i64>),
    /// What could be read of a damaged one.
    Salvaged(Vec<PastGame>, DatabaseError),
}

/// Prints them. If some cannot be read, it prints the others and then fails.
pub(super) fn list(args: &Args, player: Option<&Name>, form: Form) -> anyhow::Result<ExitCode> {
    let filter =
        Filter { size: args.size, win: args.win, level: args.computer, ..Filter::of(player) };
    let table = settings::score_file(args, &config::Config::default())?;
    let found = with_store(&table, |store| {
        store.ask(|database| Ok((database.clone(), Games::find(database, &filter)?)))
    });
    let Some((database, games)) = found else { return Ok(ExitCode::FAILURE) };
    let cannot = |error| database.cannot("read", &error);
    if matches!(&games, Games::Stored(_, numbers) if numbers.is_empty()) {
        let why = match player {
            _ if database.count_games(&Filter::of(player)).map_err(cannot)? > 0 => {
                "No games match those flags.".to_owned()
            }
            Some(name) => format!("No games of {name}."),
            None => "No games yet.".to_owned(),
        };
        match form {
            Form::Table => return super::print(why + "\n"),
            // The output is probably on its way into a file.
            Form::Sgf | Form::Csv => report(why),
        }
    }
    let mut out = BufWriter::new(io::stdout().lock());
    print(&games, form, &mut out)?;
    out.flush()?;
    match games {
        Games::Stored(..) => Ok(ExitCode::SUCCESS),
        Games::Salvaged(_, damage) => Err(database.cannot("read some of the games in", &damage))?,
    }
}

fn print(games: &Games, form: Form, out: &mut impl Write) -> anyhow::Result<()> {
    match form {
        Form::Table => {
            let headings = ["When", "X", "O", "Result", "Review"].map(String::from);
            let mut columns = Columns::new([false; 5]);
            columns.fit(&headings);
            games.visit(form, |past| {
                columns.fit(&row(past));
                Ok(())
            })?;
            out.write_all(columns.line(&headings).as_bytes())?;
            games.visit(form, |past| out.write_all(columns.line(&row(past)).as_bytes()))
        }
        Form::Sgf => {
            let mut length = 0;
            games.visit(form, |past| {
                let text = sgf::write(&past.game, &past.names, past.date());
                length += text.len() as u64;
                out.write_all(text.as_bytes())
            })?;
            if length > record::LIMIT {
                report(
                    "this is more than `review` opens as one file; --player or --size writes fewer games",
                );
            }
            Ok(())
        }
        Form::Csv => {
            out.write_all(spreadsheet::header().as_bytes())?;
            games.visit(form, |past| out.write_all(spreadsheet::line(past).as_bytes()))
        }
    }
}

impl Games {
    fn find(database: &Database, filter: &Filter) -> Result<Self, DatabaseError> {
        match database.check_integrity() {
            Ok(()) => Ok(Self::Stored(database.clone(), database.game_numbers(filter)?)),
            Err(damage) if damage.is_damage() => {
                let games =
                    database.salvage()?.games.into_iter().filter(|past| filter.matches(past));
                Ok(Self::Salvaged(games.collect(), damage))
            }
            Err(error) => Err(error),
        }
    }

    /// A spreadsheet has the oldest game first, and the other forms the newest.
    fn visit(
        &self,
        form: Form,
        mut visit: impl FnMut(&PastGame) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let mut visit_all = |batch: &[PastGame]| match form {
            Form::Csv => batch.iter().rev().try_for_each(&mut visit),
            Form::Table | Form::Sgf => batch.iter().try_for_each(&mut visit),
        };
        match self {
            Self::Salvaged(games, _) => visit_all(games)?,
            Self::Stored(database, numbers) => {
                let mut batches = Vec::from_iter(numbers.chunks(BATCH));
                if form == Form::Csv {
                    batches.reverse();
                }
                for batch in batches {
                    visit_all(
                        &database
                            .numbered_games(batch)
                            .map_err(|error| database.cannot("read", &error))?,
                    )?;
                }
            }
        }
        Ok(())
    }
}

fn row(past: &PastGame) -> [String; 5] {
    [past.when(), past.title(Mark::X), past.title(Mark::O), past.result(), command(&past.game)]
}

fn command(game: &Game) -> String {
    let (size, win) = (game.rules().size(), game.rules().win());
    let rules = if size == 3 { String::new() } else { format!(" --size {size} --win {win}") };
    let first = if game.starter() == Mark::O { " --first o" } else { "" };
    format!("tictactoe review{rules}{first} {}", game.move_text())
}
