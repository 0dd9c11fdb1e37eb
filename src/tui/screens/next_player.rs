//! Asks who takes the free seat after a game between two people.

use ratatui::prelude::*;

use super::name_list::NameList;
use super::{Hotspots, Request, Screen};
use crate::game::{ByMark, Mark, Series, Tally};
use crate::scores::{Name, Players};
use crate::tui::keys::{Action, Binding};
use crate::tui::model::Model;
use crate::tui::widgets::TextField;

pub(super) struct NextPlayer {
    staying: Mark,
    list: NameList,
}

impl NextPlayer {
    pub(super) fn new(staying: Mark, model: &Model) -> Self {
        let mut screen = Self { staying, list: NameList::default() };
        screen.refresh(model);
        screen
    }

    /// The newcomer takes over the mark of the one who leaves, and their turn to start.
    fn seat(&mut self, newcomer: Name, model: &mut Model) -> Option<Request> {
        let mut names = model.session.players.names();
        *names.get_mut(self.staying.opponent()) = newcomer;
        let ByMark { x, o } = names;
        let players = Players::new(x, o).inspect_err(|&reason| self.list.refuse(reason)).ok()?;
        let old = &model.session.series;
        let series =
            Series { earlier: Tally::default(), ..old.carried_on(old.game.rules(), old.first) };
        model.start(players, None, series);
        Some(Request::Board)
    }
}

impl Screen for NextPlayer {
    fn heading(&self, _: &Model) -> String {
        "Next player".to_owned()
    }

    fn min_size(&self, _: &Model, _: u16) -> Size {
        NameList::MIN_SIZE
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        NameList::BINDINGS.into()
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        let newcomer = self.list.act(action)?;
        self.seat(newcomer, model)
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let (name, theme) = (model.session.players.get(self.staying), model.settings.theme);
        let name = Span::styled(name.to_string(), theme.player(Some(self.staying)));
        let lead = Line::from_iter([name, " stays at the board.".into()]);
        self.list.render("Who plays next?", lead, area, buf, theme, hotspots);
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.list.field)
    }

    fn edited(&mut self, _: &Model) {
        self.list.edited();
    }

    /// The one who leaves joins the end of the list.
    fn refresh(&mut self, model: &Model) {
        let players = &model.session.players;
        let queue = model.evening.queue(players, &model.standings.table);
        self.list.names =
            queue.into_iter().chain([players.get(self.staying.opponent())]).cloned().collect();
    }
}
