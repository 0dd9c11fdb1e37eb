//! `owed.toml`, where a finished game is written down until every file has it.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use serde::{Deserialize, Serialize};

use super::owed::{Destination, Owed};
use crate::disk::{self, Survives};
use crate::session::ending;
use crate::session::state_file::{self, StateFile};
use crate::session::stored_session::StoredSession;

const VERSION: i64 = 1;

#[derive(Serialize, Deserialize)]
struct File {
    version: i64,
    game: Vec<StoredGame>,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    when: String,
    result: String,
    owed_to: BTreeSet<Destination>,
    /// In hexadecimal, as every id is.
    replaces: Option<String>,
    #[serde(flatten)]
    session: StoredSession,
}

pub(super) struct Journal(StateFile);

impl Journal {
    pub(super) fn new(folder: &Path) -> Self {
        Self(StateFile::new(folder, "owed.toml"))
    }

    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }

    /// The games, oldest first.
    pub(super) fn load(&self) -> anyhow::Result<Vec<Owed>> {
        let load = || parse(self.0.read()?);
        load().with_context(|| format!("cannot read {}", self.path().display()))
    }

    /// Moves a damaged file out of the way, and says what became of it.
    pub(super) fn set_aside_if_damaged(&self, patience: Duration) -> Option<String> {
        parse(self.0.read().ok()?).is_err().then(|| self.0.set_aside(patience))
    }

    /// Lets `change` work on the games, under the lock. The file goes when none is left.
    pub(super) fn update<T>(
        &self,
        patience: Duration,
        change: impl FnOnce(&mut Vec<Owed>) -> T,
    ) -> anyhow::Result<T> {
        let update = || {
            let lock = self.0.lock(patience)?;
            let mut games = parse(self.0.read()?)?;
            let result = change(&mut games);
            if games.is_empty() {
                disk::remove(self.path())?;
            } else {
                lock.replace(self.path(), write(&games)?.as_bytes(), Survives::PowerCut)?;
            }
            anyhow::Ok(result)
        };
        update().with_context(|| format!("cannot save {}", self.path().display()))
    }
}

fn parse(bytes: Option<Vec<u8>>) -> anyhow::Result<Vec<Owed>> {
    let replay = |StoredGame { when, result, owed_to, replaces, session }| {
        let mut session = session.replay()?;
        ending::restore(&mut session.series.game, Some(&result)).map_err(anyhow::Error::msg)?;
        let replaces = replaces.map(|id| u64::from_str_radix(&id, 16)).transpose()?;
        Ok(Owed { session, when, replaces, to: owed_to })
    };
    let Some(bytes) = bytes else { return Ok(Vec::new()) };
    state_file::parse(&bytes, VERSION, |file: File| file.game.into_iter().map(replay).collect())
}

fn write(games: &[Owed]) -> anyhow::Result<String> {
    let store = |Owed { session, when, replaces, to }: &Owed| StoredGame {
        when: when.clone(),
        result: ending::word(session.game()).to_owned(),
        owed_to: to.clone(),
        replaces: replaces.map(|id| format!("{id:x}")),
        session: session.into(),
    };
    Ok(toml::to_string(&File { version: VERSION, game: games.iter().map(store).collect() })?)
}
