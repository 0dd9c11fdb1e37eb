//! What outlives the process, the scores and the saved game, and what to tell the players of them.

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use super::slot::{Ending, Slot};
use crate::report::report;
use crate::scores::{Keeper, Standings};
use crate::tui::session::Session;

/// Short, because keys wait meanwhile; what is not saved now is tried again later.
const LOCK_PATIENCE: Duration = Duration::from_millis(300);

const REPEAT: &str = "this game has already ended in another window, so it is not counted again";

pub(super) struct Records {
    /// `None` if the user has no state folder.
    slot: Option<Slot>,
    keeper: Keeper,
    /// The unfinished game, until the frame that shows it is out.
    unsaved: Option<Session>,
    /// A failure to save the game is told once, and not again with every move.
    slot_is_failing: bool,
    notices: Vec<String>,
    /// Notices to repeat once the screen is gone, because they name a file to look at.
    farewell: Vec<String>,
}

impl Records {
    pub(super) fn new(state_folder: Option<&Path>) -> Self {
        Self {
            slot: state_folder.map(|folder| Slot::new(folder, LOCK_PATIENCE)),
            keeper: Keeper::new(LOCK_PATIENCE),
            unsaved: None,
            slot_is_failing: false,
            notices: Vec::new(),
            farewell: Vec::new(),
        }
    }

    pub(super) fn saved_game(&mut self) -> Option<Session> {
        self.slot.as_ref()?.load().map_err(|error| self.note(format!("{error:#}"))).ok()?
    }

    pub(super) fn standings(&self, path: &Path) -> Standings {
        self.keeper.standings(path)
    }

    /// Counts a finished game at once. An unfinished one waits for [`Self::save_game`].
    pub(super) fn store(&mut self, session: Session) {
        if session.game().outcome().is_none() {
            self.unsaved = Some(session);
            return;
        }
        self.save_game();
        let ending = self.slot.as_ref().map(|slot| slot.begin_ending(session.game_id));
        if ending.as_ref().is_some_and(Ending::is_repeat) {
            return self.notices.push(REPEAT.to_owned());
        }
        // The win comes first, and no trouble with the state folder stands in its way.
        if let Some(played) = session.played() {
            let report = self.keeper.record(&session.scores, played);
            report.notes.into_iter().for_each(|note| self.note(note));
            self.notices.extend(
                report.failures.iter().map(|failure| format!("{failure}. It will be tried again.")),
            );
        }
        if let Some(ending) = ending {
            self.watch(ending.complete());
        }
    }

    pub(super) fn save_game(&mut self) {
        if let (Some(slot), Some(session)) = (&self.slot, self.unsaved.take()) {
            self.watch(slot.save(&session));
        }
    }

    pub(super) fn has_notices(&self) -> bool {
        !self.notices.is_empty()
    }

    pub(super) fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Saves what is left, once the screen is gone, and fails if any win is still unsaved.
    pub(super) fn close(mut self) -> anyhow::Result<()> {
        self.save_game();
        // A save that was tried again had the same things to say.
        let mut said = HashSet::new();
        self.farewell
            .iter()
            .chain(&self.notices)
            .filter(|&message| said.insert(message))
            .for_each(report);
        self.keeper.finish(report)
    }

    fn note(&mut self, note: String) {
        self.farewell.push(note.clone());
        self.notices.push(note);
    }

    fn watch(&mut self, result: anyhow::Result<()>) {
        let was_failing = std::mem::replace(&mut self.slot_is_failing, result.is_err());
        if let (Err(error), false) = (result, was_failing) {
            self.notices.push(format!("{error:#}"));
        }
    }
}
