//! The row of buttons after a game.

use ratatui::prelude::*;
use ratatui::widgets::Clear;

use crate::tui::keys::{self, Action, Binding};
use crate::tui::screens::{Hotspots, cycle};
use crate::tui::widgets::Buttons;

pub(super) struct Choices {
    buttons: Vec<(&'static str, Action)>,
    /// There is none at first, so that a double tap keeps the result.
    pub selected: Option<Action>,
}

impl Choices {
    /// To play again and to review come before the screen's `own`.
    pub(super) fn new(own: &[(&'static str, Action)]) -> Self {
        let buttons = [&[("Play again", Action::Again), ("Review", Action::Review)], own].concat();
        Self { buttons, selected: None }
    }

    /// It goes beside the button that plays again.
    pub(super) fn add(&mut self, label: &'static str, action: Action) {
        self.buttons.insert(1, (label, action));
    }

    /// With the screen's `own` keys among them, and its `way_out` last.
    pub(super) fn bindings(
        &self,
        own: &[&'static Binding],
        way_out: &'static Binding,
    ) -> Vec<&'static Binding> {
        let mut keys = [&[&keys::AGAIN, &keys::REVIEW], own, &[&keys::CHOOSE_BUTTON]].concat();
        keys.extend(self.selected.map(|_| &keys::SELECT));
        keys.extend([&keys::PAGE_MOVES, &keys::SCORES, &keys::QUIT, &keys::HELP, way_out]);
        keys
    }

    /// What `action` comes to, unless it only moves the selection.
    pub(super) fn act(&mut self, action: Action) -> Option<Action> {
        let Action::Step(down, right) = action else {
            return if action == Action::Select { self.selected } else { Some(action) };
        };
        let (actions, steps) = (Vec::from_iter(self.actions()), down + right);
        self.selected = match self.selected {
            Some(selected) => Some(cycle(&actions, selected, steps)),
            None if steps > 0 => actions.first().copied(),
            None => actions.last().copied(),
        };
        None
    }

    pub(super) fn render(&self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let labels = self.buttons.iter().map(|&(label, _)| label).collect();
        let selected = self.actions().position(|action| Some(action) == self.selected);
        let buttons = Buttons { labels, selected };
        buttons.render(area, buf);
        for (area, action) in buttons.areas(area).into_iter().zip(self.actions()) {
            hotspots.add(area, action);
        }
    }

    /// Only the selected button, for a window with one line to spare.
    pub(super) fn render_selected(&self, area: Rect, buf: &mut Buffer) {
        let selected = self.buttons.iter().filter(|&&(_, action)| Some(action) == self.selected);
        Clear.render(area, buf);
        Buttons { labels: selected.map(|&(label, _)| label).collect(), selected: Some(0) }
            .render(area, buf);
    }

    fn actions(&self) -> impl Iterator<Item = Action> {
        self.buttons.iter().map(|&(_, action)| action)
    }
}
