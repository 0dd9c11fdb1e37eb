//! Turns the command line into one thing to do, and its result into an exit code.

mod analyze;
mod args;
mod config;
mod games;
mod manual;
mod moves;
mod review;
mod scores;
mod settings;
mod spreadsheet;

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fmt};

use clap::ValueEnum;
use clap::error::{ContextKind, ContextValue};

use crate::game::Rules;
use crate::record::{LargeSquares, Record};
use crate::report::{report, report_all};
use crate::store::{Store, TableChoice};
use crate::{brain, clock, line, platform, text, tui};
use args::{Args, Command, Dialect, RecordArgs};

/// A mistake in what was asked for, as opposed to a failure in doing it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

fn usage(mistake: impl fmt::Display) -> Usage {
    Usage(mistake.to_string())
}

const USAGE_EXIT: u8 = 2;

/// How long a command waits for another program's save. The full screen must answer keys, and waits less.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// The whole program.
pub fn run() -> ExitCode {
    let result = match args::parse() {
        Ok(args) => dispatch(&args),
        Err(error) => show(error),
    };
    result.unwrap_or_else(|error| {
        if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        report(format_args!("{error:#}"));
        if error.is::<Usage>() { USAGE_EXIT.into() } else { ExitCode::FAILURE }
    })
}

/// Shows the help, the version or a bad flag. Clap quotes arguments as they came, escapes and all.
fn show(mut error: clap::Error) -> anyhow::Result<ExitCode> {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(given)) = error.get(kind) {
            error.insert(kind, ContextValue::String(text::excerpt(given)));
        }
    }
    if let Some(ContextValue::String(given)) = error.get(ContextKind::InvalidSubcommand)
        && Dialect::from_str(given, false).is_ok()
        && env::args_os().any(|word| word == "--line")
    {
        let tip = format!("a dialect follows an equals sign: --line={given}");
        error.remove(ContextKind::SuggestedSubcommand);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    let message: String = error
        .to_string()
        .lines()
        .map(|line| text::printable(&text::start(line, 200)) + "\n")
        .collect();
    if error.use_stderr() {
        let _ = io::stderr().write_all(message.as_bytes());
        return Ok(USAGE_EXIT.into());
    }
    print(message)
}

fn dispatch(args: &Args) -> anyhow::Result<ExitCode> {
    platform::survive_file_size_limit();
    match &args.command {
        None if env::args_os().next().is_some_and(|name| brain::is_program_name(name.as_ref())) => {
            be_a_brain()
        }
        None => play(args),
        Some(Command::Scores { change, all }) => {
            let path = settings::score_file(args, &config::load(args)?)?;
            match change {
                Some(_) if *all => {
                    Err(usage("--all is for printing the scores, not for changing them"))?
                }
                Some(command) => scores::change(&path, command).map(|()| ExitCode::SUCCESS),
                None => print(scores::list(&path, *all)?),
            }
        }
        Some(Command::Games { player, sgf, csv }) => {
            let form = match (sgf, csv) {
                (true, _) => games::Form::Sgf,
                (_, true) => games::Form::Csv,
                _ => games::Form::Table,
            };
            games::list(args, player.as_ref(), form)
        }
        Some(Command::Review { sgf, moves }) => review(args, moves, *sgf),
        Some(Command::Analyze(request)) => {
            let record = moves::read(args, &request.moves, LargeSquares::AreRefused)?;
            report_all(&record.all_notes());
            print(analyze::answer(&analyze::position(record.game, request.plies)?, request))
        }
        Some(Command::Brain) => be_a_brain(),
        Some(Command::Config) => print(config::DEFAULT),
        Some(Command::Completions { shell }) => print(manual::completions(*shell)),
        Some(Command::Man) => print(manual::page()?),
    }
}

fn be_a_brain() -> anyhow::Result<ExitCode> {
    brain::run(io::BufReader::new(io::stdin()), io::stdout().lock())?;
    Ok(ExitCode::SUCCESS)
}

/// Lends `command` the store, once that has finished any earlier run's work, and reports its notices.
fn with_store<T>(table: &Path, command: impl FnOnce(&mut Store) -> T) -> T {
    let mut store = Store::open(
        settings::folders().as_ref(),
        TableChoice::Given(table.to_owned()),
        LOCK_PATIENCE,
        clock::SYSTEM,
    );
    let result = command(&mut store);
    report_all(&store.notices().take_new());
    result
}

fn can_draw() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

fn has_screen() -> bool {
    io::stdin().is_terminal() && can_draw()
}

fn review(args: &Args, moves: &RecordArgs, as_sgf: bool) -> anyhow::Result<ExitCode> {
    let mut record = moves::read(args, moves, LargeSquares::MeanGomoku)?;
    record.players = settings::reviewed_players(args, &record.players)?;
    // When the record was piped in, the keys come from the terminal itself.
    if as_sgf || !(has_screen() || moves.are_on_stdin() && can_draw()) {
        report_all(&record.all_notes());
        let Record { game, players, .. } = record;
        return print(if as_sgf {
            review::sgf(game, &players)
        } else {
            review::text(game, &players)
        });
    }
    tui::run(settings::review(args, config::load(args)?, record)?, settings::folders())
}

fn play(args: &Args) -> anyhow::Result<ExitCode> {
    let Some(dialect) = args.line.or((!has_screen()).then_some(Dialect::Menu)) else {
        return tui::run(settings::full_screen(args, config::load(args)?)?, settings::folders());
    };
    let why = if args.line.is_some() { "" } else { " (which runs when there is no terminal)" };
    if args.x.is_some() || args.o.is_some() {
        Err(usage(format_args!(
            "-x and -o do not apply to line mode{why}: any names come from its input"
        )))?;
    }
    let rules = flag_rules(args)?;
    let opponent = args.computer.map(|level| line::Opponent::new(level, settings::seed(args)));
    match dialect {
        Dialect::Menu => line::menu(
            rules,
            args.first,
            opponent,
            &settings::score_file(args, &config::Config::default())?,
        )?,
        Dialect::Classic => line::classic(rules, args.first, opponent)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// The rules from the flags alone, so that output for scripts is the same on every machine.
fn flag_rules(args: &Args) -> Result<Rules, Usage> {
    Rules::or_default(args.size, args.win).map_err(usage)
}

fn print(output: impl AsRef<[u8]>) -> anyhow::Result<ExitCode> {
    let mut stdout = io::stdout();
    stdout.write_all(output.as_ref())?;
    stdout.flush()?;
    Ok(ExitCode::SUCCESS)
}
