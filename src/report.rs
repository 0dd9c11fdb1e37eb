//! Messages on standard error, and about the lines of a file that could not be read.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use crate::text;

/// Writes `message` as one line of plain text. Unlike `eprintln!`, it survives a dead terminal.
pub(crate) fn report(message: impl Display) {
    let line = format!("tictactoe: {}\n", text::printable(&message.to_string()));
    let _ = io::stderr().write_all(line.as_bytes());
}

pub(crate) fn report_all(messages: &[String]) {
    for message in messages {
        report(message);
    }
}

/// The first few things that are wrong with a file, and a count of the rest.
#[derive(Clone, Debug, Default)]
pub(crate) struct Problems {
    first: Vec<String>,
    more: usize,
}

impl Problems {
    const LISTED: usize = 10;

    /// Notes that the line with this `number` was left out.
    pub(crate) fn add(&mut self, number: usize, line: &str, cause: impl Display) {
        self.add_remark(number, format_args!("left out `{}`: {cause}", text::excerpt(line.trim())));
    }

    /// Notes something else about the line with this `number`.
    pub(crate) fn add_remark(&mut self, number: usize, remark: impl Display) {
        if self.first.len() < Self::LISTED {
            self.first.push(format!(", line {number}: {remark}"));
        } else {
            self.more += 1;
        }
    }

    /// Adds the problems of the lines that follow.
    pub(crate) fn append(&mut self, later: Self) {
        let room = Self::LISTED.saturating_sub(self.first.len());
        self.more += later.more + later.first.len().saturating_sub(room);
        self.first.extend(later.first.into_iter().take(room));
    }

    /// Notes something about the whole file.
    pub(crate) fn add_note(&mut self, note: impl Display) {
        self.first.insert(0, format!(": {note}"));
    }

    pub(crate) fn messages(&self, path: &Path) -> impl Iterator<Item = String> {
        let more = (self.more > 0)
            .then(|| format!(": and the like for {}", text::count(self.more, "more line")));
        self.first.iter().cloned().chain(more).map(|message| format!("{}{message}", path.display()))
    }
}
