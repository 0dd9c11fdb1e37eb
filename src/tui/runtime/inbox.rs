//! Keys, signals, hang-ups and the search's answers, merged into one channel to sleep on.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crossterm::event::{self, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::platform::{self, Signal, Signals};
use crate::tui::app::Event;
use crate::tui::job::{Answer, Job};

pub(super) enum Message {
    Event(Event),
    Answer(Job, Answer),
    Resized,
    Signal(Signal),
    Failed(io::Error),
}

pub(super) struct Inbox {
    sender: Sender<Message>,
    receiver: Receiver<Message>,
    /// Held until the first wait starts the threads, so that the first frame does not wait for them.
    signals: Option<Signals>,
}

impl Inbox {
    pub(super) fn new(signals: Signals) -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver, signals: Some(signals) }
    }

    pub(super) fn sender(&self) -> Sender<Message> {
        self.sender.clone()
    }

    pub(super) fn take_waiting(&self) -> Option<Message> {
        self.receiver.try_recv().ok()
    }

    pub(super) fn wait(&mut self) -> io::Result<Message> {
        // None of these is ever joined: on a dead terminal crossterm's read does not return.
        if let Some(signals) = self.signals.take() {
            self.listen(read_terminal)?;
            self.listen(|send| signals.forward(|signal| send(Message::Signal(signal))))?;
            self.listen(|send| {
                platform::wait_for_hang_up().map(Message::Signal).into_iter().for_each(send)
            })?;
        }
        self.receiver.recv().map_err(io::Error::other)
    }

    fn listen(&self, listener: impl FnOnce(&dyn Fn(Message)) + Send + 'static) -> io::Result<()> {
        let sender = self.sender();
        thread::Builder::new()
            .spawn(move || listener(&|message| drop(sender.send(message))))
            .map(drop)
    }
}

fn read_terminal(send: &dyn Fn(Message)) {
    loop {
        match event::read() {
            Ok(event::Event::Resize(..)) => send(Message::Resized),
            Ok(event) => translate(event).map(Message::Event).into_iter().for_each(send),
            Err(error) => return send(Message::Failed(error)),
        }
    }
}

/// Key releases and mouse motion end here, without waking the loop.
fn translate(event: event::Event) -> Option<Event> {
    match event {
        event::Event::Key(key) if key.kind != KeyEventKind::Release => Some(Event::Key(key)),
        event::Event::Paste(text) => Some(Event::Paste(text)),
        event::Event::Mouse(MouseEvent { kind, column, row, .. }) => match kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Event::Click(Position::new(column, row)))
            }
            MouseEventKind::ScrollUp => Some(Event::Wheel(-1)),
            MouseEventKind::ScrollDown => Some(Event::Wheel(1)),
            _ => None,
        },
        _ => None,
    }
}
