//! Prompts out and answers in. Any white space separates answers, so a run may come on one line.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, ErrorKind, StdinLock, StdoutLock, Write};

use crate::disk;

pub(super) struct Console {
    input: StdinLock<'static>,
    output: StdoutLock<'static>,
    /// What is unread of the current line.
    line: VecDeque<char>,
}

/// What was typed where a number belongs.
pub(super) enum Typed {
    Number(i64),
    Word(String),
}

impl Typed {
    pub(super) fn yes_or_no(&self) -> Option<bool> {
        match self {
            Self::Word(word) if word.eq_ignore_ascii_case("y") => Some(true),
            Self::Word(word) if word.eq_ignore_ascii_case("n") => Some(false),
            _ => None,
        }
    }
}

impl Console {
    pub(super) fn new() -> Self {
        Self { input: io::stdin().lock(), output: io::stdout().lock(), line: VecDeque::new() }
    }

    /// Writes `text` at once, since it may be a prompt that someone waits for.
    pub(super) fn say(&mut self, text: impl Display) -> io::Result<()> {
        self.output.write_all(text.to_string().as_bytes())?;
        self.output.flush()
    }

    /// The next answer, or `None` at the end of the input. `(1, 2)` is two answers.
    pub(super) fn answer(&mut self) -> io::Result<Option<Typed>> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | '(' | ')');
        loop {
            self.take(is_gap);
            if !self.line.is_empty() {
                let word = self.take(|c| !is_gap(c));
                self.take(|c| matches!(c, ',' | ')'));
                return Ok(Some(word.parse().map_or(Typed::Word(word), Typed::Number)));
            }
            if !self.next_line()? {
                return Ok(None);
            }
        }
    }

    /// The next answer, which must come. A word gives `None` and takes the rest of its line with it.
    pub(super) fn number(&mut self) -> io::Result<Option<i64>> {
        match self.answer()?.ok_or_else(|| ended("a move"))? {
            Typed::Number(number) => Ok(Some(number)),
            Typed::Word(_) => {
                self.drop_line();
                Ok(None)
            }
        }
    }

    /// One word if the current line goes on, or else the whole of the next line that is not blank.
    pub(super) fn name(&mut self) -> io::Result<String> {
        self.take(char::is_whitespace);
        if !self.line.is_empty() {
            return Ok(self.take(|c| !c.is_whitespace()));
        }
        while self.line.iter().all(|c| c.is_whitespace()) {
            if !self.next_line()? {
                return Err(ended("a name"));
            }
        }
        Ok(self.take(|_| true))
    }

    pub(super) fn drop_line(&mut self) {
        self.line.clear();
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> String {
        let length = self.line.iter().take_while(|&&c| wanted(c)).count();
        self.line.drain(..length).collect()
    }

    /// Returns whether there was another line.
    fn next_line(&mut self) -> io::Result<bool> {
        let line = disk::read_line(&mut self.input)?;
        self.line = line.iter().flat_map(|line| line.chars()).collect();
        Ok(line.is_some())
    }
}

fn ended(awaited: &str) -> io::Error {
    io::Error::new(
        ErrorKind::UnexpectedEof,
        format!("the input ended where {awaited} was expected"),
    )
}
