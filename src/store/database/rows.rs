//! A game as a row: writing it with its players and its series, and replaying it to read it.

use std::path::Path;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Params, Row, params};

use super::{DatabaseError, Result};
use crate::computer::Level;
use crate::game::{ByMark, First, Mark, Rules, Tally};
use crate::scores::Name;
use crate::session::{PastGame, Seats, Session, ending};
use crate::{platform, text};

/// Adds `past`, or updates it if it was unfinished. A game that has ended never changes.
pub(in crate::store) fn put_game(
    connection: &Connection,
    past: &PastGame,
    time: Timestamp,
) -> Result<()> {
    let PastGame { id, when, computer, first, game, .. } = past;
    let (time, result) = (time.as_millisecond(), ending::word(game));
    let (x, o) = (player(connection, past, Mark::X)?, player(connection, past, Mark::O)?);
    let mut put = connection.prepare_cached(
        "INSERT INTO games (id, time, local_time, x, o, level, size, win, first, starter, moves, result)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
         ON CONFLICT (id) DO UPDATE SET time = ?2, local_time = ?3, x = ?4, o = ?5, moves = ?11, result = ?12
         WHERE result IS NULL",
    )?;
    let changes = put.execute(params![
        id.cast_signed(),
        time,
        when,
        x,
        o,
        computer.map(|level| level.to_string()),
        game.rules().size(),
        game.rules().win(),
        first.to_string(),
        game.starter().to_string(),
        game.move_text(),
        result,
    ])?;
    if changes > 0 && result.is_some() {
        let sql = "UPDATE players SET last_played = max(?1, ifnull(last_played, ?1)) WHERE id IN (?2, ?3)";
        connection.prepare_cached(sql)?.execute([time, x, o])?;
    }
    Ok(())
}

/// Moves a stored game to the players of the score file that `past` names.
pub(super) fn put_players(connection: &Connection, past: &PastGame) -> Result<()> {
    let (x, o) = (player(connection, past, Mark::X)?, player(connection, past, Mark::O)?);
    connection
        .execute("UPDATE games SET x = ?, o = ? WHERE id = ?", [x, o, past.id.cast_signed()])?;
    Ok(())
}

pub(super) fn name(stored: &str) -> Result<Name> {
    stored.parse().map_err(|cause| DatabaseError::bad_row("a name", cause))
}

/// A time as it is stored.
pub(super) fn timestamp(milliseconds: i64) -> Result<Timestamp> {
    Timestamp::from_millisecond(milliseconds)
        .map_err(|cause| DatabaseError::bad_row("a time", cause))
}

/// Makes `session` the latest series. Its game must have been put.
pub(in crate::store) fn put_series(connection: &Connection, session: &Session) -> Result<()> {
    let Tally { wins, draws } = session.series.earlier;
    let is_new = session.seats.is_new;
    connection.execute(
        "INSERT OR REPLACE INTO series (game, seed, x_wins, o_wins, draws, x_is_new, o_is_new)
         SELECT number, ?2, ?3, ?4, ?5, ?6, ?7 FROM games WHERE id = ?1",
        (
            session.game_id.cast_signed(),
            session.seed.cast_signed(),
            wins.x,
            wins.o,
            draws,
            is_new.x,
            is_new.o,
        ),
    )?;
    Ok(())
}

/// Notes that the score file has yet to count this game.
pub(in crate::store) fn mark_uncounted(connection: &Connection, id: u64) -> Result<()> {
    connection.execute("UPDATE games SET is_uncounted = TRUE WHERE id = ?", [id.cast_signed()])?;
    Ok(())
}

/// The id of whoever plays `mark`, who is added if they are new.
fn player(connection: &Connection, past: &PastGame, mark: Mark) -> Result<i64> {
    let name = past.names.get(mark);
    let identity = past.is_person(mark).then(|| name.identity());
    let score_file = platform::path_to_bytes(past.scores.as_deref().unwrap_or(Path::new("")));
    let player = params![identity, name.as_str(), score_file];
    // After a merge two rows match. A game keeps its own, and a new game gets the one that was not merged in.
    let find = "SELECT id FROM players WHERE identity IS ? AND name = ? AND score_file = ?
                ORDER BY id IS NOT (SELECT iif(?, x, o) FROM games WHERE id = ?), last_rename";
    let wanted =
        params![identity, name.as_str(), score_file, mark == Mark::X, past.id.cast_signed()];
    let known = connection.prepare_cached(find)?.query_row(wanted, |row| row.get(0)).optional()?;
    let add = "INSERT INTO players (identity, name, score_file) VALUES (?, ?, ?)";
    Ok(match known {
        Some(id) => id,
        None => connection.prepare_cached(add)?.insert(player)?,
    })
}

/// Reads the games that `condition` picks.
pub(super) fn select<T>(
    connection: &Connection,
    condition: &str,
    parameters: impl Params,
    read: fn(&Row) -> anyhow::Result<T>,
) -> Result<Vec<T>> {
    let mut query =
        connection.prepare_cached(&format!("SELECT * FROM whole_games WHERE {condition}"))?;
    let (mut rows, mut found) = (query.query(parameters)?, Vec::new());
    while let Some(row) = rows.next()? {
        let number: i64 = row.get("number")?;
        found.push(
            read(row).map_err(|cause| DatabaseError::bad_row(format!("game {number}"), cause))?,
        );
    }
    Ok(found)
}

pub(super) fn past_game(row: &Row) -> anyhow::Result<PastGame> {
    let word = |column| row.get::<_, String>(column);
    let rules = Rules::new(row.get("size")?, row.get("win")?)?;
    let mut game = ending::replay(rules, &word("starter")?, &word("moves")?)?;
    if let Some(result) = row.get::<_, Option<String>>("result")? {
        ending::restore(&mut game, Some(&result))?;
    }
    let level: Option<String> = row.get("level")?;
    let score_file: Vec<u8> = row.get("score_file")?;
    Ok(PastGame {
        id: row.get::<_, i64>("id")?.cast_unsigned(),
        when: word("local_time")?,
        names: ByMark { x: word("x_name")?.parse()?, o: word("o_name")?.parse()? },
        computer: level.map(|level| text::one_of(&Level::ALL, &level)).transpose()?,
        first: text::one_of(&First::ALL, &word("first")?)?,
        game,
        scores: (!score_file.is_empty()).then(|| platform::path_from_bytes(score_file)),
    })
}

/// A game that was imported from the history has no series, and so is the first of its own.
pub(super) fn session(row: &Row) -> anyhow::Result<Session> {
    let count = |column| row.get::<_, Option<u32>>(column).map(Option::unwrap_or_default);
    let earlier =
        Tally { wins: ByMark { x: count("x_wins")?, o: count("o_wins")? }, draws: count("draws")? };
    let seed = row.get::<_, Option<i64>>("seed")?.unwrap_or_default();
    let is_new = ByMark { x: count("x_is_new")? > 0, o: count("o_is_new")? > 0 };
    let renamed = if row.get("is_x_renamed_last")? { Mark::X } else { Mark::O };
    let former_name =
        row.get::<_, Option<String>>("former_name")?.map(|name| name.parse()).transpose()?;
    let former_names = Vec::from_iter(former_name.map(|name| (renamed, name)));
    Ok(past_game(row)?.into_session(seed.cast_unsigned(), earlier, Seats { is_new, former_names }))
}
