//! Asks who a player is now, when the score table no longer says.

use ratatui::prelude::*;

use super::name_list::NameList;
use super::{Hotspots, Request, Screen};
use crate::game::Mark;
use crate::message::Message;
use crate::scores::Edit;
use crate::store::{LeagueChange, Order};
use crate::tui::keys::{Action, Binding};
use crate::tui::model::Model;
use crate::tui::widgets::TextField;

pub(super) struct Reseat {
    mark: Mark,
    list: NameList,
    /// The player may be in a line that cannot be read.
    warnings: Vec<Message>,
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
            warnings: standings.warnings.clone(),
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
        // Someone who has wins and no games is the old player under a name that was mended by hand.
        let (old, table) = (model.session.players.get(self.mark).clone(), model.store.table());
        if !model.session.players.are_merged()
            && model.standings.table.get(&name).is_some()
            && model
                .store
                .ask(|games| games.game_counts(&name, table))
                .is_some_and(|counts| !counts.has_games())
            && !model.store.counts_elsewhere(&model.session)
        {
            model
                .store
                .order(Order::League(LeagueChange::Edit(Edit::Rename { old, new: name.clone() })));
        }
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

    fn warnings(&self) -> &[Message] {
        &self.warnings
    }

    fn edited(&mut self, _: &Model) {
        self.list.edited();
    }
}
