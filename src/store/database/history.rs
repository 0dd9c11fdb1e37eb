//! The questions that lists, cards and Setup ask about past games.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::Path;

use rusqlite::{Connection, Params};

use super::{Database, DatabaseError, Result, all_rows, renames, rows, tables};
use crate::computer::Level;
use crate::game::Mark;
use crate::scores::Name;
use crate::session::{COMPUTER, PastGame, PlayerStats, Results, Season, Session, ending};
use crate::text;

/// The finished games that match a [`Filter`], whose fields are the parameters.
const MATCHING: &str = "games WHERE result IS NOT NULL
    AND (?1 IS NULL OR x IN (SELECT id FROM players WHERE identity = ?1)
                    OR o IN (SELECT id FROM players WHERE identity = ?1))
    AND (?2 IS NULL OR size = ?2)
    AND (?3 IS NULL OR win = ?3)
    AND (?4 IS NULL OR level = ?4)
    AND (?5 IS NULL OR (level IS NOT NULL) = ?5)";
const THEIR_IDS: &str = "(SELECT id FROM players WHERE identity = ?1)";
const NEWEST_FIRST: &str = "ORDER BY time DESC, number DESC";

/// Which games are wanted. The default is all of them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Filter {
    pub player: Option<Name>,
    pub size: Option<u8>,
    pub win: Option<u8>,
    pub level: Option<Level>,
    pub has_computer: Option<bool>,
}

impl Filter {
    pub(crate) fn of(player: Option<&Name>) -> Self {
        Self { player: player.cloned(), ..Self::default() }
    }

    /// The same as [`MATCHING`], for the games of a damaged database.
    pub(crate) fn matches(&self, past: &PastGame) -> bool {
        let rules = past.game.rules();
        past.game.outcome().is_some()
            && self.player.as_ref().is_none_or(|name| past.has_person(name))
            && self.size.is_none_or(|size| size == rules.size())
            && self.win.is_none_or(|win| win == rules.win())
            && self.level.is_none_or(|level| past.computer == Some(level))
            && self.has_computer.is_none_or(|wanted| wanted == past.computer.is_some())
    }

    fn parameters(&self) -> impl Params {
        let (player, level) = (self.player.as_ref(), self.level.map(|level| level.to_string()));
        (player.map(Name::identity), self.size, self.win, level, self.has_computer)
    }
}

impl Database {
    pub(crate) fn count_games(&self, filter: &Filter) -> Result<usize> {
        let sql = format!("SELECT count(*) FROM {MATCHING}");
        self.read(|connection| {
            let count: u32 = connection.query_row(&sql, filter.parameters(), |row| row.get(0))?;
            Ok(count as usize)
        })
    }

    /// The finished games at these `places`, counted from the newest.
    pub(crate) fn games(&self, filter: &Filter, places: Range<usize>) -> Result<Vec<PastGame>> {
        self.read(|connection| numbered(connection, &numbers(connection, filter, places)?))
    }

    /// The numbers of all the finished games that match, the newest first.
    pub(crate) fn game_numbers(&self, filter: &Filter) -> Result<Vec<i64>> {
        self.read(|connection| numbers(connection, filter, 0..usize::MAX))
    }

    /// The games with these `numbers`, the newest first.
    pub(crate) fn numbered_games(&self, numbers: &[i64]) -> Result<Vec<PastGame>> {
        self.read(|connection| numbered(connection, numbers))
    }

    pub(crate) fn last_game(&self, filter: &Filter) -> Result<Option<PastGame>> {
        Ok(self.games(filter, 0..1)?.pop())
    }

    /// The games that have begun and not ended, newest first.
    pub(crate) fn unfinished_games(&self) -> Result<Vec<PastGame>> {
        let condition = format!("result IS NULL AND moves != '' {NEWEST_FIRST}");
        self.read(|connection| rows::select(connection, &condition, [], rows::past_game))
    }

    /// The level that the person in `session` has earned, by wins in a row on this board.
    pub(crate) fn next_level(&self, session: &Session) -> Result<Option<Level>> {
        let Some(level) = session.computer else { return Ok(None) };
        let rules = session.game().rules();
        let alike = Filter {
            size: Some(rules.size()),
            win: Some(rules.win()),
            level: Some(level),
            ..Filter::of(Some(session.players.get(COMPUTER.opponent())))
        };
        let latest = self.games(&alike, 0..PastGame::STREAK)?;
        Ok(level.next().filter(|_| PastGame::are_a_streak(&latest)))
    }

