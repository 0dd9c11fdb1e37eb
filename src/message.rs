//! What the program has to tell its user, on the screen or on standard error.

use std::path::{Path, PathBuf};
use std::{env, fmt};

use crate::text;

/// A file of junk should not fill the terminal, nor the memory.
const DETAILS_PRINTED: usize = 10;
const DETAILS_KEPT: usize = 200;

/// Of several messages, the screen shows the one that comes last in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Severity {
    /// It is worth knowing.
    Note,
    Done,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct Message {
    pub severity: Severity,
    pub text: String,
    /// The file that it is about, which is named last.
    pub path: Option<PathBuf>,
    /// The things of one kind that `text` sums up.
    pub details: Vec<String>,
    /// How many more there are, which were too many to keep.
    pub unlisted: usize,
}

impl Message {
    fn new(severity: Severity, text: impl fmt::Display) -> Self {
        Self { severity, text: text.to_string(), path: None, details: Vec::new(), unlisted: 0 }
    }

    pub(crate) fn note(text: impl fmt::Display) -> Self {
        Self::new(Severity::Note, text)
    }

    pub(crate) fn done(text: impl fmt::Display) -> Self {
        Self::new(Severity::Done, text)
    }

    pub(crate) fn failed(text: impl fmt::Display) -> Self {
        Self::new(Severity::Failed, text)
    }

    pub(crate) fn about(self, path: &Path) -> Self {
        Self { path: Some(path.to_owned()), ..self }
    }

    /// Adds a `sentence`, which comes before the path.
    pub(crate) fn and(self, sentence: impl fmt::Display) -> Self {
        Self { text: format!("{}. {sentence}", self.text), ..self }
    }

    /// For standard error, which has room for the details and needs no summary.
    pub(crate) fn lines(&self) -> Vec<String> {
        if self.details.is_empty() {
            return vec![self.to_string()];
        }
        let file = self.path.as_deref().map(|path| short_path(path) + ", ").unwrap_or_default();
        self.details_up_to(DETAILS_PRINTED).iter().map(|detail| format!("{file}{detail}")).collect()
    }

    /// So many details at `most`, and then a count of the rest.
    pub(crate) fn details_up_to(&self, most: usize) -> Vec<String> {
        let rest = self.unlisted + self.details.len().saturating_sub(most);
        let rest =
            (rest > 0).then(|| format!("and the like for {}", text::count(rest, "more line")));
        self.details.iter().take(most).cloned().chain(rest).collect()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path.as_deref().map(short_path) {
            // A summary of details names its file already.
            Some(path) if self.details.is_empty() => write!(f, "{} ({path})", self.text),
            _ => f.write_str(&self.text),
        }
    }
}

/// `path` from the current folder or from `~`, if it lies in one of those. It is safe to show.
pub(crate) fn short_path(path: &Path) -> String {
    let here = env::current_dir().ok().filter(|folder| folder.parent().is_some());
    let relative = || Some(path.strip_prefix(here?).ok()?.to_owned());
    let in_home = || Some(Path::new("~").join(path.strip_prefix(env::home_dir()?).ok()?));
    text::printable(&relative().or_else(in_home).unwrap_or(path.to_owned()).to_string_lossy())
}

/// Lines of a file that have one kind of problem: the first few, and how many there are.
#[derive(Clone, Debug, Default)]
pub(crate) struct Problems {
    first: Vec<String>,
    count: usize,
}

impl Problems {
    /// Notes that the `line` with this `number` was left out.
    pub(crate) fn leave_out(&mut self, number: usize, line: &str, cause: impl fmt::Display) {
        self.add(number, format_args!("left out `{}`: {cause}", text::excerpt(line.trim())));
    }

    pub(crate) fn add(&mut self, number: usize, problem: impl fmt::Display) {
        self.count += 1;
        if self.first.len() < DETAILS_KEPT {
            self.first.push(format!("line {number}: {problem}"));
        }
    }

    /// Such as "7 lines of scores.txt cannot be read", if the `problem` is "cannot be read".
    pub(crate) fn message(&self, path: &Path, problem: &str) -> Option<Message> {
        let (lines, file) = (text::count(self.count, "line"), path.file_name()?.display());
        let (details, unlisted) = (self.first.clone(), self.count - self.first.len());
        let summary = Message::note(format!("{lines} of {file} {problem}")).about(path);
        (self.count > 0).then_some(Message { details, unlisted, ..summary })
    }
}
