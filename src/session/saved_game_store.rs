//! The one saved game in the state folder, which every window of the program shares.
//!
//! Beside it is a list of the games that have ended lately. Two windows may continue the same
//! game; the list lets only the first to finish count it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow};

use super::Session;
use super::saved_game;
use crate::decode::decode;
use crate::disk::{self, Lock, MIB, Survives};

const REMEMBERED_GAMES: usize = 1000;

#[derive(Clone)]
pub(super) struct SavedGameStore {
    folder: PathBuf,
    patience: Duration,
}

impl SavedGameStore {
    pub(super) fn new(folder: &Path, patience: Duration) -> Self {
        Self { folder: folder.to_owned(), patience }
    }

    /// The unfinished game, if any. One that cannot be read is set aside, and the error says so.
    pub(super) fn load(&self) -> anyhow::Result<Option<Session>> {
        let session = self.read().map_err(|error| {
            let fate = match self.lock().and_then(|lock| Ok(lock.set_aside(&self.game())?)) {
                Ok(backup) => format!("It is set aside as {}", backup.display()),
                Err(error) => format!("{} cannot be set aside: {error:#}", self.game().display()),
            };
            anyhow!("the saved game cannot be continued: {error:#}. {fate}")
        })?;
        // Whoever starts from an empty board plays a game of their own.
        let renew = |session: Session| match session.game().moves() {
            [] => Session { game_id: Session::new_id(), ..session },
            _ => session,
        };
        Ok(session.map(renew).filter(|session| !self.has_ended(session.game_id)))
    }

    pub(super) fn save(&self, session: &Session) -> anyhow::Result<()> {
        let save = || {
            let lock = self.lock()?;
            if !self.has_ended(session.game_id) {
                lock.replace(&self.game(), saved_game::write(session)?.as_bytes())?;
            }
            anyhow::Ok(())
        };
        save().with_context(|| format!("cannot save the game to {}", self.game().display()))
    }

    pub(super) fn begin_ending(&self, game_id: u64) -> Ending {
        Ending { games: self.clone(), game_id, lock: self.lock() }
    }

    fn game(&self) -> PathBuf {
        self.folder.join("game.toml")
    }

    fn ended(&self) -> PathBuf {
        self.folder.join("ended.txt")
    }

    fn lock(&self) -> anyhow::Result<Lock> {
        fs::create_dir_all(&self.folder)?;
        // It is written at every move, where a wait for the disk would be felt.
        Ok(Lock::take(&self.game(), self.patience, Survives::Kill)?)
    }

    fn read(&self) -> anyhow::Result<Option<Session>> {
        disk::read(&self.game(), MIB)?.map(|bytes| saved_game::read(&decode(&bytes))).transpose()
    }

    /// The list's ids in hexadecimal, one to a line, the newest first.
    fn ended_games(&self) -> String {
        decode(&disk::read(&self.ended(), MIB).ok().flatten().unwrap_or_default())
    }

    fn has_ended(&self, game_id: u64) -> bool {
        self.ended_games().lines().any(|line| u64::from_str_radix(line, 16) == Ok(game_id))
    }
}

/// Keeps other windows out while a game is counted.
pub(super) struct Ending {
    games: SavedGameStore,
    game_id: u64,
    lock: anyhow::Result<Lock>,
}

impl Ending {
    /// Whether another window has counted the game already.
    pub(super) fn is_repeat(&self) -> bool {
        self.games.has_ended(self.game_id)
    }

    /// Lists the game as ended, and removes it unless another has taken its place.
    pub(super) fn complete(self) -> anyhow::Result<()> {
        let Self { games, game_id, lock } = self;
        let complete = || {
            let (lock, earlier) = (lock?, games.ended_games());
            let earlier: String =
                earlier.split_inclusive('\n').take(REMEMBERED_GAMES - 1).collect();
            lock.replace(&games.ended(), format!("{game_id:x}\n{earlier}").as_bytes())?;
            if games.read().is_ok_and(|saved| saved.is_some_and(|saved| saved.game_id == game_id)) {
                disk::remove(&games.game())?;
            }
            anyhow::Ok(())
        };
        complete()
            .with_context(|| format!("cannot clear the saved game {}", games.game().display()))
    }
}
