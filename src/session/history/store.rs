//! `games.csv` on disk, which every window adds to. Adding a game reads only the file's two ends.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::Context;

use super::columns::Columns;
use super::{History, PastGame, format};
use crate::disk::{self, Lock, MIB, Survives};
use crate::game::Mark;
use crate::scores::{self, Name};
use crate::{platform, text};

const LIMIT: u64 = 64 * MIB;
/// How far back a game that is added twice is recognised: some hundreds of games.
const TAIL: u64 = 64 << 10;
/// The header lies within this much.
const HEAD: u64 = 8 << 10;

/// Changes whenever the file does.
pub(crate) type Stamp = Option<(u64, SystemTime)>;

/// In how many games a name was changed, and in how many of other score files it stays.
#[derive(Default)]
pub(crate) struct Renamed {
    pub here: usize,
    pub elsewhere: usize,
}

pub(crate) struct HistoryStore {
    folder: PathBuf,
}

impl HistoryStore {
    pub(crate) fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    pub(crate) fn path(&self) -> PathBuf {
        disk::follow_links(&Self::file(&self.folder))
    }

    pub(crate) fn file(folder: &Path) -> PathBuf {
        folder.join("games.csv")
    }

    pub(crate) fn load(&self) -> anyhow::Result<History> {
        let path = self.path();
        let load = || {
            let bytes = self.read()?;
            let (text, assumption) = text::decode(&bytes);
            let (games, mut problems) = format::read(&text)?;
            if let Some(note) = assumption {
                problems.add_note(note);
            }
            anyhow::Ok(History::new(games, problems.messages(&path).collect()))
        };
        load().with_context(|| format!("cannot read {}", path.display()))
    }

    /// The last few hundred games, however long the file is. [`Self::load`] tells of any damage.
    pub(crate) fn load_recent(&self) -> History {
        if !self.has_our_header() {
            return self.load().unwrap_or_default();
        }
        // Its first line is the header, or the end of a game.
        let tail = self.tail(TAIL).unwrap_or_default();
        let lines = tail.split_once(['\r', '\n']).unwrap_or_default().1;
        let (games, _) =
            format::read(&format!("{}\n{lines}", format::header())).unwrap_or_default();
        History::new(games, Vec::new())
    }

    pub(crate) fn stamp(&self) -> Stamp {
        let metadata = fs::metadata(self.path()).ok()?;
        Some((metadata.len(), metadata.modified().ok()?))
    }

    pub(crate) fn has_lately(&self, game_id: u64) -> bool {
        self.tail(TAIL).is_ok_and(|tail| tail.contains(&PastGame::id(game_id)))
    }

    /// Adds those of `games` that are not there already.
    pub(crate) fn add(
        &self,
        games: &[PastGame],
        patience: Duration,
        notes: &mut Vec<String>,
    ) -> anyhow::Result<()> {
        let path = self.path();
        let mut add = || {
            let lock = self.lock(patience)?;
            disk::check_writable(&path)?;
            if !self.has_our_header() {
                self.restore_our_form(&lock, notes)?;
            }
            let lines: Vec<_> = games.iter().map(|game| (&game.id, format::write(game))).collect();
            // An interrupted try may have added all of them.
            let length: usize = lines.iter().map(|(_, line)| line.len()).sum();
            let tail = self.tail(TAIL + length as u64)?;
            let new = lines.into_iter().filter(|(id, _)| !tail.contains(id.as_str()));
            let new: String = new.map(|(_, line)| line).collect();
            // A torn line is completed if it is the start of ours, and otherwise keeps to itself.
            let torn = tail.rsplit('\n').next().unwrap_or_default();
            let text = new.strip_prefix(torn).map_or(format!("\n{new}"), str::to_owned);
            disk::check_size(fs::metadata(&path)?.len() + text.len() as u64, LIMIT)?;
            anyhow::Ok(disk::append(&path, text.as_bytes())?)
        };
        let count = if games.len() == 1 { "the game" } else { &text::count(games.len(), "game") };
        add().with_context(|| format!("cannot add {count} to {}", path.display()))
    }

