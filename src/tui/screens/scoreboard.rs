//! Everyone's rank and wins, with the file that they come from.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::prelude::*;

use super::{Hotspots, Request, Screen};
use crate::session::Session;
use crate::text;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::model::Model;
use crate::tui::style;
use crate::tui::widgets::{ScoreTable, Selection, panel, prose, prose_height};

#[derive(Default)]
pub(crate) struct Scoreboard {
    selection: Option<Selection>,
}

impl Scoreboard {
    /// It opens on the better placed of the two who just played.
    fn selection(&mut self, model: &Model) -> &mut Selection {
        self.selection.get_or_insert_with(|| {
            let players = model.recent().and_then(Session::ranked_players);
            let mut rows = model.standings.table.rows().iter();
            let place =
                players.and_then(|two| rows.position(|row| two.mark_of(&row.name).is_some()));
            Selection::at(place.unwrap_or(0))
        })
    }
}

impl Screen for Scoreboard {
    fn heading(&self, _: &Model) -> String {
        "Scores".to_owned()
    }

    fn bindings(&self, _: &Model) -> Vec<&'static Binding> {
        vec![&keys::CHOOSE, &keys::PAGE, &keys::ENDS, &keys::HELP, &keys::BACK]
    }

    fn act(&mut self, action: Action, model: &mut Model) -> Option<Request> {
        self.selection(model).act(action, model.standings.table.rows().len());
        None
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, model: &Model, hotspots: &mut Hotspots) {
        let (theme, table) = (model.settings.theme, &model.standings.table);
        let warnings = model.standings.warnings.iter();
        let warnings =
            warnings.map(|warning| Line::styled(text::printable(warning), theme.warning()));
        let path =
            Line::styled(text::printable(&model.score_file().to_string_lossy()), style::FAINT);
        let notes = prose(Text::from_iter(warnings.chain([path]))).centered();
        let area = area.centered_horizontally(Max(76));
        let height = prose_height(&notes, area.width).min(area.height / 2);
        let [list, foot] = Layout::vertical([Fill(1), Length(height)]).areas(area);
        notes.render(foot, buf);
        let block = panel("High scores");
        let inside = block.inner(list);
        block.render(list, buf);
        if table.rows().is_empty() {
            return prose(if model.standings.is_unreadable {
                "The file could not be read."
            } else {
                "No scores yet."
            })
            .centered()
            .render(inside, buf);
        }
        let (length, playing) =
            (table.rows().len(), model.recent().and_then(Session::ranked_players));
        let selection = self.selection(model);
        ScoreTable { table, length, playing, winner: None, is_full: true, theme }
            .render(inside, buf, selection);
        selection.visible(length).for_each(|(at, row)| hotspots.add(at, Action::Pick(row)));
    }
}
