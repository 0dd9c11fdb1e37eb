//! The three ways into a key moment, which each lead to the others: why, the better move, and another try.

use super::retry::Retry;
use crate::coach::Moment;
use crate::tui::keys::{self, Action};
use crate::tui::screens::story::StoryScreen;
use crate::tui::screens::{Links, Replay, Screen};

#[derive(Clone)]
pub(super) struct KeyMoment {
    pub moment: Moment,
    pub replay: Replay,
}

impl KeyMoment {
    /// The screen that `action` opens, if it is one of the three.
    pub(super) fn screen(&self, action: Action) -> Option<Box<dyn Screen>> {
        let moment = &self.moment;
        let name = moment.move_name();
        let has_why = !moment.why.steps().is_empty();
        let (title, story, remark, other) = match (action, has_why) {
            (Action::Select, _) => {
                return Some(Box::new(Retry::new(
                    moment.clone(),
                    self.replay.clone(),
                    self.links(),
                )));
            }
            (Action::Better, _) | (Action::Why, false) => {
                let other = has_why.then_some(&keys::WHY);
                (format!("Instead of {name}"), &moment.better_line, moment.advice(), other)
            }
            (Action::Why, true) => {
                let title = if moment.loses() {
                    format!("Why {name} loses")
                } else {
                    format!("What {name} allows")
                };
                let remark = format!("{name} {}", moment.sentence());
                (title, &moment.why, remark, Some(&keys::BETTER))
            }
            _ => return None,
        };
        let keys = other.into_iter().chain([&keys::TRY_AGAIN]).collect();
        let screen = StoryScreen::new("Review", title, story.clone(), remark);
        Some(Box::new(screen.leading_to(keys, self.links())))
    }

    fn links(&self) -> Links {
        let this = self.clone();
        Box::new(move |action| this.screen(action))
    }
}
