//! Asks who a player is now, when the score table no longer says.

use ratatui::prelude::*;

use super::name_list::NameList;
use super::{Hotspots, Request, Screen};
use crate::game::Mark;
use crate::tui::keys::{Action, Binding};
use crate::tui::model::Model;
use crate::tui::widgets::TextField;

pub(super) struct Reseat {
    mark: Mark,
    list: NameList,
}

impl Reseat {
    /// `None` if both players of the series are known.
    pub(super) fn if_needed(model: &Model) -> Option<Self> {
        let (standings, players) = (model.series_standings(), &model.session.players);
        let mark = model.session.seat_in_doubt(&standings.table)?;
        let names = [players.get(mark)]
            .into_iter()
            .chain(standings.table.rows().iter().map(|row| &row.name));
        Some(Self {
            mark,
            list: NameList::new(names.cloned().collect(), players.get(mark.opponent()).clone()),
        })
    }
}

impl Screen for Reseat {
    fn heading(&self, _: &Model) -> String {
        "Players".to_owned()
    }

    fn min_size(&self, _: &Model, _: u16) -> Size {
        NameList::MIN_SIZE
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        NameList::BINDINGS.into()
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        let (name, standings) = (self.list.act(action)?, model.series_standings().into_owned());
        model.session.reseat(self.mark, &name, &standings.table);
        model.keep_game();
        Some(Request::Board)
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let (mark, players) = (self.mark, &model.session.players);
        let name = players.get(mark);
        let (title, lead) = if players.are_merged() {
            (
                format!("Who plays {mark}?"),
                format!(
                    "The two players of this series are now both {name}, who plays {}. The game is kept.",
                    mark.opponent()
                ),
            )
        } else {
            (
                format!("Who plays {mark} now?"),
                format!(
                    "{name} is no longer in the score table. Keep that name, or choose who they are now."
                ),
            )
        };
        self.list.render(&title, lead.into(), area, buf, model.settings.theme, hotspots);
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.list.field)
    }

    fn edited(&mut self, _: &Model) {
        self.list.edited();
    }
}
