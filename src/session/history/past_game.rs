//! One game of the history.

use std::path::PathBuf;

use compact_str::CompactString;
use jiff::{Timestamp, ZonedDateTime};

use crate::computer::Level;
use crate::game::{ByMark, First, Game, Mark, Outcome};
use crate::scores::{Name, Players};
use crate::session::{self, Session};
use crate::text;

#[derive(Clone, Debug)]
pub(crate) struct PastGame {
    /// As the file has it, and as an instant if it is still in our form.
    pub(super) when: String,
    pub(super) time: Option<Timestamp>,
    /// Once two players are merged, both may be the same.
    pub names: ByMark<Name>,
    pub computer: Option<Level>,
    pub first: First,
    /// It has ended.
    pub game: Game,
    /// `None` once its column has been deleted.
    pub scores: Option<PathBuf>,
    pub(super) id: CompactString,
}

impl PastGame {
    /// The time now, as the file has it.
    pub(crate) fn now() -> String {
        ZonedDateTime::now().strftime("%Y-%m-%dT%H:%M:%S%:z").to_string()
    }

    /// The game that ended in `session`, at a time from [`Self::now`].
    pub(crate) fn new(session: &Session, when: &str) -> Self {
        Self {
            when: when.to_owned(),
            time: when.parse().ok(),
            names: ByMark::from_fn(|mark| session.players.get(mark).clone()),
            computer: session.computer,
            first: session.series.first,
            game: session.game().clone(),
            scores: Some(session.scores.clone()),
            id: Self::id(session.game_id).into(),
        }
    }

    /// The letter keeps a spreadsheet from taking it for a number.
    pub(super) fn id(game_id: u64) -> String {
        format!("g{game_id:016x}")
    }

    /// The date and the minute, by the clock where it was played.
    pub(crate) fn when(&self) -> String {
        match self.time.and(self.when.get(..16)) {
            Some(minute) => minute.replace('T', " "),
            None => text::printable(&text::excerpt(&self.when)),
        }
    }

    /// As `2026-01-31`, if the file still has it in our form.
    pub(crate) fn date(&self) -> Option<&str> {
        self.time.and(self.when.get(..10))
    }

    pub(crate) fn is_person(&self, mark: Mark) -> bool {
        !session::is_computer(self.computer, mark)
    }

    /// The marks that a person of this name played.
    pub(super) fn marks_of(&self, name: &Name) -> impl Iterator<Item = Mark> {
        Mark::ALL
            .into_iter()
            .filter(move |&mark| self.is_person(mark) && self.names.get(mark) == name)
    }

    pub(crate) fn players(&self) -> Players {
        Players::new(self.names.x.clone(), self.names.o.clone()).unwrap_or_default()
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
            _ => "draw".to_owned(),
        }
    }
}
