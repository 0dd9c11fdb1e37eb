//! `game.toml`, the one series that Continue offers.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use serde::{Deserialize, Serialize};

use super::Session;
use super::state_file::{self, StateFile};
use super::stored_session::StoredSession;
use crate::disk::{self, Lock, MIB, Survives};
use crate::scores::{self, Name};

const VERSION: i64 = 1;

#[derive(Serialize, Deserialize)]
struct File {
    version: i64,
    #[serde(flatten)]
    session: StoredSession,
}

pub(super) struct SavedGame {
    file: StateFile,
    /// Where the first release listed the games that had ended.
    ended: PathBuf,
}

impl SavedGame {
    pub(super) fn new(folder: &Path) -> Self {
        Self { file: StateFile::new(folder, "game.toml"), ended: folder.join("ended.txt") }
    }

    pub(super) fn path(&self) -> &Path {
        self.file.path()
    }

    /// The series, if any. One that cannot be read is set aside, and the error says so.
    pub(super) fn load(&self, patience: Duration) -> anyhow::Result<Option<Session>> {
        let session = self.read().map_err(|error| {
            let fate = self.file.set_aside(patience);
            anyhow!("the saved game cannot be continued: {error:#}. {fate}")
        })?;
        // Whoever starts from an empty board plays a game of their own.
        let renew = |session: Session| match session.game().moves() {
            [] => Session { game_id: Session::new_id(), ..session },
            _ => session,
        };
        let ended = disk::read(&self.ended, MIB).ok().flatten().unwrap_or_default();
        Ok(session
            .map(renew)
            .filter(|session| !scores::parse_ids(&ended).contains(&session.game_id)))
    }

    pub(super) fn save(&self, session: &Session, patience: Duration) -> anyhow::Result<()> {
        let save = || self.write(&self.file.lock(patience)?, session);
        save().with_context(|| self.cannot_save())
    }

    /// The id of the game that is saved, if any.
    pub(super) fn game_id(&self) -> Option<u64> {
        Some(self.read().ok()??.game_id)
    }

    /// Saves `session` unless the game that it `replaces` has made way for another already.
    pub(super) fn save_over(
        &self,
        replaces: Option<u64>,
        session: &Session,
        patience: Duration,
    ) -> anyhow::Result<()> {
        let save = || {
            let lock = self.file.lock(patience)?;
            match self.game_id() {
                Some(id) if Some(id) != replaces => Ok(()),
                _ => self.write(&lock, session),
            }
        };
        save().with_context(|| self.cannot_save())
    }

    /// Renames a person in the series if it belongs to `scores`, and says what it did.
    pub(super) fn rename(
        &self,
        scores: &Path,
        (old, new): (&Name, &Name),
        patience: Duration,
    ) -> anyhow::Result<Option<String>> {
        // A damaged one is left for the next start to report.
        let theirs = || self.read().ok()?.filter(|session| session.has_person(scores, old));
        let rename = || {
            let lock = self.file.lock(patience)?;
            let Some(mut session) = theirs() else { return Ok(None) };
            if session.rename(old, new).is_err() {
                let backup = lock.set_aside(self.path())?;
                let backup = backup.display();
                return Ok(Some(format!(
                    "The series of {old} against {new} is set aside as {backup}."
                )));
            }
            self.write(&lock, &session)?;
            anyhow::Ok(Some(format!("Renamed {old} to {new} in the saved series.")))
        };
        // Asked before the lock too, which would leave a file behind.
        if theirs().is_none() {
            return Ok(None);
        }
        rename().with_context(|| format!("cannot rename {old} in {}", self.path().display()))
    }

    fn cannot_save(&self) -> String {
        format!("cannot save the game to {}", self.path().display())
    }

    fn read(&self) -> anyhow::Result<Option<Session>> {
        let check = |File { session, .. }| {
            let session = session.replay()?;
            ensure!(session.game().outcome().is_none(), "the game in it has ended");
            Ok(session)
        };
        self.file.read()?.map(|bytes| state_file::parse(&bytes, VERSION, check)).transpose()
    }

    fn write(&self, lock: &Lock, session: &Session) -> anyhow::Result<()> {
        let text = toml::to_string(&File { version: VERSION, session: session.into() })?;
        // It is written at every move, where a wait for the disk would be felt.
        Ok(lock.replace(self.path(), text.as_bytes(), Survives::Kill)?)
    }
}
