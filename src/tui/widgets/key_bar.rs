//! The keys that work now, in one row. Each entry can be clicked.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::text;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::style;

pub(crate) struct KeyBar {
    pub bindings: Vec<&'static Binding>,
    pub ascii: bool,
}

impl KeyBar {
    /// What a click does where. Each key in a label such as `←→` comes after its entry.
    pub(crate) fn actions(&self, area: Rect) -> Vec<(Rect, Action)> {
        let mut actions = Vec::new();
        for (binding, area) in self.entries(area) {
            actions.extend(binding.keys.first().map(|&(_, action)| (area, action)));
            actions.extend(binding.clicks(&keys::spell(binding.label, self.ascii), area));
        }
        actions
    }

    fn line(&self, binding: &Binding) -> Line<'static> {
        let label = Span::styled(keys::spell(binding.label, self.ascii), style::STRONG);
        Line::from_iter([label, Span::styled(format!(" {}", binding.verb), style::FAINT)])
    }

    /// As many as fit. The last two, help and the way out, are the last to be dropped.
    fn entries(&self, area: Rect) -> Vec<(&'static Binding, Rect)> {
        let width = |binding: &&Binding| text::width(&self.line(binding).to_string());
        let fit = |shown: &[&Binding], gap| {
            shown.iter().map(|binding| width(binding) + gap).sum::<u16>() <= area.width + gap
        };
        let mut shown = self.bindings.clone();
        while !fit(&shown, 2) {
            shown.remove(shown.len().saturating_sub(3));
        }
        let layout = Layout::horizontal(shown.iter().map(width).map(Length)).flex(Flex::Center);
        let areas = area.layout_vec(&layout.spacing(if fit(&shown, 3) { 3 } else { 2 }));
        shown.into_iter().zip(areas).collect()
    }
}

impl Widget for &KeyBar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (binding, area) in self.entries(area) {
            self.line(binding).render(area, buf);
        }
    }
}
