//! `games.csv` on disk, which every window adds to. Adding a game reads only the file's two ends.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::Context;

use super::{History, PastGame, format};
use crate::disk::{self, Lock, MIB, Survives};
use crate::game::Mark;
use crate::report::Problems;
use crate::scores::Name;
use crate::{platform, text};

const LIMIT: u64 = 64 * MIB;
/// How far back a game that ends twice is recognised: some hundreds of games.
const TAIL: u64 = 64 << 10;

pub(crate) struct HistoryStore {
    folder: PathBuf,
    patience: Duration,
}

impl HistoryStore {
    pub(crate) fn new(folder: &Path, patience: Duration) -> Self {
        Self { folder: folder.to_owned(), patience }
    }

    pub(crate) fn load(&self) -> anyhow::Result<History> {
        let path = self.path();
        let bytes = self.read().with_context(|| format!("cannot read {}", path.display()))?;
        let (text, assumption) = text::decode(&bytes);
        let mut problems = Problems::default();
        let entries = format::read(&text).filter_map(|(number, line, entry)| {
            entry
                .map_err(|cause| {
                    problems.add(number, line, text::start(&format!("{cause:#}"), 120))
                })
                .ok()
        });
        let entries = entries.collect();
        assumption.into_iter().for_each(|note| problems.add_note(note));
        Ok(History::new(entries, problems.messages(&path).collect()))
    }

    /// Changes whenever the file does.
    pub(crate) fn stamp(&self) -> Option<(u64, SystemTime)> {
        let metadata = fs::metadata(self.path()).ok()?;
        Some((metadata.len(), metadata.modified().ok()?))
    }

    pub(crate) fn has_lately(&self, game_id: u64) -> bool {
        self.tail().is_ok_and(|tail| tail.contains(&PastGame::id(game_id)))
    }

    /// Adds a game. Returns `false` if it is there already.
    pub(crate) fn add(&self, entry: &PastGame, notes: &mut Vec<String>) -> anyhow::Result<bool> {
        let path = self.path();
        let mut add = || {
            let lock = self.lock()?;
            if !self.head().is_ok_and(|head| has_our_header(&head, ",\r\n")) {
                self.rewrite(&lock, &self.read()?, |_| {}, notes)?;
            }
            let tail = self.tail()?;
            if tail.contains(entry.id.as_str()) {
                return Ok(false);
            }
            // A torn line keeps to itself.
            let mut line = if tail.ends_with('\n') { Vec::new() } else { b"\n".to_vec() };
            line.extend(format::write(entry)?);
            disk::check_writable(&path)?;
            let mut file = File::options().append(true).open(&path)?;
            disk::check_size(file.metadata()?.len() + line.len() as u64, LIMIT)?;
            file.write_all(&line)?;
            anyhow::Ok(true)
        };
        add().with_context(|| format!("cannot add the game to {}", path.display()))
    }

    /// Gives a person another name in every game, and returns how many games they had.
    pub(crate) fn rename(
        &self,
        old: &Name,
        new: &Name,
        notes: &mut Vec<String>,
    ) -> anyhow::Result<usize> {
        let count = self.load()?.count(Some(old));
        let change = |entry: &mut PastGame| {
            for mark in Mark::ALL {
                if entry.is_person(mark) && entry.names.get(mark) == old {
                    *entry.names.get_mut(mark) = new.clone();
                }
            }
        };
        let mut rename = || {
            let lock = self.lock()?;
            self.rewrite(&lock, &self.read()?, change, notes)
        };
        if count > 0 {
            rename().with_context(|| format!("cannot save {}", self.path().display()))?;
        }
        Ok(count)
    }

    /// Writes `bytes` again in our own form, with each game changed and each damaged line as it is.
    fn rewrite(
        &self,
        lock: &Lock,
        bytes: &[u8],
        change: impl Fn(&mut PastGame),
        notes: &mut Vec<String>,
    ) -> anyhow::Result<()> {
        let (path, (text, assumption)) = (self.path(), text::decode(bytes));
        let mut ours = (format::header() + "\n").into_bytes();
        for (_, line, entry) in format::read(&text) {
            ours.extend(match entry {
                Ok(mut entry) => {
                    change(&mut entry);
                    format::write(&entry)?
                }
                Err(_) => format!("{line}\n").into_bytes(),
            });
        }
        disk::check_writable(&path)?;
        if !bytes.is_empty()
            && !str::from_utf8(bytes).is_ok_and(|text| has_our_header(text, "\r\n"))
        {
            let backup = lock.back_up(&path, bytes)?;
            notes.extend(assumption.map(|note| format!("{}: {note}", path.display())));
            notes.push(format!("the history as it was saved is kept in {}", backup.display()));
        }
        Ok(lock.replace(&path, &ours, Survives::PowerCut)?)
    }

    fn path(&self) -> PathBuf {
        disk::follow_links(&self.folder.join("games.csv"))
    }

    fn lock(&self) -> io::Result<Lock> {
        platform::create_private_folder(&self.folder)?;
        Lock::take(&self.path(), self.patience)
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        Ok(disk::read(&self.path(), LIMIT)?.unwrap_or_default())
    }

    fn head(&self) -> io::Result<String> {
        self.part(|_| 0, format::header().len() as u64 + 1)
    }

    fn tail(&self) -> io::Result<String> {
        self.part(|length| length.saturating_sub(TAIL), TAIL)
    }

    /// At most `most` bytes, from the place that `start` picks in a file of some length.
    fn part(&self, start: impl FnOnce(u64) -> u64, most: u64) -> io::Result<String> {
        let mut file = disk::open(&self.path())?;
        file.seek(SeekFrom::Start(start(file.metadata()?.len())))?;
        let mut bytes = Vec::new();
        file.take(most).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// Whether `text` starts with our header, followed by one of `ends`.
fn has_our_header(text: &str, ends: &str) -> bool {
    text.strip_prefix(&format::header()).is_some_and(|rest| rest.starts_with(|c| ends.contains(c)))
}
