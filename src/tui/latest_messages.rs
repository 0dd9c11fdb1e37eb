//! The messages that came last. They show until the next key or click, and can be called back.

use crate::message::Message;

#[derive(Default)]
pub(super) struct LatestMessages {
    messages: Vec<Message>,
    is_on_show: bool,
}

impl LatestMessages {
    /// The first new message takes the place of those that were put away.
    pub(super) fn extend(&mut self, messages: impl IntoIterator<Item = Message>) {
        for message in messages {
            if !self.is_on_show {
                self.messages.clear();
            }
            self.messages.push(message);
            self.is_on_show = true;
        }
    }

    pub(super) fn put_away(&mut self) {
        self.is_on_show = false;
    }

    /// A screen's lasting `warnings` come after them, and stay when they are put away.
    pub(super) fn on_show(&self, warnings: &[Message]) -> Vec<Message> {
        if self.is_on_show { self.in_full(warnings) } else { warnings.to_vec() }
    }

    pub(super) fn in_full(&self, warnings: &[Message]) -> Vec<Message> {
        // A save warns of the same lines, by the numbers that they had before it.
        let is_other =
            |message: &&Message| warnings.iter().all(|warning| warning.text != message.text);
        self.messages.iter().filter(is_other).chain(warnings).cloned().collect()
    }
}
