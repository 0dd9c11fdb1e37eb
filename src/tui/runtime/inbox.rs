//! Keys, signals, hang-ups and the search's answers, merged into one channel to sleep on.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::input::{InputReader, TerminalEvent};
use crate::platform::{self, Signal, Signals};
use crate::tui::app::Event;
use crate::tui::job::{Answer, Job};

pub(super) enum Arrival {
    Event(Event),
    Answer(Job, Answer),
    Signal(Signal),
    Failed(io::Error),
}

pub(super) struct Inbox {
    sender: Sender<Arrival>,
    receiver: Receiver<Arrival>,
    /// Held until the first wait starts the threads, so that the first frame does not wait for them.
    signals: Option<Signals>,
}

impl Inbox {
    pub(super) fn new(signals: Signals) -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver, signals: Some(signals) }
    }

    pub(super) fn sender(&self) -> Sender<Arrival> {
        self.sender.clone()
    }

    pub(super) fn take_waiting(&self) -> Option<Arrival> {
        self.receiver.try_recv().ok()
    }

    /// The next arrival, or `None` if `patience` runs out first.
    pub(super) fn wait(&mut self, patience: Duration) -> io::Result<Option<Arrival>> {
        // None of these is ever joined: on a dead terminal crossterm's read does not return.
        if let Some(signals) = self.signals.take() {
            self.listen(read_terminal)?;
            self.listen(|send| signals.forward(|signal| send(Arrival::Signal(signal))))?;
            self.listen(|send| {
                if let Some(signal) = platform::wait_for_hang_up() {
                    send(Arrival::Signal(signal));
                }
            })?;
        }
        Ok(self.receiver.recv_timeout(patience).ok())
    }

    fn listen(&self, listener: impl FnOnce(&dyn Fn(Arrival)) + Send + 'static) -> io::Result<()> {
        let sender = self.sender();
        // Sending fails only when the program is ending.
        let send = move |arrival| _ = sender.send(arrival);
        thread::Builder::new().spawn(move || listener(&send))?;
        Ok(())
    }
}

fn read_terminal(send: &dyn Fn(Arrival)) {
    let mut reader = InputReader::default();
    loop {
        match reader.read() {
            Ok(TerminalEvent::Event(event)) => send(Arrival::Event(event)),
            Ok(TerminalEvent::Resized) => send(Arrival::Signal(Signal::Resize)),
            Err(error) => return send(Arrival::Failed(error)),
        }
    }
}
