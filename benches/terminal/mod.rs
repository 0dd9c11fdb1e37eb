//! Runs the game on an 80×24 pseudo-terminal, and times what it writes. Memory is read from Linux's `/proc`.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_tictactoe");
pub(crate) const PLAYERS: &str = "-x Ann -o Bob";

/// More than the sequences that set up the terminal, and less than any first frame.
const FIRST_FRAME_BYTES: usize = 300;
/// A frame has ended after this much silence.
const PAUSE: Duration = Duration::from_millis(30);
/// A frame that waits for a busy disk must be measured, not missed.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Running {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    /// What the game writes, and when it came.
    chunks: Receiver<(Vec<u8>, Instant)>,
    started: Instant,
    _terminal: Box<dyn MasterPty + Send>,
}

/// What a key made the game write, and how long that took.
pub(crate) struct Frame {
    pub bytes: Vec<u8>,
    pub time: Duration,
}

impl Running {
    /// `home` is the current folder too.
    pub(crate) fn start(home: &Path, args: &str) -> anyhow::Result<Self> {
        let pair = native_pty_system().openpty(PtySize::default())?;
        let mut command = CommandBuilder::new(BINARY);
        command.args(args.split_whitespace());
        command.cwd(home);
        command.env_clear();
        command.env("HOME", home);
        command.env("TERM", "xterm-256color");

        let (sender, chunks) = mpsc::channel();
        let mut screen = pair.master.try_clone_reader()?;
        thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = screen.read(&mut chunk) {
                let came = Instant::now();
                _ = sender.send((chunk.iter().take(length).copied().collect(), came));
            }
        });
        let (keyboard, started) = (pair.master.take_writer()?, Instant::now());
        let child = pair.slave.spawn_command(command)?;
        Ok(Self { child, keyboard, chunks, started, _terminal: pair.master })
    }

    /// The same once its first screen stands.
    pub(crate) fn settled(home: &Path, args: &str) -> anyhow::Result<Self> {
        let mut game = Self::start(home, args)?;
        game.press("")?;
        game.output_until_silent_for(Duration::from_millis(200));
        Ok(game)
    }

    pub(crate) fn press(&mut self, keys: &str) -> anyhow::Result<Frame> {
        let pressed = Instant::now();
        self.keyboard.write_all(keys.as_bytes())?;
        let (mut bytes, mut end) = self.chunks.recv_timeout(PATIENCE).context("no frame came")?;
        while let Ok((more, came)) = self.chunks.recv_timeout(PAUSE) {
            bytes.extend(more);
            end = came;
        }
        Ok(Frame { bytes, time: end.saturating_duration_since(pressed) })
    }

    /// How many bytes it writes before it falls silent for so long.
    pub(crate) fn output_until_silent_for(&self, silence: Duration) -> usize {
        let chunks = std::iter::from_fn(|| self.chunks.recv_timeout(silence).ok());
        chunks.map(|(bytes, _)| bytes.len()).sum()
    }

    /// The times of the winning moves of twenty games of 3×3.
    pub(crate) fn winning_moves(&mut self) -> anyhow::Result<Vec<Duration>> {
        let win = |_| {
            for key in ["1", "4", "2", "5"] {
                self.press(key)?;
            }
            let time = self.press("3")?.time;
            self.press("y")?;
            Ok(time)
        };
        (0..20).map(win).collect()
    }

    /// Its folder in `/proc`.
    pub(crate) fn process(&self) -> anyhow::Result<PathBuf> {
        Ok(format!("/proc/{}", self.child.process_id().context("it has ended")?).into())
    }

    /// The `field` is `VmRSS` for the resident memory now, or `VmHWM` for its peak.
    pub(crate) fn memory(&self, field: &str) -> anyhow::Result<String> {
        let kibibytes = status_field(&self.process()?, field)?;
        Ok(format!("{:.1} MB", (kibibytes * 1024) as f64 / 1e6))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// A number from the status of the process or thread whose folder in `/proc` this is.
pub(crate) fn status_field(folder: &Path, field: &str) -> anyhow::Result<u64> {
    let status = fs::read_to_string(folder.join("status"))?;
    let value = status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().nth(1));
    Ok(value.with_context(|| format!("the status has no {field}"))?.parse()?)
}

/// The times from a start to the first frame, in so many `runs`.
pub(crate) fn first_frames(home: &Path, runs: usize) -> anyhow::Result<Vec<Duration>> {
    let first_frame = |_| {
        let (game, mut bytes) = (Running::start(home, "")?, 0);
        loop {
            let (chunk, came) = game.chunks.recv_timeout(PATIENCE).context("no frame came")?;
            bytes += chunk.len();
            if bytes >= FIRST_FRAME_BYTES {
                return Ok(came - game.started);
            }
        }
    };
    (0..runs).map(first_frame).collect()
}

pub(crate) fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, worst] =
        [times.get(times.len() / 2), times.last()].map(|time| time.copied().unwrap_or_default());
    format!("median {median:.1?}, worst {worst:.1?}")
}
