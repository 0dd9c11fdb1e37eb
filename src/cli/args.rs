//! The one definition of the command line, behind `--help`, the manual page and completions.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{OsStringValueParser, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum, ValueHint};

use crate::computer::Level;
use crate::game::{First, Rules};
use crate::scores::Name;
use crate::text;

const EXAMPLES: &str = "\
Examples:
  tictactoe                            Open the menu
  tictactoe -x Ann -o Bob              Start a game at once
  tictactoe --size 15 --win 5          Five in a row on a large board
  tictactoe -x Ann --computer hard     Play against the computer
  tictactoe --line < moves.txt         Play from a file, for graders
  tictactoe scores                     Print the top ten
  tictactoe scores rename Jonh John    Mend a name, here and in past games
  tictactoe games --player Ann         Print past games
  tictactoe review b2b1a1c3            Step through any moves
  tictactoe review game.sgf            Open a game from another program
  tictactoe analyze a1 b2 c3           Ask what each move is worth

Exit codes:
  0  success
  1  wins could not be saved, input ended early, or another failure
  2  a bad flag, value, move, record, name or config file";

/// Tic-tac-toe for two at one keyboard, or against the computer, on boards up to 20x20
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The side of the board, from 3 to 20 [default: 3]
    #[arg(long, value_name = "N", value_parser = Rules::parse_length, allow_negative_numbers = true)]
    pub size: Option<u8>,

    /// How many in a row win, from 3 to N [default: N]
    #[arg(long, value_name = "K", value_parser = Rules::parse_length, allow_negative_numbers = true)]
    pub win: Option<u8>,

    /// Who starts each game
    #[arg(long, value_name = "WHO", value_parser = one_of(&First::ALL), ignore_case = true)]
    pub first: Option<First>,

    /// Player 1's name; with -o or --computer, the game starts at once
    #[arg(short, value_name = "NAME")]
    pub x: Option<Name>,

    /// Player 2's name
    #[arg(short, value_name = "NAME")]
    pub o: Option<Name>,

    /// Make Player 2 the computer
    #[arg(long, value_name = "LEVEL", value_parser = one_of(&Level::ALL), ignore_case = true)]
    pub computer: Option<Level>,

    /// Make the computer's choices repeatable
    #[arg(long, value_name = "NUMBER")]
    pub seed: Option<u64>,

    /// The score file [default: scores.txt, or where there is none, in the full screen, the one last played on]
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath)]
    pub scores: Option<PathBuf>,

    /// Read defaults from this file
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath)]
    pub config: Option<PathBuf>,

    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,

    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    pub no_mouse: bool,

    /// Play line by line, as happens without a terminal; note the = in --line=classic
    #[arg(long, value_name = "DIALECT", num_args = 0..=1, require_equals = true, default_missing_value = "menu")]
    pub line: Option<Dialect>,
}

/// The flags that `review` uses only when it opens the screen.
const FOR_THE_SCREEN: [&str; 5] = ["seed", "scores", "config", "ascii", "no_mouse"];

/// The program's arguments. A flag that its command does not use is refused.
pub(super) fn parse() -> Result<Args, clap::Error> {
    let mut root = command();
    let matches = root.try_get_matches_from_mut(std::env::args_os())?;
    // Clap itself refuses such a flag after the command's name. This finds one before it.
    if let Some((name, own)) = matches.subcommand() {
        let is_given = |flag: &&clap::Arg| {
            matches.ids().any(|id| id == flag.get_id())
                && matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
        };
        let prints_sgf = name == "review" && own.get_flag("sgf");
        let is_unused = |flag: &&clap::Arg| {
            as_used_by(name, flag).is_none()
                || prints_sgf && FOR_THE_SCREEN.contains(&flag.get_id().as_str())
        };
        let unused = root.get_arguments().filter(is_given).find(is_unused);
        if let Some(flag) = unused {
            let form = if prints_sgf { "review --sgf" } else { name };
            let message = format!("`{form}` does not use the flag '{flag}'");
            return Err(root.error(ErrorKind::ArgumentConflict, message));
        }
    }
    Args::from_arg_matches(&matches)
}

/// Each command has its own copy of the flags of [`Args`] that it uses. The copy is global, so clap
/// passes its value up to `Args`, and the flag works before the command's name or after it.
pub(super) fn command() -> clap::Command {
    let root = Args::command();
    let flags = Vec::from_iter(root.get_arguments().cloned());
    root.mut_subcommands(|command| {
        let name = command.get_name().to_owned();
        let used = flags.iter().filter_map(|flag| as_used_by(&name, flag));
        command.args(used.map(|flag| flag.global(true)))
    })
}

