//! Another try at a mistake, from the position before it.

use ratatui::prelude::*;

use crate::computer::coach::{Attempt, Fault, Moment};
use crate::game::{Game, Square};
use crate::tui::job::{Answer, Job};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::screens::board_pane::BoardPane;
use crate::tui::screens::game_layout::GameLayout;
use crate::tui::screens::picker::Picker;
use crate::tui::screens::story::StoryScreen;
use crate::tui::screens::{Hotspots, Links, Replay, Request, Screen, Topic};
use crate::tui::style::{self, Theme};
use crate::tui::widgets::{Note, Overlay, TextField};
use crate::tui::words;

enum RetryStage {
    Choosing,
    Judging(Square),
    Judged(Box<Attempt>),
}

pub(super) struct Retry {
    moment: Moment,
    replay: Replay,
    links: Links,
    picker: Picker,
    stage: RetryStage,
}

impl Retry {
    pub(super) fn new(moment: Moment, replay: Replay, links: Links) -> Self {
        let picker = Picker::new(&moment.before);
        Self { moment, replay, links, picker, stage: RetryStage::Choosing }
    }

    fn before(&self) -> &Game {
        &self.moment.before
    }

    fn task(&self, theme: Theme) -> Note<'static> {
        let moment = &self.moment;
        let (mark, played) = (moment.before.turn(), moment.played);
        let words = if moment.is_missed_win() {
            format!("{mark} played {played} here, and could have forced a win. Find it.")
        } else if moment.was_lost() {
            format!(
                "{mark} played {played} here, in trouble already. Find a move that lasts longer."
            )
        } else {
            format!("{mark} played {played} here. Find a safer move.")
        };
        Note::new("Try again".into(), words, theme)
    }
}

impl Screen for Retry {
    fn heading(&self, _: &Model) -> String {
        format!("Review · {}", words::rules(self.before().rules()))
    }

    fn min_size(&self, _: &Model, width: u16) -> Size {
        GameLayout::min_size(self.before().rules(), width)
    }

    fn topic(&self) -> Topic {
        Topic::Review
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        let own = match &self.stage {
            RetryStage::Choosing => return self.picker.bindings(self.before(), &[&keys::BETTER]),
            RetryStage::Judging(_) => vec![],
            RetryStage::Judged(attempt) if attempt.fault.is_some() => {
                vec![&keys::TRY_AGAIN, &keys::WHY, &keys::BETTER]
            }
            RetryStage::Judged(_) => vec![&keys::PLAY_ON, &keys::WHY, &keys::TRY_ANOTHER],
        };
        [own, vec![&keys::HELP, &keys::BACK]].concat()
    }

    fn act(&mut self, action: Action, _: &mut Model) -> Option<Request> {
        match (&self.stage, action) {
            (_, Action::Better) => return (self.links)(action).map(Request::Replace),
            (RetryStage::Choosing, _) => {
                self.stage = RetryStage::Judging(self.picker.act(action, &self.moment.before)?);
            }
            (RetryStage::Judged(attempt), Action::Why) => {
                let (title, remark) = (format!("After {}", attempt.square), attempt.to_string());
                let screen = StoryScreen::new("Review", title, attempt.story.clone(), remark);
                return Some(Request::Open(Box::new(screen)));
            }
            (RetryStage::Judged(attempt), Action::Select) if attempt.fault.is_none() => {
                return Some(Request::Replace(self.replay.play_on(attempt.story.position(1))));
            }
            (RetryStage::Judged(_), Action::Select | Action::Undo) => {
                self.stage = RetryStage::Choosing
            }
            _ => {}
        }
        None
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let theme = model.settings.theme;
        let (mut game, mut overlay, mut note) =
            (self.before().clone(), Overlay::default(), self.task(theme));
        let mut remark = Line::default();
        match &self.stage {
            RetryStage::Choosing => {}
            &RetryStage::Judging(square) => {
                _ = game.play(square);
                remark = Line::styled("Thinking...", style::FAINT);
            }
            RetryStage::Judged(attempt) => {
                let (title, steps) = match attempt.fault {
                    None => (Line::styled("Well found", theme.good()), 1),
                    Some(Fault::Loses) => {
                        (Line::styled("Not this one", theme.failure()), attempt.story.crux())
                    }
                    Some(_) => (Line::styled("Not this one", theme.failure()), 1),
                };
                (game, overlay) = (
                    attempt.story.position(steps),
                    Overlay::of_story(&attempt.story, steps, theme),
                );
                note = Note::new(title, attempt.to_string(), theme).loud();
            }
        }
        let cursor = matches!(self.stage, RetryStage::Choosing).then_some(self.picker.cursor);
        let click = |square| cursor.map(|_| Action::Place(square));
        let layout =
            BoardPane { game: &game, cursor, overlay, theme }.render(area, buf, hotspots, click);
        match layout.side {
            Some(side) => _ = note.render_at_top(side, buf),
            None => note.brief().render(layout.footer, buf),
        }
        self.picker.render_remark(remark, &layout, buf, theme, hotspots);
    }

    fn field(&mut self) -> Option<&mut TextField> {
        self.picker.typed.as_mut()
    }

    fn job(&self, _: &Model) -> Option<Job> {
        let RetryStage::Judging(square) = self.stage else { return None };
        Some(Job::Attempt(Box::new(self.moment.clone()), square))
    }

    fn answer(&mut self, answer: Answer, _: &mut Model) -> Option<Request> {
        if let Answer::Attempt(attempt) = answer {
            self.stage = RetryStage::Judged(attempt);
        }
        None
    }
}
