//! What can follow a game: a row of buttons, and their keys.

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
    /// The button for playing again comes before the screen's `own`.
    pub(super) fn new(own: &[(&'static str, Action)]) -> Self {
        Self { buttons: [&[("Play again", Action::Again)], own].concat(), selected: None }
    }

    /// Puts a button after the one for playing again.
    pub(super) fn add(&mut self, label: &'static str, action: Action) {
        self.buttons.insert(1, (label, action));
    }

    /// With the screen's `own` keys among them, and its `way_out` last.
    pub(super) fn bindings(
        &self,
        own: &[&'static Binding],
        way_out: &'static Binding,
    ) -> Vec<&'static Binding> {
        let mut keys = [&[&keys::AGAIN], own, &[&keys::CHOOSE_BUTTON]].concat();
        keys.extend(self.selected.map(|_| &keys::SELECT));
        keys.extend([&keys::PAGE_MOVES, &keys::SCORES, &keys::HELP, way_out]);
        keys
    }

    /// What `action` comes to, unless it only moves the selection.
    pub(super) fn act(&mut self, action: Action) -> Option<Action> {
        let Action::Step(down, right) = action else {
            return if action == Action::Select { self.selected } else { Some(action) };
        };
        let actions = Vec::from_iter(self.button_actions());
        let steps = down + right;
        self.selected = match self.selected {
            Some(selected) => Some(cycle(&actions, selected, steps)),
            None if steps > 0 => actions.first().copied(),
            None => actions.last().copied(),
        };
        None
    }

    pub(super) fn render(&self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let labels = self.buttons.iter().map(|&(label, _)| label).collect();
        let selected = self.button_actions().position(|action| Some(action) == self.selected);
        let buttons = Buttons { labels, selected };
        buttons.render(area, buf);
        for (area, action) in buttons.areas(area).into_iter().zip(self.button_actions()) {
            hotspots.add(area, action);
        }
        hotspots.focus = buttons.selected_area(area).or(hotspots.focus);
    }

    /// Only the selected button, if there is one, for a window with one line to spare.
    pub(super) fn render_selected(&self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let is_selected = |&&(_, action): &&(&str, Action)| Some(action) == self.selected;
        if let Some(&(label, _)) = self.buttons.iter().find(is_selected) {
            let button = Buttons { labels: vec![label], selected: Some(0) };
            Clear.render(area, buf);
            button.render(area, buf);
            hotspots.focus = button.selected_area(area);
            hotspots.add(area, self.selected);
        }
    }

    fn button_actions(&self) -> impl Iterator<Item = Action> {
        self.buttons.iter().map(|&(_, action)| action)
    }
}
