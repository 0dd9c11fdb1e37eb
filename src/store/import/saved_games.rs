//! `game.toml`, the series to continue, and `owed.toml`, the finished games that some file lacked.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use rusqlite::Connection;
use serde::Deserialize;

use super::{ImportError, toml_files};
use crate::computer::Level;
use crate::disk::{self, MIB};
use crate::game::{ByMark, First, Rules, Series, Tally};
use crate::message::Message;
use crate::scores::{self, Players};
use crate::session::{PastGame, Seats, Session, ending};
use crate::store::database::rows;
use crate::text;

#[derive(Deserialize)]
struct StoredSession {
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

#[derive(Deserialize)]
struct Player {
    name: String,
    wins: u32,
}

/// TOML's strings are Unicode, and not every path is.
#[derive(Deserialize)]
#[serde(untagged)]
enum StoredPath {
    Text(String),
    Raw(OsString),
}

#[derive(Deserialize)]
struct OwedFile {
    game: Vec<OwedGame>,
}

#[derive(Deserialize)]
struct OwedGame {
    when: String,
    result: String,
    owed_to: Vec<Destination>,
    /// The id in `game.toml` when the game ended. If that has changed, the series has moved on.
    replaces: Option<String>,
    #[serde(flatten)]
    session: StoredSession,
}

#[derive(PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Destination {
    Scores,
    History,
    Series,
}

pub(super) fn import_saved(
    connection: &Connection,
    path: &Path,
) -> Result<Vec<Message>, ImportError> {
    let session = read_saved(path)?;
    // The first release listed here the games that had ended.
    let list = path.with_file_name("ended.txt");
    let ended =
        disk::read(&list, MIB).with_context(|| format!("cannot read {}", list.display()))?;
    let has_ended = scores::parse_ids(&ended.unwrap_or_default()).contains(&session.game_id)
        || scores::counted(&session.scores).map_err(anyhow::Error::new)?.contains(&session.game_id);
    if !has_ended {
        let modified = fs::metadata(path).and_then(|metadata| metadata.modified()).ok();
        let time = modified.and_then(|time| Timestamp::try_from(time).ok()).unwrap_or_default();
        let past = PastGame::new(&session, &ZonedDateTime::new(time, TimeZone::system()));
        rows::put_game(connection, &past, time)?;
        rows::put_series(connection, &session)?;
    }
    Ok(Vec::new())
}

pub(super) fn import_owed(
    connection: &Connection,
    path: &Path,
) -> Result<Vec<Message>, ImportError> {
    let games = toml_files::read::<OwedFile>(path)?.game;
    let sessions: anyhow::Result<Vec<_>> = games.iter().map(OwedGame::replay).collect();
    let sessions = sessions.context("it is damaged")?;
    // If that file cannot be read, its own import says so.
    let saved = read_saved(&path.with_file_name("game.toml")).ok();
    let saved_id = saved.map(|session| format!("{:x}", session.game_id));
    for (owed, session) in games.into_iter().zip(sessions) {
        let time = owed.when.parse().unwrap_or_default();
        rows::put_game(connection, &PastGame::at(&session, owed.when), time)?;
        if owed.owed_to.contains(&Destination::Scores) && session.played().is_some() {
            rows::mark_uncounted(connection, session.game_id)?;
        }
        if owed.owed_to.contains(&Destination::Series)
            && (saved_id.is_none() || saved_id == owed.replaces)
        {
            rows::put_series(connection, &session)?;
        }
    }
    Ok(Vec::new())
}

fn read_saved(path: &Path) -> anyhow::Result<Session> {
    let session = toml_files::read::<StoredSession>(path)?.replay().context("it is damaged")?;
    ensure!(session.game().outcome().is_none(), "it is damaged: the game in it has ended");
    Ok(session)
}

impl OwedGame {
    fn replay(&self) -> anyhow::Result<Session> {
        let mut session = self.session.replay()?;
        ending::restore(&mut session.series.game, Some(&self.result))?;
        Ok(session)
    }
}

impl StoredSession {
    fn replay(&self) -> anyhow::Result<Session> {
        let first = text::one_of(&First::ALL, &self.first)?;
        let computer = self.computer.as_ref().map(|level| text::one_of(&Level::ALL, level));
        let rules = Rules::new(self.size, self.win)?;
        let game = ending::replay(rules, &self.starter, &self.moves.join(" "))?;
        let earlier = Tally { wins: ByMark { x: self.x.wins, o: self.o.wins }, draws: self.draws };
        Ok(Session {
            game_id: u64::from_str_radix(&self.id, 16)?,
            // The first release let two names differ in their spaces alone.
            players: Players::perhaps_merged(ByMark {
                x: self.x.name.parse()?,
                o: self.o.name.parse()?,
            }),
            computer: computer.transpose()?,
            seed: u64::from_str_radix(&self.seed, 16)?,
            series: Series { first, earlier, game },
            seats: Seats {
                is_new: ByMark::from_fn(|_| earlier == Tally::default()),
                ..Seats::default()
            },
            scores: match &self.scores {
                StoredPath::Text(path) => path.into(),
                StoredPath::Raw(path) => path.into(),
            },
        })
    }
}
