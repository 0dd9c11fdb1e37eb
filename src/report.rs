//! Messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use crate::message::Message;
use crate::text;

/// Writes `message` as one line of plain text. Unlike `eprintln!`, it survives a dead terminal.
pub(crate) fn report(message: impl Display) {
    let line = format!("tictactoe: {}\n", text::printable(&message.to_string()));
    let _ = io::stderr().write_all(line.as_bytes());
}

pub(crate) fn report_all(messages: &[Message]) {
    for line in messages.iter().flat_map(Message::lines) {
        report(line);
    }
}
