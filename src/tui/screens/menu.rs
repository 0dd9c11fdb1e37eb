//! The main menu.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::{List, ListState};

use super::{Hotspots, Request, Screen, cycle};
use crate::session::Session;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::widgets::{Title, cells, prose};
use crate::tui::{style, words};

const ITEM_WIDTH: u16 = 16;
const CAPTION_HEIGHT: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Continue,
    Play,
    Scores,
    Puzzles,
    Games,
    Help,
    Quit,
}

pub(crate) struct Menu {
    selected: Item,
    /// The series that Continue offers.
    latest: Option<Session>,
    due_puzzles: usize,
}

impl Menu {
    /// Whoever has just left a finished game is more likely to want another series.
    pub(crate) fn new(model: &Model) -> Self {
        let latest = model.series_to_continue();
        let has_just_ended =
            model.recent().is_some_and(|session| session.game().outcome().is_some());
        let goes_on = latest.is_some() && !has_just_ended;
        Self {
            selected: if goes_on { Item::Continue } else { Item::Play },
            latest,
            due_puzzles: model.store.count_due(),
        }
    }

    fn caption(&self, model: &Model) -> String {
        match (self.selected, &self.latest) {
            (Item::Continue, Some(session)) => {
                let (rules, number) = (session.game().rules(), session.upcoming_number());
                format!("{}: game {number}, {}", words::pair(session), words::rules(rules))
            }
            (Item::Continue | Item::Play, _) => {
                "Start a series with a friend or the computer".into()
            }
            (Item::Puzzles, _) if self.due_puzzles > 0 => {
                "Try again at the puzzles that you missed".into()
            }
            (Item::Puzzles, _) => "Practise defence and attack".into(),
            (Item::Scores, _) => "See who has won most".into(),
            (Item::Games, _) => "Look back at past games".into(),
            (Item::Help, _) => "Read the rules and the keys".into(),
            (Item::Quit, Some(session)) if model.store.is_unsaved(session.game_id) => {
                "Leave; the series could not be saved yet".into()
            }
            (Item::Quit, Some(_)) => "Leave; the series is kept".into(),
            (Item::Quit, None) => "Return to the terminal".into(),
        }
    }

    fn items(&self) -> Vec<Item> {
        let resume = self.latest.as_ref().map(|_| Item::Continue);
        resume
            .into_iter()
            .chain([Item::Play, Item::Scores, Item::Puzzles, Item::Games, Item::Help, Item::Quit])
            .collect()
    }
}

impl Screen for Menu {
    fn heading(&self, _: &Model) -> String {
        String::new()
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        vec![&keys::CHOOSE, &keys::SELECT, &keys::SCORES, &keys::HELP, &keys::QUIT]
    }

    fn act(&mut self, action: Action, _: &mut Model) -> Option<Request> {
        match action {
            Action::Step(rows, _) => {
                self.selected = cycle(&self.items(), self.selected, rows);
                return None;
            }
            Action::Pick(place) => self.selected = *self.items().get(place)?,
            Action::Select => {}
            _ => return None,
        }
        Some(match self.selected {
            Item::Continue => Request::Resume(self.latest.as_ref()?.game_id),
            Item::Play => Request::Setup,
            Item::Puzzles => Request::Puzzles(None),
            Item::Scores => Request::Scores,
            Item::Games => Request::Games(None),
            Item::Help => Request::Help,
            Item::Quit => Request::Quit,
        })
    }

    fn refresh(&mut self, model: &Model) {
        self.latest = model.series_to_continue().or(self.latest.take());
        self.due_puzzles = model.store.count_due();
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let (items, title) = (self.items(), Title { theme: model.settings.theme });
        let (count, title_height) = (cells(items.len()), title.height(area.width) + 2);
        // The gaps between the items give way first, and then the title and the caption.
        let spare = area.height.saturating_sub(count);
        let pitch = if spare >= title_height + CAPTION_HEIGHT + count { 2 } else { 1 };
        let [above, below] = if spare >= title_height + CAPTION_HEIGHT {
            [title_height, CAPTION_HEIGHT]
        } else {
            [0, 0]
        };
        let [top, list, caption] = Layout::vertical([above, pitch * count, below].map(Length))
            .flex(Flex::Center)
            .areas(area);
        title.render(top, buf);

        let entry = |&item: &Item| {
            let (pointer, style) =
                if item == self.selected { ('▶', style::SELECTED) } else { (' ', style::PLAIN) };
            let mut lines = vec![Line::styled(format!("  {pointer}  {item:?}"), style)];
            lines.resize(pitch.into(), Line::default());
            lines
        };
        let list = list.centered_horizontally(Length(ITEM_WIDTH));
        let selected = items.iter().position(|&item| item == self.selected);
        let mut state = ListState::default().with_selected(selected);
        StatefulWidget::render(List::new(items.iter().map(entry)), list, buf, &mut state);
        for (place, row) in (state.offset()..).zip(list.rows().step_by(pitch.into())) {
            hotspots.add(row, Action::Pick(place));
            if Some(place) == selected {
                hotspots.focus = Some(row);
            }
            if items.get(place) == Some(&Item::Puzzles) && self.due_puzzles > 0 {
                let beside = Rect { x: row.right(), ..row }.intersection(area);
                Span::styled(format!(" {} due", self.due_puzzles), model.settings.theme.threat())
                    .render(beside, buf);
            }
        }
        prose(self.caption(model)).style(style::FAINT).centered().render(caption, buf);
    }
}
