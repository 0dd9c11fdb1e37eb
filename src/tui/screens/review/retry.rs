//! Another try at a mistake, as a puzzle in the position before it.

use ratatui::prelude::*;

use crate::coach::Moment;
use crate::game::Rules;
use crate::tui::job::{Answer, Job};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::screens::game_layout::GameLayout;
use crate::tui::screens::puzzles::task;
use crate::tui::screens::solving::Solving;
use crate::tui::screens::{Hotspots, Links, Replay, Request, Screen, Topic};
use crate::tui::widgets::{Note, TextField};
use crate::tui::words;

pub(super) struct Retry {
    moment: Moment,
    replay: Replay,
    links: Links,
    solving: Solving,
}

impl Retry {
    pub(super) fn new(moment: Moment, replay: Replay, links: Links) -> Self {
        Self { solving: solving(&moment), moment, replay, links }
    }

    fn rules(&self) -> Rules {
        self.moment.before.rules()
    }
}

fn solving(moment: &Moment) -> Solving {
    let puzzle = moment.puzzle();
    let words =
        format!("{} played {} here. {}", moment.before.turn(), moment.played, task(&puzzle));
    Solving::new(puzzle, words)
}

impl Screen for Retry {
    fn heading(&self, _: &Model) -> String {
        format!("Review · {}", words::rules(self.rules()))
    }

    fn min_size(&self, _: &Model, width: u16) -> Size {
        GameLayout::min_size(self.rules(), width)
    }

    fn topic(&self) -> Topic {
        Topic::Review
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        let solved = [&keys::PLAY_ON, &keys::TRY_ANOTHER];
        self.solving.bindings(if self.solving.is_solved() { &solved } else { &[&keys::BETTER] })
    }

    fn act(&mut self, action: Action, _: &mut Model) -> Option<Request> {
        match (action, self.solving.solution()) {
            (Action::Better, _) => (self.links)(action).map(Request::Replace),
            (Action::Select, Some(position)) => {
                Some(Request::Replace(self.replay.play_on(position)))
            }
            (Action::Undo, _) => {
                self.solving = solving(&self.moment);
                None
            }
            _ => self.solving.act(action, "Review"),
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let theme = model.settings.theme;
        if let Some(side) = self.solving.render(area, buf, theme, hotspots).side {
            let lines =
                self.solving.instructions(Line::styled("Well found!", theme.good().bold()), theme);
            Note::new("Try again".into(), lines, theme).render_at_top(side, buf);
        }
    }

    fn field(&mut self) -> Option<&mut TextField> {
        self.solving.picker.typed.as_mut()
    }

    fn job(&self, _: &Model) -> Option<Job> {
        self.solving.job()
    }

    fn answer(&mut self, answer: Answer, _: &mut Model) -> Option<Request> {
        if let Answer::Feedback(feedback) = answer {
            self.solving.hear(feedback);
        }
        None
    }
}
