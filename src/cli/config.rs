//! Reads the config file, and names the line of any mistake. Nothing ever writes it.

use std::fmt::Display;
use std::ops::Range;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use ratatui::style::Color;
use serde::Deserialize;
use toml::Spanned;

use super::args::Args;
use super::{Usage, usage};
use crate::disk::{self, MIB};
use crate::game::{ByMark, First, Rules};
use crate::scores::{Name, Players};
use crate::text;

pub(super) const DEFAULT: &str = include_str!("../../assets/config.toml");

/// What the file sets. `None` is a setting that it leaves out.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Config {
    pub size: Option<u8>,
    pub win: Option<u8>,
    pub first: Option<First>,
    pub names: ByMark<Option<Name>>,
    pub color: Option<bool>,
    pub colors: ByMark<Option<Color>>,
    pub ascii: Option<bool>,
    pub mouse: Option<bool>,
    pub scores: Option<PathBuf>,
}

/// The file as written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    size: Option<Spanned<i64>>,
    win: Option<Spanned<i64>>,
    first: Option<Spanned<String>>,
    x: Option<Spanned<String>>,
    o: Option<Spanned<String>>,
    color: Option<bool>,
    x_color: Option<Spanned<String>>,
    o_color: Option<Spanned<String>>,
    ascii: Option<bool>,
    mouse: Option<bool>,
    scores: Option<Spanned<String>>,
}

/// What is wrong, and with which bytes of the file.
#[derive(Debug)]
struct ConfigError(Range<usize>, String);

/// Reads the file that `--config` names, which must exist, or else the user's, which need not.
pub(super) fn load(args: &Args) -> Result<Config, Usage> {
    let usual =
        || Some(etcetera::choose_base_strategy().ok()?.config_dir().join("tictactoe/config.toml"));
    let Some(path) = args.config.clone().or_else(usual) else { return Ok(Config::default()) };
    let shown = path.display();
    let bytes = match disk::read(&path, MIB) {
        Ok(Some(bytes)) => bytes,
        Ok(None) if args.config.is_none() => return Ok(Config::default()),
        Ok(None) => return Err(usage(format_args!("cannot read {shown}: there is no such file"))),
        Err(error) => return Err(usage(format_args!("cannot read {shown}: {error}"))),
    };
    // Bytes that are not UTF-8 do no harm in a comment. In a name or a path they are refused.
    let (text, encoding_error) = text::decode(&bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    parse(&text).map_err(|ConfigError(span, cause)| {
        let number = text::line_number(&text, span.start);
        let line = text.lines().nth(number - 1).unwrap_or_default().trim();
        let is_windows_path =
            line.starts_with("scores") && line.contains('"') && line.contains('\\');
        let advice = match (encoding_error, is_windows_path) {
            (Some(_), _) => "; save the file as UTF-8",
            (None, true) => "; put a path with \\ in single quotes",
            (None, false) => "",
        };
        let (line, cause) = (text::excerpt(line), text::start(&cause, 160));
        usage(format_args!("{shown}, line {number}: `{line}`: {cause}{advice}"))
    })
}

fn parse(text: &str) -> Result<Config, ConfigError> {
    let file: File = toml::from_str(text).map_err(|error| {
        ConfigError(error.span().unwrap_or_default(), error.message().to_owned())
    })?;
    let size = converted(file.size, |size| Rules::parse_length(&size.to_string()))?;
    let win = converted(file.win, |win| {
        let win = Rules::parse_length(&win.to_string())?;
        Rules::or_default(size, Some(win)).map(Rules::win).map_err(|error| error.to_string())
    })?;
    let x = converted(file.x, |name| name.parse::<Name>())?;
    let o = converted(file.o, |name| {
        let o: Name = name.parse()?;
        x.clone().map(|x| Players::new(x, o.clone())).transpose().map(|_| o)
    })?;
    Ok(Config {
        size,
        win,
        first: converted(file.first, |word| text::one_of(&First::ALL, &word))?,
        names: ByMark { x, o },
        color: file.color,
        colors: ByMark { x: converted(file.x_color, color)?, o: converted(file.o_color, color)? },
        ascii: file.ascii,
        mouse: file.mouse,
        scores: converted(file.scores, score_path)?,
    })
}

/// Converts a setting, if it is there.
fn converted<T, U, E: Display>(
    setting: Option<Spanned<T>>,
    convert: impl FnOnce(T) -> Result<U, E>,
) -> Result<Option<U>, ConfigError> {
    let Some(setting) = setting else { return Ok(None) };
    let span = setting.span();
    convert(setting.into_inner()).map(Some).map_err(|cause| ConfigError(span, cause.to_string()))
}

/// Only the palette's colours, which the terminal adapts to a light or a dark background.
fn color(word: String) -> anyhow::Result<Color> {
    let hue = word.strip_prefix("light-").unwrap_or(&word);
    text::one_of(&["red", "green", "yellow", "blue", "magenta", "cyan"], hue)?;
    word.parse().map_err(|_| anyhow::anyhow!("\"{word}\" is not a colour"))
}

fn score_path(path: String) -> Result<PathBuf, &'static str> {
    // In double quotes, TOML makes a tab of the `\t` in `C:\temp`.
    if path.contains(char::is_control) {
        return Err("the path has a control character");
    }
    if path.contains(char::REPLACEMENT_CHARACTER) {
        return Err("the path is not valid UTF-8");
    }
    match path.strip_prefix("~/") {
        Some(rest) => Ok(etcetera::home_dir().map_err(|_| "there is no home folder")?.join(rest)),
        None if path.is_empty() => Err("the path is empty"),
        None => Ok(path.into()),
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::cli::settings::full_screen;

    #[test]
    fn the_shipped_config_states_the_defaults() {
        let args = Args::parse_from(["tictactoe", "--seed", "1"]);
        let settings = |config| full_screen(&args, config).unwrap();
        assert_eq!(settings(parse(DEFAULT).unwrap()), settings(Config::default()));

        let uncommented = ["size =", "win =", "first ="]
            .iter()
            .fold(DEFAULT.to_owned(), |text, key| text.replace(&format!("# {key}"), key));
        let shown = settings(parse(&uncommented).unwrap());
        assert!(shown.rules.is_some() && shown.first.is_some());
        assert_eq!(shown.series(), settings(Config::default()).series());
    }
}
