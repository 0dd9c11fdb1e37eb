//! What the app owns and lends to its screens: the series, the settings, the scores and the history.

use std::mem;
use std::path::{Path, PathBuf};

use super::Settings;
use crate::computer::Level;
use crate::game::{First, Series};
use crate::scores::{Players, Standings};
use crate::session::{History, Recorded, Session, Solved};

pub(super) struct Model {
    pub settings: Settings,
    /// The series on the board, or the one that was there last.
    pub session: Session,
    pub standings: Standings,
    /// Empty until a screen needs it.
    pub history: History,
    /// The end of the history, which is quick to read. This too waits for a screen that needs it.
    pub recent_games: History,
    pub solved: Solved,
    /// When the game on the board was counted, once it has ended.
    pub recorded: Option<Recorded>,
    kept: Kept,
    /// The board has been opened in this run.
    has_played: bool,
    /// The saved game is behind the series that is kept.
    is_unsaved: bool,
}

/// The series that Continue offers.
enum Kept {
    Nothing,
    Current,
    /// The current one takes its place at a person's first move.
    Earlier(Box<Session>),
}

impl Model {
    pub(super) fn new(settings: Settings, saved: Option<Session>) -> Self {
        let series = settings.series();
        Self {
            kept: if saved.is_some() { Kept::Current } else { Kept::Nothing },
            session: saved.unwrap_or_else(|| settings.session(Players::default(), None, series)),
            settings,
            standings: Standings::default(),
            history: History::default(),
            recent_games: History::default(),
            solved: Solved::default(),
            recorded: None,
            has_played: false,
            is_unsaved: false,
        }
    }

    /// The series that can be continued.
    pub(super) fn kept(&self) -> Option<&Session> {
        match &self.kept {
            Kept::Nothing => None,
            Kept::Current => Some(&self.session),
            Kept::Earlier(session) => Some(session),
        }
    }

    /// The series with an unfinished game that the next move will take the place of.
    pub(super) fn about_to_be_replaced(&self) -> Option<&Session> {
        match &self.kept {
            Kept::Earlier(session) if session.is_unfinished() => Some(session),
            _ => None,
        }
    }

    /// The last series to reach the board in this run.
    pub(super) fn recent(&self) -> Option<&Session> {
        self.has_played.then_some(&self.session)
    }

    pub(super) fn score_file(&self) -> &Path {
        self.recent().map_or(&self.settings.scores, |session| &session.scores)
    }

    pub(super) fn first(&self) -> First {
        self.recent().map_or(self.settings.series().first, |session| session.series.first)
    }

    /// Sends the wins of this run to another file.
    pub(super) fn use_score_file(&mut self, path: PathBuf) {
        if self.has_played {
            self.session.scores.clone_from(&path);
        }
        self.settings.scores = path;
    }

    pub(super) fn start(&mut self, players: Players, computer: Option<Level>, series: Series) {
        let old = mem::replace(&mut self.session, self.settings.session(players, computer, series));
        self.kept = match mem::replace(&mut self.kept, Kept::Nothing) {
            Kept::Current if old.has_begun() => Kept::Earlier(Box::new(old)),
            earlier @ Kept::Earlier(_) => earlier,
            Kept::Current | Kept::Nothing => Kept::Current,
        };
        self.has_played = true;
    }

    /// Brings back the series that is kept, at its next game if the last one has ended.
    pub(super) fn resume(&mut self) {
        if let Kept::Earlier(session) = mem::replace(&mut self.kept, Kept::Current) {
            self.session = *session;
        }
        self.session.next_game();
        self.has_played = true;
    }

    /// Notes a change to the game on the board.
    pub(super) fn touch(&mut self) {
        // The computer's opening move replaces nothing: nobody has had time to think better of it.
        if matches!(self.kept, Kept::Earlier(_)) && !self.session.has_persons_move() {
            return;
        }
        (self.kept, self.is_unsaved, self.recorded) = (Kept::Current, true, None);
    }

    /// The series to save, if it has changed since this was last asked.
    pub(super) fn take_unsaved(&mut self) -> Option<&Session> {
        mem::take(&mut self.is_unsaved).then(|| self.kept())?
    }
}
