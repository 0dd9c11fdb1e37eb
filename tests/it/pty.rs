//! Runs the binary on a pseudo-terminal of its own, and reads its screen.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::support::{BINARY, Home};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

pub(crate) const UP: &str = "\x1b[A";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const LEFT: &str = "\x1b[D";

/// A child that does not outlive its test.
pub(crate) struct Process(Box<dyn Child + Send + Sync>);

impl Process {
    pub(crate) fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    pub(crate) fn pid(&self) -> Pid {
        Pid::from_raw(self.0.process_id().unwrap().try_into().unwrap()).unwrap()
    }

    pub(crate) fn exit_code(&mut self) -> u32 {
        let started = Instant::now();
        loop {
            if let Some(status) = self.0.try_wait().unwrap() {
                return status.exit_code();
            }
            assert!(started.elapsed() < PATIENCE, "the program did not end");
            thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
            drop(self.0.wait());
        }
    }
}

pub(crate) struct Pty {
    pub process: Process,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    parser: vt100::Parser,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    reader: JoinHandle<()>,
}

impl Pty {
    pub(crate) fn start(home: &Home, args: &str) -> Self {
        Self::shell(home, &format!("exec \"$0\" {args}"))
    }

    /// Runs `script` at 80×24, with the binary as `$0`.
    pub(crate) fn shell(home: &Home, script: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command =
            CommandBuilder::from_argv(["sh", "-c", script, BINARY].map(Into::into).to_vec());
        command.cwd(home.root());
        for (name, value) in home.variables() {
            command.env(name, value);
        }
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        command.env_remove("NO_COLOR");
        let process = Process(pair.slave.spawn_command(command).unwrap());

        let (sender, chunks) = mpsc::channel();
        let mut screen = pair.master.try_clone_reader().unwrap();
        let reader = thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut chunk)
                && sender.send(chunk.into_iter().take(length).collect()).is_ok()
            {}
        });
        let (keyboard, parser) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(24, 80, 0));
        Self { process, output: Vec::new(), parser, master: pair.master, keyboard, chunks, reader }
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(crate) fn text(&self) -> String {
        Vec::from_iter(self.screen().rows(0, u16::MAX)).join("\n")
    }

    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.text().contains(text) {
            assert!(self.read(), "{text:?} never came:\n{}", self.text());
        }
        self
    }

    /// Takes in the next output, and returns whether there was any.
    pub(crate) fn read(&mut self) -> bool {
        let Ok(chunk) = self.chunks.recv_timeout(PATIENCE) else { return false };
        self.parser.process(&chunk);
        self.output.extend(chunk);
        true
    }

    /// Reads to the end, and returns the exit code.
    pub(crate) fn finish(&mut self) -> u32 {
        while self.read() {}
        self.process.exit_code()
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// What a shell would find wrong with the terminal.
    pub(crate) fn left_changed(&self) -> Vec<&str> {
        let (screen, flags) =
            (self.screen(), format!("{:?}", self.master.get_termios().unwrap().local_flags));
        let faults = [
            ("raw mode", !flags.contains("ICANON")),
            ("alternate screen", screen.alternate_screen()),
            ("hidden cursor", screen.hide_cursor()),
            ("mouse", screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None),
            ("paste mode", screen.bracketed_paste()),
        ];
        faults.into_iter().filter_map(|(fault, is_so)| is_so.then_some(fault)).collect()
    }

    /// Closes the window. `keys` must make the program write, which lets the reader go.
    pub(crate) fn hang_up(mut self, keys: &str) -> Process {
        drop(self.chunks);
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.reader.join().unwrap();
        self.process
    }
}