    /// Everyone who has finished a game, whoever played last coming first.
    pub(crate) fn people(&self) -> Result<Vec<Name>> {
        self.read(|connection| people(connection, "last_played IS NOT NULL"))
    }

    /// Everyone who has finished a game against the computer.
    pub(crate) fn challengers(&self) -> Result<Vec<Name>> {
        // Asking for the computer by its id lets SQLite skip the games between people.
        let condition = "EXISTS (SELECT * FROM games WHERE x = players.id AND result IS NOT NULL
                         AND o IN (SELECT id FROM players WHERE identity IS NULL))";
        self.read(|connection| people(connection, condition))
    }

    /// The results of the person with this name in one `season` of `table`.
    pub(crate) fn stats(&self, name: &Name, table: &Path, season: &Season) -> Result<PlayerStats> {
        let name = &self
            .read(|connection| renames::name_now(connection, name, table, season.end()).map(Some))?
            .unwrap_or(name.clone());
        let lesson = self.commonest_lesson(name)?;
        self.read(|connection| {
            let people = HashMap::<_, _>::from_iter(people_with_ids(connection, "TRUE")?);
            // The `+` keeps SQLite to one pass along an index, which needs no sorting.
            let theirs = format!(
                "games WHERE {} AND (+x IN {THEIR_IDS} OR +o IN {THEIR_IDS})",
                tables::in_season(connection, table, season)?
            );
            let sql = format!(
                "SELECT x, o, level, result, count(*) FROM {theirs} GROUP BY x, o, level, result"
            );
            let mut stats = PlayerStats { lesson, ..PlayerStats::default() };
            for row in all_rows(connection, &sql, [name.identity()])? {
                let (x, o, level, result, count): (i64, i64, Option<String>, String, u32) = row;
                let (x, o, outcome) = (people.get(&x), people.get(&o), ending::outcome(&result));
                let (mark, opponent) = if x == Some(name) { (Mark::X, o) } else { (Mark::O, x) };
                let level = level.map(|word| text::one_of(&Level::ALL, &word)).transpose();
                let results = Results::of(mark, outcome, count as usize);
                match (level.map_err(|cause| DatabaseError::bad_row("a game", cause))?, opponent) {
                    (Some(level), _) => stats.add_against_computer(level, results),
                    (None, Some(other)) if other != name => stats.add_against(other, results),
                    // A game between two names that were later merged has no result for them.
                    (None, _) => {}
                }
            }
            let kind =
                if stats.opponents.is_empty() { "level IS NOT NULL" } else { "level IS NULL" };
            let latest = format!(
                "SELECT number FROM {theirs} AND {kind} {NEWEST_FIRST} LIMIT {}",
                PlayerStats::RECENT
            );
            let condition = format!("number IN ({latest}) {NEWEST_FIRST}");
            stats.set_recent(
                name,
                &rows::select(connection, &condition, [name.identity()], rows::past_game)?,
            );
            Ok(stats)
        })
    }
}

fn numbers(connection: &Connection, filter: &Filter, places: Range<usize>) -> Result<Vec<i64>> {
    let (limit, offset) = (i64::try_from(places.len()).unwrap_or(i64::MAX), places.start);
    let sql = format!("SELECT number FROM {MATCHING} {NEWEST_FIRST} LIMIT {limit} OFFSET {offset}");
    Ok(all_rows(connection, &sql, filter.parameters())?
        .into_iter()
        .map(|(number,)| number)
        .collect())
}

fn numbered(connection: &Connection, numbers: &[i64]) -> Result<Vec<PastGame>> {
    let condition =
        format!("number IN ({}) {NEWEST_FIRST}", tables::id_list(numbers.iter().copied()));
    let games = rows::select(connection, &condition, [], rows::past_game)?;
    // The index knows of a game that its damaged page no longer gives.
    if games.len() < numbers.len() { Err(DatabaseError::Damaged) } else { Ok(games) }
}

fn people(connection: &Connection, condition: &str) -> Result<Vec<Name>> {
    let names = people_with_ids(connection, condition)?.into_iter().map(|(_, name)| name);
    let mut seen = HashSet::new();
    Ok(names.filter(|name| seen.insert(name.clone())).collect())
}

fn people_with_ids(connection: &Connection, condition: &str) -> Result<Vec<(i64, Name)>> {
    let sql = format!(
        "SELECT id, name FROM players WHERE identity IS NOT NULL AND {condition}
         ORDER BY last_played DESC, id DESC"
    );
    let rows: Vec<(i64, String)> = all_rows(connection, &sql, [])?;
    rows.into_iter().map(|(id, name)| Ok((id, rows::name(&name)?))).collect()
}
