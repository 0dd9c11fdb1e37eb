//! What the app owns and lends to its screens: the series, the settings, the scores and the store.

use std::borrow::Cow;
use std::mem;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Settings;
use crate::computer::Level;
use crate::game::{ByMark, First, Mark, Series};
use crate::scores::{Name, Players, Standings};
use crate::session::{Evening, Seats, Session};
use crate::store::{Change, Rename, Store, Whereabouts};

pub(super) struct Model {
    pub settings: Settings,
    /// The series on the board, or the one that was there last.
    pub session: Session,
    origin: Origin,
    pub evening: Evening,
    pub standings: Standings,
    /// When the score file had last been written as they were read, if they have been.
    scores_written: Option<Option<SystemTime>>,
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
        let session = Session {
            game_id: Session::new_id(),
            players: Players::default(),
            computer: None,
            seed: settings.seed,
            series: settings.series(),
            scores: store.table().to_owned(),
            seats: Seats::default(),
        };
        Self {
            settings,
            session,
            origin: Origin::Settings,
            evening: Evening::default(),
            standings: Standings::default(),
            scores_written: None,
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
            Some(session) if self.store.counts_elsewhere(session) => self.store.latest_series(),
            Some(session) if session.has_begun() => Some(session.clone()),
            recent => self.store.latest_series().or(recent.cloned()),
        }
    }

    /// This run's score file, unless it is that of the current folder and so needs no naming.
    pub(super) fn distant_table(&self) -> Option<&Path> {
        let is_local = self.store.whereabouts(&self.settings.local_table) == Whereabouts::ThisTable;
        (!is_local).then_some(self.store.table())
    }

    pub(super) fn first(&self) -> First {
        self.session.series.first
    }

    /// Whether someone has written the score file since the standings were read.
    pub(super) fn are_scores_stale(&self) -> bool {
        self.scores_written.is_some_and(|time| time != self.table_written())
    }

    fn table_written(&self) -> Option<SystemTime> {
        self.store.table().metadata().and_then(|metadata| metadata.modified()).ok()
    }

    pub(super) fn read_scores(&mut self) {
        self.scores_written = Some(self.table_written());
        self.standings = self.store.standings(self.store.table());
    }

    /// Starts `series`. Players who have met in this run keep their tally and their turn to start.
    pub(super) fn start(&mut self, players: Players, computer: Option<Level>, series: Series) {
        self.change_seats(&players);
        let earlier = self.evening.carry_on(&players, computer, series.game.rules(), series.first);
        let series = earlier.unwrap_or(series);
        self.read_scores();
        let is_new = ByMark::from_fn(|mark| self.standings.table.get(players.get(mark)).is_none());
        let (game_id, scores) = (Session::new_id(), self.store.table().to_owned());
        let seats = Seats { is_new, ..Seats::default() };
        self.session =
            Session { game_id, players, computer, seed: self.settings.seed, series, scores, seats };
        self.origin = Origin::Board;
    }

    /// Starts the series of a `newcomer` with the player who stays, and makes it the one to continue.
    pub(super) fn seat_newcomer(&mut self, mark: Mark, newcomer: Name) {
        if let Ok(players) = self.session.players.with(mark, newcomer) {
            self.start(players, None, self.session.series.for_newcomer());
            self.keep_game();
        }
    }

    /// The game with this id as it stands now. `None` if it is gone.
    pub(super) fn take_up(&mut self, id: u64) -> Option<Session> {
        let own = self.recent().filter(|session| session.game_id == id).cloned();
        self.store.take_up(id).or(own)
    }

    /// Goes on with the game of `session`, or with the next if it has ended.
    pub(super) fn resume(&mut self, session: Session) {
        self.change_seats(&session.players);
        self.session = session;
        self.evening.next_game(&mut self.session);
        self.origin = Origin::Board;
    }

    /// Has the series count in this run's score file if its own is gone, and returns that one's path.
    pub(super) fn adopt_series(&mut self) -> Option<PathBuf> {
        let is_gone = self.store.whereabouts(&self.session.scores) == Whereabouts::Gone;
        is_gone.then(|| mem::replace(&mut self.session.scores, self.store.table().to_owned()))
    }

    /// The scores that the series on the board counts in.
    pub(super) fn series_standings(&self) -> Cow<'_, Standings> {
        if self.store.counts_elsewhere(&self.session) {
            Cow::Owned(self.store.standings(&self.session.scores))
        } else {
            Cow::Borrowed(&self.standings)
        }
    }

    fn change_seats(&mut self, players: &Players) {
        if self.origin == Origin::Board {
            self.evening.change_seats(&self.session, players);
        }
    }

    pub(super) fn follow_rename(&mut self, rename: &Rename) {
        let players = self.session.players.clone();
        for session in self.evening.left.iter_mut().chain([&mut self.session]) {
            rename.apply(session);
        }
        // Taking back a merge goes by who sat down, which the database may no longer know.
        let is_under_way =
            self.session.has_persons_move() && self.session.game().outcome().is_none();
        if rename.is_split()
            && is_under_way
            && [&rename.old, &rename.new].iter().any(|name| players.mark_of(name).is_some())
        {
            self.keep_game();
        }
    }

    /// Has the game on the board saved as it now stands.
    pub(super) fn keep_game(&mut self) {
        self.store.keep(Change::Game(Box::new(self.session.clone()), self.store.now()));
    }
}
