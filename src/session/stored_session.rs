//! A session as TOML files hold it. It is replayed through the engine to be read.

use std::ffi::OsString;

use serde::{Deserialize, Serialize};

use super::Session;
use crate::computer::Level;
use crate::game::{ByMark, First, Game, Mark, Rules, Series, Tally};
use crate::scores::Players;
use crate::text;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredSession {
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

impl From<&Session> for StoredSession {
    fn from(session: &Session) -> Self {
        let Series { first, earlier, game } = &session.series;
        let player = |mark| Player {
            name: session.players.get(mark).to_string(),
            wins: *earlier.wins.get(mark),
        };
        let scores = session.scores.clone().into_os_string().into_string();
        Self {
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
        }
    }
}

impl StoredSession {
    pub(super) fn replay(self) -> anyhow::Result<Session> {
        let starter = text::one_of(&Mark::ALL, &self.starter).map_err(anyhow::Error::msg)?;
        let first = text::one_of(&First::ALL, &self.first).map_err(anyhow::Error::msg)?;
        let computer = self.computer.map(|level| text::one_of(&Level::ALL, &level));
        let mut game = Game::new(Rules::new(self.size, self.win)?, starter);
        for square in &self.moves {
            game.play(square.parse()?)?;
        }
        let earlier = Tally { wins: ByMark { x: self.x.wins, o: self.o.wins }, draws: self.draws };
        // Earlier releases let two names differ in their spaces alone.
        let players = Players::new(self.x.name.parse()?, self.o.name.parse()?).or_else(|_| {
            Players::new(self.x.name.parse()?, format!("{} 2", self.o.name).parse()?)
        })?;
        Ok(Session {
            game_id: u64::from_str_radix(&self.id, 16)?,
            players,
            computer: computer.transpose().map_err(anyhow::Error::msg)?,
            seed: u64::from_str_radix(&self.seed, 16)?,
            series: Series { first, earlier, game },
            scores: match self.scores {
                StoredPath::Text(path) => path.into(),
                StoredPath::Raw(path) => path.into(),
            },
        })
    }
}
