//! `puzzles.toml`, to which every window adds the puzzles that it solves.

use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use serde::{Deserialize, Serialize};

use super::solved::Solved;
use super::state_file::{self, StateFile};
use crate::disk::Survives;

const VERSION: i64 = 1;

#[derive(Serialize, Deserialize)]
struct File {
    version: i64,
    solved: Vec<String>,
}

pub(crate) struct SolvedStore(StateFile);

impl SolvedStore {
    pub(crate) fn new(folder: &Path) -> Self {
        Self(StateFile::new(folder, "puzzles.toml"))
    }

    /// Adds `ours` to the file, and returns all that it then has. A file that cannot be understood
    /// is set aside, with a note.
    pub(crate) fn sync(
        &self,
        ours: &Solved,
        patience: Duration,
        notes: &mut Vec<String>,
    ) -> anyhow::Result<Solved> {
        let path = self.0.path();
        let mut sync = || {
            // Merely looking takes no lock, and leaves no file behind.
            if let Ok(stored) = parse(self.0.read()?)
                && stored.joined(ours) == stored
            {
                return Ok(stored);
            }
            let lock = self.0.lock(patience)?;
            let stored = parse(self.0.read()?).or_else(|cause| {
                let backup = lock.set_aside(path)?;
                let backup = backup.display();
                notes.push(format!(
                    "the puzzle progress cannot be read: {cause:#}. It is set aside as {backup}"
                ));
                anyhow::Ok(Solved::default())
            })?;
            let all = stored.joined(ours);
            let text = toml::to_string_pretty(&File { version: VERSION, solved: all.0.clone() })?;
            lock.replace(path, text.as_bytes(), Survives::PowerCut)?;
            anyhow::Ok(all)
        };
        sync().with_context(|| format!("cannot keep the puzzle progress in {}", path.display()))
    }
}

fn parse(bytes: Option<Vec<u8>>) -> anyhow::Result<Solved> {
    let Some(bytes) = bytes else { return Ok(Solved::default()) };
    state_file::parse(&bytes, VERSION, |file: File| Ok(Solved(file.solved)))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::computer::coach::puzzle::{Goal, Motif, Puzzle};
    use crate::testing::game;

    fn solved(moves: &str) -> Solved {
        let (game, answer) = (game(3, 3, moves), "a3".parse().unwrap());
        let mut solved = Solved::default();
        solved.add(&Puzzle { motif: Motif::Fork, goal: Goal::Win(2), game, answer });
        solved
    }

    fn sync(folder: &Path, ours: &Solved) -> (Solved, Vec<String>) {
        let mut notes = Vec::new();
        (SolvedStore::new(folder).sync(ours, Duration::from_secs(60), &mut notes).unwrap(), notes)
    }

    #[test]
    fn version_1_opens_and_keeps_what_no_puzzle_has_now() {
        let folder = tempfile::tempdir().unwrap();
        let sample = include_str!("../../tests/data/formats/puzzles-1.toml");
        fs::write(folder.path().join("puzzles.toml"), sample).unwrap();
        assert_eq!(sync(folder.path(), &solved("a1 b2 c3 c1")).0.0.len(), 2);
        sync(folder.path(), &solved("b2"));
        let all = sync(folder.path(), &Solved::default()).0;
        assert_eq!(all.0, ["3 3 X a1b2c3c1", "15 5 O h8i7", "3 3 X b2"]);
    }

    #[test]
    fn windows_that_save_at_once_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for moves in ["a1", "a2", "a3", "b1", "b2", "b3"] {
                scope.spawn(|| sync(folder.path(), &solved(moves)));
            }
        });
        assert_eq!(sync(folder.path(), &Solved::default()).0.0.len(), 6);
    }

    #[test]
    fn a_damaged_or_newer_file_is_reported_and_kept() {
        for (text, cause) in [("solved = [", "damaged"), ("version = 2", "newer version")] {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("puzzles.toml"), text).unwrap();
            let (all, notes) = sync(folder.path(), &solved("a1"));
            assert_eq!(all, solved("a1"));
            assert!(notes.concat().contains(cause), "{notes:?}");
            assert_eq!(fs::read_to_string(folder.path().join("puzzles.toml.1.bak")).unwrap(), text);
        }
    }
}
