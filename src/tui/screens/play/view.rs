//! What is shown on and around the board of a game, in a series or in practice.

use ratatui::layout::Constraint::Length;
use ratatui::prelude::*;

use super::choices::Choices;
use super::controls::{Controls, offers_draw};
use crate::game::Game;
use crate::scores::Players;
use crate::tui::keys::{self, Action};
use crate::tui::screens::Hotspots;
use crate::tui::screens::board_pane::BoardPane;
use crate::tui::screens::game_layout::GameLayout;
use crate::tui::style::{self, Theme};
use crate::tui::widgets::{
    BestMoves, CurrentMove, EDGES, Moves, ResultCard, ScorePanel, TallyPanel, footnote_area,
};

/// The scores give up all rows but the players' until the Moves panel has this many.
const MOVES_HEIGHT: u16 = 4 + EDGES;

/// What the screen has to say under the board.
pub(super) enum Aside {
    Nothing,
    /// Shown while there is nothing else to say.
    Remark(Line<'static>),
    /// It goes on the result's card.
    Offer(String),
}

pub(super) struct PlayView<'a> {
    pub game: &'a Game,
    pub players: &'a Players,
    pub controls: &'a mut Controls,
    pub choices: &'a Choices,
    pub tally: TallyPanel<'a>,
    pub scores: Option<ScorePanel<'a>>,
    pub aside: Aside,
    pub theme: Theme,
}

impl PlayView<'_> {
    pub(super) fn render(mut self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { game, theme, .. } = self;
        let (goes_on, cursor) = (game.outcome().is_none(), self.controls.picker.cursor);
        let may_place = goes_on && !self.controls.is_computers_turn(game);
        let overlay = self.controls.hint.overlay(game, cursor, theme);
        let layout = BoardPane { game, cursor: goes_on.then_some(cursor), overlay, theme }.render(
            area,
            buf,
            hotspots,
            |square| may_place.then_some(Action::Place(square)),
        );
        if let Some(side) = layout.side {
            self.render_panels(side, buf, hotspots);
        }
        if goes_on {
            return self.render_status(&layout, buf, hotspots);
        }
        if layout.side.is_some() {
            self.choices.render(layout.footer, buf, hotspots);
        } else {
            // With no room for the card, the buttons take the place of its question once one is chosen.
            self.card().brief(layout.footer.width).render(layout.footer, buf);
            hotspots.focus = Some(layout.status);
            hotspots.extend(ResultCard::clicks(layout.remark));
            self.choices.render_selected(layout.remark, buf, hotspots);
        }
    }

    fn card(&self) -> ResultCard<'_> {
        let Self { game, players, theme, .. } = *self;
        let offer = if let Aside::Offer(words) = &self.aside { Some(words.as_str()) } else { None };
        ResultCard { game, players, offer, theme }
    }

    /// Each is as tall as its content needs, as far as there is room.
    fn render_panels(&mut self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { game, theme, .. } = *self;
        let mut moves = Moves {
            game,
            shown: game.moves().len(),
            signs: Vec::new(),
            key: "",
            fork: None,
            theme,
        };
        let best = self.controls.hint.outlook().map(|outlook| BestMoves { outlook, theme });
        let mut room = area.height;
        // Takes as many of the `wanted` rows as are left, or none if that is less than the `least`.
        let mut take = |wanted: u16, least: u16| {
            let height = Some(wanted.min(room)).filter(|&height| height >= least).unwrap_or(0);
            room -= height;
            height
        };
        let card = take(game.outcome().map_or(0, |_| self.card().height(area.width)), 1 + EDGES);
        let tally = take(TallyPanel::HEIGHT, 1 + EDGES);
        let hint = take(best.as_ref().map_or(0, |_| BestMoves::HEIGHT), 1 + EDGES);
        let [least, most] =
            self.scores.as_ref().map_or([0; 2], |panel| [ScorePanel::LEAST_HEIGHT, panel.height()]);
        let least = take(least, least);
        let list = take(moves.height(area.width).min(MOVES_HEIGHT), 1 + EDGES);
        let scores = least + if least > 0 { take(most - least, 0) } else { 0 };
        let list = list + if list > 0 { take(moves.height(area.width) - list, 0) } else { 0 };
        let heights = [card, tally, hint, list, scores].map(Length);

        let [card, tally, hint, list, scores] = Layout::vertical(heights).areas(area);
        self.card().render(card, buf);
        if let Some((headline, question)) = ResultCard::rows(card) {
            hotspots.focus = Some(headline);
            hotspots.extend(ResultCard::clicks(question));
        }
        self.tally.render(tally, buf);
        if let Some(best) = best {
            best.render(hint, buf);
            for (rows, square) in best.squares(hint) {
                hotspots.add(rows, Action::Point(square));
            }
        }
        if moves.height(list.width) > list.height && !list.is_empty() {
            moves.key = keys::PAGE_MOVES.label;
            hotspots.extend(keys::PAGE_MOVES.clicks(moves.key, footnote_area(moves.key, list)));
        }
        moves.render(list, buf, &mut self.controls.scroll);
        if let Some(panel) = &self.scores {
            panel.render(scores, buf);
            hotspots.add(scores, Action::Scores);
        }
    }

    fn render_status(self, layout: &GameLayout, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { game, controls, theme, .. } = self;
        let mark = game.turn();
        CurrentMove { name: self.players.get(mark), mark, theme }.render(layout.status, buf);
        let remark = match (self.aside, controls.hint.remark(game, controls.picker.cursor)) {
            (_, Some(line)) => line,
            _ if offers_draw(game) => {
                let key = keys::CALL_DRAW.label;
                format!("No line can be completed any more. Press {key} to call the draw.").into()
            }
            _ if controls.is_computers_turn(game) => Line::styled("Thinking...", style::FAINT),
            (Aside::Remark(line), None) => line,
            (Aside::Nothing | Aside::Offer(_), None) => Line::default(),
        };
        controls.picker.render_remark(remark, layout, buf, theme, hotspots);
    }
}
