//! Asks who takes the free seat between the games of two people.

use ratatui::prelude::*;

use super::name_list::NameList;
use super::{Hotspots, Request, Screen};
use crate::game::Mark;
use crate::tui::keys::{Action, Binding};
use crate::tui::model::Model;
use crate::tui::widgets::TextField;

pub(super) struct NextPlayer {
    staying: Mark,
    list: NameList,
}

impl NextPlayer {
    /// The one who leaves joins the end of the list.
    pub(super) fn new(model: &Model) -> Self {
        let (players, staying) =
            (&model.session.players, model.evening.who_stays(model.session.game()));
        let mut queue = model.evening.queue(players, &model.standings.table);
        queue.push(players.get(staying.opponent()));
        let list =
            NameList::new(queue.into_iter().cloned().collect(), players.get(staying).clone());
        Self { staying, list }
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

    fn act(&mut self, action: Action, _: &mut Model) -> Option<Request> {
        Some(Request::Seat(self.staying.opponent(), self.list.act(action)?))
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
}
