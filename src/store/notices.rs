//! What the store has to tell the players.

use std::cell::RefCell;

use crate::message::Message;

/// Even a question can give rise to a notice, so one can be added through a shared reference.
#[derive(Default)]
pub(crate) struct Notices {
    /// Those that have not been shown yet.
    new: RefCell<Vec<Message>>,
    notes: RefCell<Vec<Message>>,
    /// The failures since the last game ended. Each move would tell them again.
    failures: RefCell<Vec<Message>>,
}

impl Notices {
    pub(super) fn say(&self, message: Message) {
        if !self.new.borrow().contains(&message) {
            self.new.borrow_mut().push(message);
        }
    }

    /// Tells once what was left out or set aside, and where it is now.
    pub(super) fn note(&self, note: Message) {
        if !self.notes.borrow().contains(&note) {
            self.notes.borrow_mut().push(note.clone());
            self.say(note);
        }
    }

    /// Passes on the notes of a `change`, whether or not it worked.
    pub(crate) fn collect<T>(&self, change: impl FnOnce(&mut Vec<Message>) -> T) -> T {
        let mut notes = Vec::new();
        let result = change(&mut notes);
        for note in notes {
            self.note(note);
        }
        result
    }

    pub(super) fn failure(&self, failure: Message) {
        if !self.failures.borrow().contains(&failure) {
            self.failures.borrow_mut().push(failure.clone());
            self.say(failure);
        }
    }

    pub(super) fn forget_failures(&self) {
        self.failures.take();
    }

    pub(crate) fn take_new(&self) -> Vec<Message> {
        self.new.take()
    }

    /// Notes name a file to look at, so they are worth repeating once the screen is gone.
    pub(crate) fn repeat_notes(&self) {
        for note in self.notes.borrow().iter() {
            self.say(note.clone());
        }
    }
}
