//! A temporary home to run the binary in, and shorthand for games.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;
use tictactoe::game::{Game, Mark, Rules, Square};

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_tictactoe");

/// In the menu dialect: X takes the top row.
pub(crate) const X_WINS: &str = "1 1 2 1 1 2 2 2 1 3\n";

pub(crate) const DATABASE: &str = "data/tictactoe/tictactoe.db";
/// Where earlier releases kept the history.
pub(crate) const HISTORY: &str = "data/tictactoe/games.csv";

/// An empty folder that is both the current folder and the home.
pub(crate) struct Home(TempDir);

#[derive(Debug)]
pub(crate) struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn with_scores(scores: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        home.write("scores.txt", scores);
        home
    }

    pub(crate) fn with_history(history: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        home.write(HISTORY, history);
        home
    }

    pub(crate) fn root(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.root()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The variables that keep the program inside this folder.
    pub(crate) fn variables(&self) -> [(&str, PathBuf); 6] {
        [
            ("HOME", self.root().into()),
            ("XDG_CONFIG_HOME", self.path("config")),
            ("XDG_STATE_HOME", self.path("state")),
            ("XDG_DATA_HOME", self.path("data")),
            ("APPDATA", self.path("config")),
            ("LOCALAPPDATA", self.path("state")),
        ]
    }

    pub(crate) fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.root()).envs(self.variables());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// The program under another `name`.
    pub(crate) fn link_binary(&self, name: &str) -> PathBuf {
        let link = self.path(&format!("{name}{}", std::env::consts::EXE_SUFFIX));
        // A copy that was just written may still be open in another test's child, and so not run.
        #[cfg(unix)]
        std::os::unix::fs::symlink(BINARY, &link).unwrap();
        #[cfg(not(unix))]
        fs::copy(BINARY, &link).unwrap();
        link
    }

    pub(crate) fn spawn(&self, args: &str) -> Child {
        self.command(BINARY).args(args.split_whitespace()).spawn().unwrap()
    }

    pub(crate) fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        finish(self.spawn(args), input)
    }

    /// One run of line mode in which `winner` beats `loser`.
    pub(crate) fn win(&self, winner: &str, loser: &str) -> Run {
        self.run("--line", series(winner, loser, 1))
    }

    /// Everyone, as `name wins` lines.
    pub(crate) fn standings(&self) -> Vec<String> {
        let listing = self.run("scores --all", "").stdout;
        listing
            .lines()
            .skip(1)
            .map(|line| Vec::from_iter(line.split_whitespace().skip(1)).join(" "))
            .collect()
    }
}

/// The menu dialect's input for so many `games`, all won by `winner`.
pub(crate) fn series(winner: &str, loser: &str, games: usize) -> String {
    format!("1\n{winner}\n{loser}\n{}", vec![X_WINS; games].join("1\n"))
}

/// Feeds `input` to `child` and waits for it.
pub(crate) fn finish(mut child: Child, input: impl AsRef<[u8]>) -> Run {
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The program may rightly end before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub(crate) fn data(name: &str) -> Option<String> {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)).ok()
}

/// Ten players with `wins` each, from `A` to `J`.
pub(crate) fn full_table(wins: u32) -> String {
    ('A'..='J').map(|name| format!("{name} {wins}\n")).collect()
}

#[track_caller]
pub(crate) fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// The game after `moves`, X first.
pub(crate) fn game(size: u8, win: u8, moves: &str) -> Game {
    let empty = Game::new(Rules::new(size, win).unwrap(), Mark::X);
    moves.split_whitespace().fold(empty, |game, square| after(&game, square.parse().unwrap()))
}

pub(crate) fn after(game: &Game, square: Square) -> Game {
    let mut next = game.clone();
    next.play(square).unwrap();
    next
}

/// What is on each square, which tells positions apart whatever the order of the moves.
pub(crate) fn position(game: &Game) -> Vec<Option<Mark>> {
    game.rules().squares().map(|square| game.mark_at(square)).collect()
}
