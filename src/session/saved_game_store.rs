//! The one saved series in the state folder, which every window of the program shares.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow};

use super::{Session, saved_game};
use crate::disk::{self, Lock, MIB, Survives};
use crate::{platform, scores};

pub(super) struct SavedGameStore {
    folder: PathBuf,
    patience: Duration,
}

impl SavedGameStore {
    pub(super) fn new(folder: &Path, patience: Duration) -> Self {
        Self { folder: folder.to_owned(), patience }
    }

    /// The series, if any. One that cannot be read is set aside, and the error says so.
    pub(super) fn load(&self) -> anyhow::Result<Option<Session>> {
        let session = self.read().map_err(|error| {
            let fate = match self.lock().and_then(|lock| lock.set_aside(&self.game())) {
                Ok(backup) => format!("It is set aside as {}", backup.display()),
                Err(error) => format!("{} cannot be set aside: {error}", self.game().display()),
            };
            anyhow!("the saved game cannot be continued: {error:#}. {fate}")
        })?;
        // Whoever starts from an empty board plays a game of their own.
        let renew = |session: Session| match session.game().moves() {
            [] => Session { game_id: Session::new_id(), ..session },
            _ => session,
        };
        // The first release listed the games that had ended here.
        let ended = || scores::read_ids(&self.folder.join("ended.txt"));
        Ok(session.map(renew).filter(|session| !ended().contains(&session.game_id)))
    }

    pub(super) fn save(&self, session: &Session) -> anyhow::Result<()> {
        let save = || {
            let text = saved_game::write(session)?;
            // It is written at every move, where a wait for the disk would be felt.
            anyhow::Ok(self.lock()?.replace(&self.game(), text.as_bytes(), Survives::Kill)?)
        };
        save().with_context(|| format!("cannot save the game to {}", self.game().display()))
    }

    fn game(&self) -> PathBuf {
        self.folder.join("game.toml")
    }

    fn lock(&self) -> std::io::Result<Lock> {
        platform::create_private_folder(&self.folder)?;
        Lock::take(&self.game(), self.patience)
    }

    fn read(&self) -> anyhow::Result<Option<Session>> {
        let parse = |bytes| saved_game::read(&String::from_utf8(bytes).context("it is damaged")?);
        disk::read(&self.game(), MIB)?.map(parse).transpose()
    }
}
