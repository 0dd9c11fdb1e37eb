//! What the app owns and lends to its screens: the series, the settings, the scores and the store.

use std::path::{Path, PathBuf};

use jiff::ZonedDateTime;

use super::Settings;
use crate::computer::Level;
use crate::game::{First, Series};
use crate::scores::{Players, Standings};
use crate::session::{Evening, Session};
use crate::store::{Change, Rename, Store};

pub(super) struct Model {
    pub settings: Settings,
    /// The series on the board, or the one that was there last.
    pub session: Session,
    origin: Origin,
    pub evening: Evening,
    pub standings: Standings,
    /// Screens ask it questions and leave it changes. Only the runtime has it save them.
    pub store: Store,
}

/// Where the session comes from.
#[derive(PartialEq, Eq)]
enum Origin {
    /// The board has not been opened yet, so it only holds the defaults.
    Settings,
    Board,
}

impl Model {
    pub(super) fn new(settings: Settings, store: Store) -> Self {
        let session = settings.session(Players::default(), None, settings.series());
        Self {
            settings,
            session,
            origin: Origin::Settings,
            evening: Evening::default(),
            standings: Standings::default(),
            store,
        }
    }

    /// The last series to reach the board in this run.
    pub(super) fn recent(&self) -> Option<&Session> {
        (self.origin == Origin::Board).then_some(&self.session)
    }

    /// The series that Continue offers. A new one becomes that at a person's first move.
    pub(super) fn series_to_continue(&self) -> Option<Session> {
        match self.recent() {
            Some(session) if session.has_begun() => Some(session.clone()),
            recent => self.store.latest_series().or(recent.cloned()),
        }
    }

    pub(super) fn score_file(&self) -> &Path {
        &self.session.scores
    }

    pub(super) fn first(&self) -> First {
        self.session.series.first
    }

    pub(super) fn read_scores(&mut self) {
        self.standings = self.store.standings(self.score_file());
    }

    /// Sends the wins of this run to another file.
    pub(super) fn use_score_file(&mut self, path: PathBuf) {
        self.session.scores.clone_from(&path);
        self.settings.scores = path;
        self.read_scores();
    }

    /// Starts `series`. Players who have met in this run keep their tally and their turn to start.
    pub(super) fn start(&mut self, players: Players, computer: Option<Level>, series: Series) {
        self.change_seats(&players);
        let earlier = self.evening.carry_on(&players, computer, series.game.rules(), series.first);
        let series = earlier.unwrap_or(series);
        self.session = self.settings.session(players, computer, series);
        self.origin = Origin::Board;
    }

    /// Goes on with the game that has this id, or with the next if it has ended. `None` if it is gone.
    pub(super) fn resume(&mut self, id: u64) -> Option<()> {
        let own = self.recent().filter(|session| session.game_id == id).cloned();
        let session = self.store.take_up(id).or(own)?;
        self.change_seats(&session.players);
        self.session = session;
        self.evening.next_game(&mut self.session);
        self.origin = Origin::Board;
        Some(())
    }

    fn change_seats(&mut self, players: &Players) {
        if self.origin == Origin::Board {
            self.evening.change_seats(&self.session, players);
        }
    }

    pub(super) fn follow_rename(&mut self, rename: &Rename) {
        for session in self.evening.left.iter_mut().chain([&mut self.session]) {
            rename.apply(session);
        }
    }

    /// Has the game on the board saved as it now stands.
    pub(super) fn keep_game(&mut self) {
        self.store.keep(Change::Game(Box::new(self.session.clone()), now()));
    }
}

/// In tests it stands still, so that pictures of the screens stay the same.
pub(super) fn now() -> ZonedDateTime {
    #[cfg(test)]
    return crate::testing::evening();
    #[cfg(not(test))]
    ZonedDateTime::now()
}
