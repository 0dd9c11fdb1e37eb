//! Stepping through a line that was not played, with a caption for each step.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::prelude::*;

use super::board_pane::BoardPane;
use super::game_layout::GameLayout;
use super::{Hotspots, Links, Request, Screen, Topic};
use crate::coach::Story;
use crate::game::Rules;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::style::Theme;
use crate::tui::widgets::{Note, Overlay, Selection, Steps, prose};
use crate::tui::words;

/// The list of steps keeps this many rows, with its frame.
const LEAST_STEPS: u16 = 5;

pub(super) struct StoryScreen {
    /// The part of the program that it belongs to.
    section: &'static str,
    title: String,
    story: Story,
    /// What the story shows, in a sentence.
    remark: String,
    step: Selection,
    keys: Vec<&'static Binding>,
    links: Links,
}

impl StoryScreen {
    pub(super) fn new(section: &'static str, title: String, story: Story, remark: String) -> Self {
        let (step, links) = (Selection::default(), Box::new(|_| None));
        Self { section, title, story, remark, step, keys: Vec::new(), links }
    }

    /// Adds `keys` that lead to other screens.
    pub(super) fn leading_to(self, keys: Vec<&'static Binding>, links: Links) -> Self {
        Self { keys, links, ..self }
    }

    fn rules(&self) -> Rules {
        self.story.position(0).rules()
    }

    /// What the current step does, and why such a shape matters.
    fn explanation(&self, theme: Theme) -> Option<Note<'static>> {
        let (step, win) = (self.story.steps().get(self.step.row)?, self.rules().win());
        let does = format!("{} {}.", step.mark, step.caption.full()?);
        let (title, words) = match step.caption.shape() {
            Some(shape) => (shape.term(win), format!("{does} {}", shape.meaning(win))),
            None => ("defence".to_owned(), does),
        };
        Some(Note::new(words::sentence(&title).into(), words, theme))
    }
}

impl Screen for StoryScreen {
    fn heading(&self, _: &Model) -> String {
        format!("{} · {}", self.section, words::rules(self.rules()))
    }

    fn min_size(&self, _: &Model, width: u16) -> Size {
        GameLayout::min_size(self.rules(), width)
    }

    fn topic(&self) -> Topic {
        Topic::Review
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        [&[&keys::STEP], self.keys.as_slice(), &[&keys::ENDS, &keys::HELP, &keys::BACK]].concat()
    }

    fn act(&mut self, action: Action, _: &mut Model) -> Option<Request> {
        let along = if let Action::Step(down, right) = action {
            Action::Scroll(down + right)
        } else {
            action
        };
        self.step.act(along, self.story.steps().len());
        (self.links)(action).map(Request::Replace)
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let (theme, story, shown) = (model.settings.theme, &self.story, self.step.row + 1);
        let (game, overlay) = (&story.position(shown), Overlay::of_story(story, shown, theme));
        let click = |square| {
            story.squares().iter().take(shown).position(|&at| at == square).map(Action::Pick)
        };
        let layout =
            BoardPane { game, cursor: None, overlay, theme }.render(area, buf, hotspots, click);
        let (explanation, remark) =
            (self.explanation(theme), prose(self.remark.as_str()).centered());
        let layout = layout.with_footer_for(&remark);
        let Some(side) = layout.side else {
            let note = explanation.unwrap_or(Note::new(
                self.title.clone().into(),
                self.remark.clone(),
                theme,
            ));
            return note.brief().render(layout.footer, buf);
        };
        let steps = Steps { title: &self.title, steps: story.steps(), theme };
        let below = explanation
            .as_ref()
            .map_or(0, |note| note.height(side.width).min(side.height.saturating_sub(LEAST_STEPS)));
        let [list, below] = Layout::vertical([Max(steps.height()), Length(below)]).areas(side);
        steps.render(list, buf, &mut self.step);
        hotspots.add_list(&self.step, story.steps().len());
        if let Some(note) = explanation {
            note.loud().render(below, buf);
        }
        remark.render(layout.footer, buf);
    }
}