/// The flag with its help for this `command`, or `None` if the command does not use it.
fn as_used_by(command: &str, flag: &clap::Arg) -> Option<clap::Arg> {
    let help = match (command, flag.get_id().as_str()) {
        ("games", "size") => "Print only the games on a board of this side",
        ("games", "win") => "Print only the games whose line was this long",
        ("games", "computer") => "Print only the games against this level",
        ("analyze" | "review", "first") => "Who made the first move",
        ("review", "size") => {
            "The side of the board [default: the record's, or 3 or 15 as the moves need]"
        }
        ("analyze", "size") => "The side of the board [default: the record's, or 3]",
        ("analyze" | "review", "win") => {
            "How many in a row win [default: 5 for gomoku records, or else --size]"
        }
        ("review", "x") => "The name for X [default: the record's]",
        ("review", "o") => "The name for O [default: the record's]",
        ("review", id) if FOR_THE_SCREEN.contains(&id) => return Some(flag.clone()),
        ("review", "computer") | ("scores", "scores" | "config") => return Some(flag.clone()),
        _ => return None,
    };
    Some(flag.clone().help(help))
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum Dialect {
    Menu,
    Classic,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Print the top ten, or change the scores
    Scores {
        #[command(subcommand)]
        change: Option<ScoresCommand>,

        /// Print the players below tenth place too
        #[arg(long)]
        all: bool,
    },
    /// Print past games, newest first, each with the command that reviews it
    Games {
        /// Print only this player's games
        #[arg(long, value_name = "NAME")]
        player: Option<Name>,

        /// Print the games themselves, as SGF for other programs
        #[arg(long)]
        sgf: bool,

        /// Print the games as CSV for a spreadsheet, oldest first
        #[arg(long, conflicts_with = "sgf")]
        csv: bool,
    },
    /// Review some moves or a record: on the screen, or as text if there is no terminal
    Review {
        /// Print the review as SGF, with its signs, comments and better lines
        #[arg(long)]
        sgf: bool,

        #[command(flatten)]
        moves: RecordArgs,
    },
    /// Print what each move is worth after some moves or a record
    Analyze(AnalyzeArgs),
    /// Play gomoku for Piskvork or a tournament manager, by the Gomocup protocol
    Brain,
    /// Print the default config file
    Config,
    /// Print completions for a shell
    Completions {
        /// The shell to write them for
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Clone, Debug, Subcommand)]
pub(super) enum ScoresCommand {
    /// Give a player another name; if that name has wins already, the two are merged
    Rename {
        /// The name that goes
        old: Name,
        /// The name that stays
        new: Name,
    },
    /// Bring in a new player with wins from elsewhere
    Add {
        /// A player who has no row yet
        name: Name,
        /// A whole number
        #[arg(allow_negative_numbers = true)]
        wins: u64,
    },
    /// Change a player's wins
    Set {
        /// A player who has a row already
        name: Name,
        /// A whole number
        #[arg(allow_negative_numbers = true)]
        wins: u64,
    },
    /// Take a player off the table
    Remove {
        /// A player who has a row
        name: Name,
    },
    /// Move everyone to a dated score file, and start with an empty table
    Reset,
}

#[derive(Debug, clap::Args)]
pub(super) struct AnalyzeArgs {
    /// The most time to take, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    pub time: u32,

    /// Take the position after this many single moves, so that 2 is one by each player [default: all]
    #[arg(long = "move", value_name = "N")]
    pub plies: Option<usize>,

    /// Print only the best square
    #[arg(long)]
    pub best: bool,

    /// Also print the search's depth, nodes, score and best line
    #[arg(long)]
    pub info: bool,

    #[command(flatten)]
    pub moves: RecordArgs,
}

#[derive(Debug, clap::Args)]
pub(super) struct RecordArgs {
    /// Which game of a file that holds several [default: 1]
    #[arg(long, value_name = "N")]
    pub game: Option<NonZeroUsize>,

    /// Moves such as: b2 a1, h8i7i9 or "1. h8 i9"; a link with moves in it; a file of moves, SGF, .psq or .rec; or - for standard input
    #[arg(value_name = "MOVE|FILE", value_hint = ValueHint::FilePath, value_parser = OsStringValueParser::new().map(PathBuf::from))]
    pub words: Vec<PathBuf>,
}

impl RecordArgs {
    pub(super) fn are_on_stdin(&self) -> bool {
        matches!(self.words.as_slice(), [word] if word.as_os_str() == "-")
    }
}

/// Accepts each of `choices` under the word that it displays as.
fn one_of<T: Copy + Display + Send + Sync>(
    choices: &'static [T],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().map(T::to_string))
        .try_map(|word| text::one_of(choices, &word))
}
