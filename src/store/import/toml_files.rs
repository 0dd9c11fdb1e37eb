//! What the old TOML files have in common, and the simplest of them, `puzzles.toml`.

use std::path::Path;

use anyhow::{anyhow, bail, ensure};
use rusqlite::Connection;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::ImportError;
use crate::disk::{self, MIB};
use crate::message::Message;
use crate::store::database;
use crate::text;

const LIMIT: u64 = 16 * MIB;
/// No release wrote another.
const VERSION: i64 = 1;

#[derive(Deserialize)]
struct Versioned {
    version: i64,
}

#[derive(Deserialize)]
struct PuzzleFile {
    solved: Vec<String>,
}

pub(super) fn import_puzzles(
    connection: &Connection,
    path: &Path,
) -> Result<Vec<Message>, ImportError> {
    for position in read::<PuzzleFile>(path)?.solved {
        database::add_solved(connection, &position)?;
    }
    Ok(Vec::new())
}

pub(super) fn read<F: DeserializeOwned>(path: &Path) -> anyhow::Result<F> {
    let bytes = disk::read(path, LIMIT)?.unwrap_or_default();
    let (text, encoding_error) = text::decode(&bytes);
    if let Some(error) = encoding_error {
        bail!(error);
    }
    let Versioned { version } = parse(&text)?;
    ensure!(version <= VERSION, "it is from a newer version of tictactoe");
    ensure!(version == VERSION, "it is damaged: there is no version {version}");
    parse(&text)
}

fn parse<F: DeserializeOwned>(text: &str) -> anyhow::Result<F> {
    toml::from_str(text).map_err(|error| {
        let line = text::line_number(text, error.span().unwrap_or_default().start);
        anyhow!("it is damaged at line {line}: {}", text::start(error.message(), 120))
    })
}
