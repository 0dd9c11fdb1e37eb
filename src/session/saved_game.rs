//! The text of a saved game: versioned TOML, which is replayed through the engine to be read.

use std::ffi::OsString;

use anyhow::{Context, anyhow, ensure};
use serde::{Deserialize, Serialize};

use super::Session;
use crate::computer::Level;
use crate::game::{ByMark, First, Game, Mark, Rules, Series, Tally};
use crate::scores::Players;
use crate::text;

const VERSION: i64 = 1;

/// All that every version has in common.
#[derive(Deserialize)]
struct Versioned {
    version: i64,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: i64,
    /// This and `seed` are hexadecimal, because TOML's integers stop at 63 bits.
    id: String,
    seed: String,
    scores: StoredPath,
    size: u8,
    win: u8,
    first: String,
    computer: Option<String>,
    starter: String,
    moves: Vec<String>,
    draws: u32,
    x: Player,
    o: Player,
}

#[derive(Serialize, Deserialize)]
struct Player {
    name: String,
    wins: u32,
}

/// TOML's strings are Unicode, and not every path is.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredPath {
    Text(String),
    Raw(OsString),
}

pub(super) fn write(session: &Session) -> anyhow::Result<String> {
    let Series { first, earlier, game } = &session.series;
    let player = |mark| Player {
        name: session.players.get(mark).to_string(),
        wins: *earlier.wins.get(mark),
    };
    let scores = session.scores.clone().into_os_string().into_string();
    Ok(toml::to_string(&File {
        version: VERSION,
        id: format!("{:x}", session.game_id),
        seed: format!("{:x}", session.seed),
        scores: scores.map_or_else(StoredPath::Raw, StoredPath::Text),
        size: game.rules().size(),
        win: game.rules().win(),
        first: first.to_string(),
        computer: session.computer.map(|level| level.to_string()),
        starter: game.starter().to_string(),
        moves: game.moves().iter().map(ToString::to_string).collect(),
        draws: earlier.draws,
        x: player(Mark::X),
        o: player(Mark::O),
    })?)
}

pub(super) fn read(text: &str) -> anyhow::Result<Session> {
    let Versioned { version } = parse(text).context("it is damaged")?;
    ensure!(version <= VERSION, "it is from a newer version of tictactoe");
    parse(text).and_then(replay).context("it is damaged")
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> anyhow::Result<T> {
    toml::from_str(text).map_err(|error| anyhow!(text::excerpt(error.message())))
}

fn replay(file: File) -> anyhow::Result<Session> {
    ensure!(file.version == VERSION, "there is no version {}", file.version);
    let starter = text::one_of(&Mark::ALL, &file.starter).map_err(anyhow::Error::msg)?;
    let first = text::one_of(&First::ALL, &file.first).map_err(anyhow::Error::msg)?;
    let computer = file.computer.map(|level| text::one_of(&Level::ALL, &level));
    let mut game = Game::new(Rules::new(file.size, file.win)?, starter);
    for square in &file.moves {
        game.play(square.parse()?)?;
    }
    ensure!(game.outcome().is_none(), "the game in it has ended");
    let earlier = Tally { wins: ByMark { x: file.x.wins, o: file.o.wins }, draws: file.draws };
    Ok(Session {
        game_id: u64::from_str_radix(&file.id, 16)?,
        players: Players::new(file.x.name.parse()?, file.o.name.parse()?)?,
        computer: computer.transpose().map_err(anyhow::Error::msg)?,
        seed: u64::from_str_radix(&file.seed, 16)?,
        series: Series { first, earlier, game },
        scores: match file.scores {
            StoredPath::Text(path) => path.into(),
            StoredPath::Raw(path) => path.into(),
        },
    })
}
