//! Lays the flags over the config file, and both over the defaults.

use std::path::{self, Path, PathBuf};
use std::{env, io};

use etcetera::BaseStrategy;

use super::args::Args;
use super::config::Config;
use super::{Usage, usage};
use crate::game::{ByMark, Mark, Rules};
use crate::record::Record;
use crate::scores::Players;
use crate::store::Folders;
use crate::tui::{Launch, Settings, Theme};

/// From this size on, a line as long as the board is seldom what was meant.
const LONG_LINE: u8 = 10;

/// The full path, so that messages are clear and a saved game can find it from any folder.
pub(super) fn score_file(args: &Args, config: &Config) -> io::Result<PathBuf> {
    given_table(args, config).map_or_else(local_table, path::absolute)
}

fn given_table<'a>(args: &'a Args, config: &'a Config) -> Option<&'a Path> {
    args.scores.as_deref().or(config.scores.as_deref())
}

/// The score file of the current folder.
pub(super) fn local_table() -> io::Result<PathBuf> {
    path::absolute("scores.txt")
}

pub(super) fn seed(args: &Args) -> u64 {
    args.seed.unwrap_or_else(|| fastrand::u64(..))
}

/// `None` if the user has no home.
pub(super) fn folders() -> Option<Folders> {
    let base = etcetera::choose_base_strategy().ok()?;
    let state = base.state_dir().unwrap_or(base.data_dir());
    Some(Folders { state: state.join("tictactoe"), data: base.data_dir().join("tictactoe") })
}

pub(super) fn full_screen(args: &Args, config: Config) -> anyhow::Result<Settings> {
    let (size, win) = size_and_win(args, &config);
    let rules = size.or(win).map(|_| Rules::or_default(size, win).map_err(usage)).transpose()?;
    Ok(Settings { rules, long_line: long_line(size, win), ..without_rules(args, config)? })
}

/// Any rules in the flags are for the game in `record`, and so are no default for a series.
pub(super) fn review(args: &Args, config: Config, record: Record) -> anyhow::Result<Settings> {
    Ok(Settings { launch: Launch::Review(record), ..without_rules(args, config)? })
}

fn without_rules(args: &Args, config: Config) -> anyhow::Result<Settings> {
    let no_color = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let has_color = config.color.unwrap_or(true) && !no_color;
    let theme = if has_color { Theme::with_marks(config.colors) } else { Theme::colorless() };
    let (o, computer_name) =
        if args.computer.is_some() { (None, args.o.clone()) } else { (args.o.clone(), None) };
    Ok(Settings {
        rules: None,
        first: args.first.or(config.first),
        launch: players(args)?.map_or(Launch::Menu, Launch::Board),
        computer: args.computer,
        computer_name,
        seed: seed(args),
        given_table: given_table(args, &config).map(path::absolute).transpose()?,
        local_table: local_table()?,
        theme: theme.with_ascii(args.ascii || config.ascii.unwrap_or_else(lacks_glyphs)),
        mouse: !args.no_mouse && config.mouse.unwrap_or(true),
        long_line: None,
        names: ByMark { x: args.x.clone().or(config.names.x), o: o.or(config.names.o) },
    })
}

/// The Linux console's fonts lack our glyphs, and a locale may say that it is not UTF-8.
fn lacks_glyphs() -> bool {
    let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set).unwrap_or_default();
    let is_other = match locale.split_once('.') {
        Some((_, charset)) => !charset.replace('-', "").to_lowercase().starts_with("utf8"),
        None => ["C", "POSIX"].contains(&locale.as_str()),
    };
    is_other || set("TERM").is_some_and(|term| term == "linux" || term.starts_with("linux-"))
}

/// Each is `None` if neither the flags nor the config give it.
fn size_and_win(args: &Args, config: &Config) -> (Option<u8>, Option<u8>) {
    let size = args.size.or(config.size);
    // `--size` wins over a configured line that would not fit.
    let configured = config.win.filter(|&win| Rules::or_default(size, Some(win)).is_ok());
    (size, args.win.or(configured))
}

/// What to say if a large board has its long line only by default.
pub(super) fn long_line(size: Option<u8>, win: Option<u8>) -> Option<String> {
    let size = size.filter(|&size| size >= LONG_LINE && win.is_none())?;
    Some(format!("it takes {size} in a row to win; for gomoku, add --win 5"))
}

/// The players of a game that is reviewed: as the flags name them, or else as `recorded`.
pub(super) fn reviewed_players(args: &Args, recorded: &Players) -> Result<Players, Usage> {
    let x = args.x.clone().unwrap_or(recorded.get(Mark::X).clone());
    let o = match recorded.get(Mark::O) {
        name if args.computer.is_some() && *name == Players::default_name(Mark::O) => {
            Players::computer_name()
        }
        name => name.clone(),
    };
    Players::new(x, args.o.clone().unwrap_or(o)).map_err(usage)
}

/// Both players, if the flags say who they are.
fn players(args: &Args) -> Result<Option<Players>, Usage> {
    let o = args.o.clone().or(args.computer.map(|_| Players::computer_name()));
    args.x.clone().zip(o).map(|(x, o)| Players::new(x, o).map_err(usage)).transpose()
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    fn chosen(flags: &str, size: u8, win: u8) -> (u8, u8) {
        let args = Args::parse_from(["tictactoe"].into_iter().chain(flags.split_whitespace()));
        let config = Config { size: Some(size), win: Some(win), ..Config::default() };
        let rules = full_screen(&args, config).unwrap().rules.unwrap();
        (rules.size(), rules.win())
    }

    #[test]
    fn flags_win_over_the_config() {
        assert_eq!(chosen("", 9, 5), (9, 5));
        assert_eq!(chosen("--win 4", 9, 5), (9, 4));
        assert_eq!(chosen("--size 15", 9, 5), (15, 5));
        assert_eq!(chosen("--size 4", 9, 5), (4, 4));
    }
}