    /// Gives a person another name in the games of one score file.
    pub(crate) fn rename(
        &self,
        scores: &Path,
        (old, new): (&Name, &Name),
        patience: Duration,
        notes: &mut Vec<String>,
    ) -> anyhow::Result<Renamed> {
        let path = self.path();
        let mut rename = || {
            if !path.exists() {
                return Ok(Renamed::default());
            }
            let lock = self.lock(patience)?;
            let bytes = self.read()?;
            let text = text::decode(&bytes).0;
            let (mut renamed, mut merges, mut belongs) =
                (Renamed::default(), false, belongs_to(scores, new));
            let changed = format::rewrite(&text, |game| {
                merges |= old != new && game.marks_of(new).next().is_some();
                let marks: Vec<Mark> = game.marks_of(old).collect();
                if marks.is_empty() {
                    return;
                }
                if belongs(game) {
                    renamed.here += 1;
                    marks.into_iter().for_each(|mark| *game.names.get_mut(mark) = new.clone());
                } else {
                    renamed.elsewhere += 1;
                }
            })?;
            if renamed.here > 0 {
                disk::check_writable(&path)?;
                if merges || format::rewrite(&text, |_| {})?.as_bytes() != bytes {
                    self.back_up(&lock, &bytes, notes)?;
                }
                lock.replace(&path, changed.as_bytes(), Survives::PowerCut)?;
            }
            anyhow::Ok(renamed)
        };
        rename().with_context(|| format!("cannot rename {old} in {}", path.display()))
    }

    fn restore_our_form(&self, lock: &Lock, notes: &mut Vec<String>) -> anyhow::Result<()> {
        // A missing column is found without reading it all, since every move tries again.
        let head = self.part(|_| 0, HEAD).unwrap_or_default();
        let columns = Columns::of(&text::decode(&head).0)?;
        let (path, old) = (self.path(), self.read()?);
        let (text, assumption) = text::decode(&old);
        let ours = format::rewrite(&text, |_| {})?;
        let assumptions = assumption.iter().map(ToString::to_string).chain(columns.notes());
        notes.extend(assumptions.map(|note| format!("{}: {note}", path.display())));
        self.back_up(lock, &old, notes)?;
        Ok(lock.replace(&path, ours.as_bytes(), Survives::PowerCut)?)
    }

    fn back_up(&self, lock: &Lock, bytes: &[u8], notes: &mut Vec<String>) -> io::Result<()> {
        if !bytes.is_empty() {
            let backup = lock.back_up(&self.path(), bytes)?;
            notes.push(format!("the history as it was is kept in {}", backup.display()));
        }
        Ok(())
    }

    fn lock(&self, patience: Duration) -> io::Result<Lock> {
        platform::create_private_folder(&self.folder)?;
        Lock::take(&self.path(), patience)
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        Ok(disk::read(&self.path(), LIMIT)?.unwrap_or_default())
    }

    /// Whether a line of ours can simply be added. The user's own columns may follow ours.
    fn has_our_header(&self) -> bool {
        let header = format::header();
        let head = self.part(|_| 0, header.len() as u64 + 1).unwrap_or_default();
        matches!(head.strip_prefix(header.as_bytes()), Some([b',' | b'\r' | b'\n']))
    }

    fn tail(&self, most: u64) -> io::Result<String> {
        let bytes = self.part(|length| length.saturating_sub(most), most)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// At most `most` bytes, from the place that `start` picks in a file of some length.
    fn part(&self, start: impl FnOnce(u64) -> u64, most: u64) -> io::Result<Vec<u8>> {
        let mut file = disk::open(&self.path())?;
        file.seek(SeekFrom::Start(start(file.metadata()?.len())))?;
        let mut bytes = Vec::new();
        file.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// Tells whether a game is one of the score file `scores`, in which a rename to `new` has been made.
fn belongs_to(scores: &Path, new: &Name) -> impl FnMut(&PastGame) -> bool {
    let as_stored = PathBuf::from(text::printable(&scores.to_string_lossy()));
    let mut known = HashMap::from([(as_stored, true)]);
    let has_row = scores::load(scores).is_ok_and(|standings| standings.table.get(new).is_some());
    move |game| match &game.scores {
        Some(path) => {
            *known.entry(path.clone()).or_insert_with(|| disk::is_same_file(path, scores))
        }
        None => has_row || game.computer.is_some() && scores.exists(),
    }
}
