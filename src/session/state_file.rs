//! A versioned TOML file in one of the user's folders, which every window of the program shares.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::disk::{self, Lock, MIB};
use crate::{platform, text};

const LIMIT: u64 = 16 * MIB;

/// All that every version has in common.
#[derive(Deserialize)]
struct Versioned {
    version: i64,
}

pub(super) struct StateFile(PathBuf);

impl StateFile {
    pub(super) fn new(folder: &Path, name: &str) -> Self {
        Self(folder.join(name))
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }

    pub(super) fn lock(&self, patience: Duration) -> io::Result<Lock> {
        platform::create_private_folder(self.0.parent().unwrap_or(&self.0))?;
        Lock::take(&self.0, patience)
    }

    pub(super) fn read(&self) -> io::Result<Option<Vec<u8>>> {
        disk::read(&self.0, LIMIT)
    }

    /// Moves the file out of the way, and says what became of it.
    pub(super) fn set_aside(&self, patience: Duration) -> String {
        match self.lock(patience).and_then(|lock| lock.set_aside(&self.0)) {
            Ok(backup) => format!("It is set aside as {}", backup.display()),
            Err(error) => format!("{} cannot be set aside: {error}", self.0.display()),
        }
    }
}

/// Reads `bytes` as the file type `F` of this `version`, and lets `check` make a value of that.
pub(super) fn parse<F: DeserializeOwned, T>(
    bytes: &[u8],
    version: i64,
    check: impl FnOnce(F) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let Versioned { version: found } = from_toml(bytes).context("it is damaged")?;
    ensure!(found <= version, "it is from a newer version of tictactoe");
    ensure!(found == version, "it is damaged: there is no version {found}");
    from_toml(bytes).and_then(check).context("it is damaged")
}

fn from_toml<F: DeserializeOwned>(bytes: &[u8]) -> anyhow::Result<F> {
    toml::from_slice(bytes).map_err(|error| anyhow!(text::excerpt(error.message())))
}
