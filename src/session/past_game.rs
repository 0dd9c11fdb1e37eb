//! A game as it is kept and listed, finished or not.

use std::path::PathBuf;

use jiff::{Timestamp, ZonedDateTime};

use crate::computer::Level;
use crate::game::{ByMark, First, Game, Mark, Outcome, Series, Tally};
use crate::scores::{Name, Players};
use crate::session::{self, COMPUTER, Seats, Session};
use crate::text;

/// The columns of `games --csv`, and of the `games.csv` that earlier releases kept.
pub(crate) const CSV_COLUMNS: [&str; 12] = [
    "when", "x", "o", "level", "size", "win", "first", "starter", "moves", "result", "scores", "id",
];

#[derive(Clone, Debug)]
pub(crate) struct PastGame {
    pub id: u64,
    /// The time of its last move, as `2026-12-23T19:02:11+01:00`. An imported one may be any text.
    pub when: String,
    /// Once two players are merged, both may be the same.
    pub names: ByMark<Name>,
    pub computer: Option<Level>,
    pub first: First,
    pub game: Game,
    /// `None` if it was imported without one.
    pub scores: Option<PathBuf>,
}

/// A time as it is kept and listed.
pub(crate) fn local_time(time: &ZonedDateTime) -> String {
    time.strftime("%Y-%m-%dT%H:%M:%S%:z").to_string()
}

impl PastGame {
    /// So many wins in a row against the computer earn the next level.
    pub(crate) const STREAK: usize = 3;

    pub(crate) fn new(session: &Session, time: &ZonedDateTime) -> Self {
        Self::at(session, local_time(time))
    }

    pub(crate) fn at(session: &Session, when: String) -> Self {
        Self {
            id: session.game_id,
            when,
            names: session.players.names(),
            computer: session.computer,
            first: session.series.first,
            game: session.game().clone(),
            scores: Some(session.scores.clone()),
        }
    }

    /// The series in which this game follows the `earlier` ones.
    pub(crate) fn into_session(self, seed: u64, earlier: Tally, seats: Seats) -> Session {
        let players = self.players();
        let Self { id, computer, first, game, scores, .. } = self;
        let (series, scores) = (Series { first, earlier, game }, scores.unwrap_or_default());
        Session { game_id: id, players, computer, seed, series, scores, seats }
    }

    /// Whether the person has won enough `games` against the computer, and lost or drawn none.
    pub(crate) fn are_a_streak(games: &[Self]) -> bool {
        let is_won = |past: &Self| past.game.outcome() == Some(Outcome::Win(COMPUTER.opponent()));
        games.len() >= Self::STREAK && games.iter().all(is_won)
    }

    /// The date and the minute, by the clock where it was played.
    pub(crate) fn when(&self) -> String {
        match self.start_of_time("2026-01-31T19:02".len()) {
            Some(minute) => minute.replace('T', " "),
            None => text::printable(&text::excerpt(&self.when)),
        }
    }

    /// As `2026-01-31`, if the time is in our form.
    pub(crate) fn date(&self) -> Option<&str> {
        self.start_of_time("2026-01-31".len())
    }

    fn start_of_time(&self, length: usize) -> Option<&str> {
        self.when.parse::<Timestamp>().ok().and(self.when.get(..length))
    }

    pub(crate) fn is_person(&self, mark: Mark) -> bool {
        !session::is_computer(self.computer, mark)
    }

    pub(crate) fn has_person(&self, name: &Name) -> bool {
        Mark::ALL.into_iter().any(|mark| self.is_person(mark) && self.names.get(mark) == name)
    }

    pub(crate) fn players(&self) -> Players {
        Players::perhaps_merged(self.names.clone())
    }

    pub(crate) fn title(&self, mark: Mark) -> String {
        session::title(self.names.get(mark), mark, self.computer)
    }

    pub(crate) fn result(&self) -> String {
        match self.game.outcome() {
            Some(Outcome::Win(mark)) if self.game.resigned().is_some() => {
                format!("{} won by resignation", self.names.get(mark))
            }
            Some(Outcome::Win(mark)) => format!("{} won", self.names.get(mark)),
            Some(Outcome::Draw) => "draw".to_owned(),
            None => "unfinished".to_owned(),
        }
    }
}
