//! The one saved game in the state folder, which every window of the program shares.
//!
//! Beside it is a list of the games that have ended lately. Two windows may continue the same
//! game; the list lets only the first to finish count it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::saved_game;
use crate::disk::{self, Lock, MIB, Survives};
use crate::scores::decode;
use crate::tui::session::Session;

const REMEMBERED_GAMES: usize = 1000;

pub(super) struct Slot {
    /// `None` if the user has no state folder.
    files: Option<Files>,
    /// A failure to save is told once, and not again with every move.
    is_failing: bool,
}

impl Slot {
    pub(super) fn new(folder: Option<&Path>, patience: Duration) -> Self {
        Self {
            files: folder.map(|folder| Files { folder: folder.to_owned(), patience }),
            is_failing: false,
        }
    }

    /// The unfinished game, if any. One that cannot be read is set aside, and the error says so.
    pub(super) fn load(&self) -> Result<Option<Session>, String> {
        let Some(files) = &self.files else { return Ok(None) };
        let session = files.read().map_err(|error| {
            let fate = match files.lock().and_then(|lock| Ok(lock.set_aside(&files.game())?)) {
                Ok(backup) => format!("It is set aside as {}", backup.display()),
                Err(error) => format!("{} cannot be set aside: {error:#}", files.game().display()),
            };
            format!("the saved game cannot be continued: {error:#}. {fate}")
        })?;
        Ok(session.filter(|session| !files.has_ended(session.game_id)))
    }

    /// Keeps an unfinished game, and returns anything to tell the players.
    pub(super) fn save(&mut self, session: &Session) -> Option<String> {
        let files = self.files.as_ref()?;
        let failure = files.write(session).err();
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        let error = failure.filter(|_| !was_failing)?;
        Some(format!("cannot save the game to {}: {error:#}", files.game().display()))
    }

    /// Calls `count` unless the game has ended before, and returns anything to tell the players.
    pub(super) fn finish(&self, game_id: u64, count: impl FnOnce()) -> Option<String> {
        let Some(files) = &self.files else {
            count();
            return None;
        };
        let lock = files.lock();
        if files.has_ended(game_id) {
            return Some(
                "this game has already ended in another window, so it is not counted again"
                    .to_owned(),
            );
        }
        // The win comes first, and no trouble with the state folder stands in its way.
        count();
        let error = lock.and_then(|lock| files.close(&lock, game_id)).err()?;
        (!self.is_failing).then(|| format!("cannot clear the saved game: {error:#}"))
    }
}

struct Files {
    folder: PathBuf,
    patience: Duration,
}

impl Files {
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

    fn write(&self, session: &Session) -> anyhow::Result<()> {
        let lock = self.lock()?;
        if !self.has_ended(session.game_id) {
            lock.replace(&self.game(), saved_game::write(session)?.as_bytes())?;
        }
        Ok(())
    }

    /// The list's ids in hexadecimal, one to a line, the newest first.
    fn ended_games(&self) -> String {
        decode(&disk::read(&self.ended(), MIB).ok().flatten().unwrap_or_default())
    }

    fn has_ended(&self, game_id: u64) -> bool {
        self.ended_games().lines().any(|line| u64::from_str_radix(line, 16) == Ok(game_id))
    }

    /// Lists the game as ended, and removes it unless another has taken its place.
    fn close(&self, lock: &Lock, game_id: u64) -> anyhow::Result<()> {
        let earlier = self.ended_games();
        let earlier: String = earlier.split_inclusive('\n').take(REMEMBERED_GAMES - 1).collect();
        lock.replace(&self.ended(), format!("{game_id:x}\n{earlier}").as_bytes())?;
        if self.read().is_ok_and(|saved| saved.is_some_and(|saved| saved.game_id == game_id)) {
            disk::remove(&self.game())?;
        }
        Ok(())
    }
}
