//! What the Play screen shows on and around the board.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Flex;
use ratatui::prelude::*;

use super::{Play, Remark, has_digits, offers_draw};
use crate::computer::{Finding, Hint, Reason, Verdict};
use crate::game::{Game, Square};
use crate::scores::TOP;
use crate::session::{Recorded, Session};
use crate::text;
use crate::tui::keys::{self, Action};
use crate::tui::model::Model;
use crate::tui::screens::Hotspots;
use crate::tui::screens::game_layout::GameLayout;
use crate::tui::style::{self, Theme};
use crate::tui::widgets::{
    Advice, Board, Buttons, CurrentMove, EDGES, Label, Moves, ResultCard, ScoreTable, Scroll,
    Selection, TallyPanel, cells, footnote, panel, prose,
};
use crate::tui::words;

/// The moves keep this much from the scores if they need it.
const MOVES_HEIGHT: u16 = 4 + EDGES;

pub(super) struct View<'a> {
    play: &'a Play,
    model: &'a Model,
    session: &'a Session,
    game: &'a Game,
    theme: Theme,
}

impl<'a> View<'a> {
    pub(super) fn new(play: &'a Play, model: &'a Model) -> Self {
        let session = play.session(model);
        Self { play, model, session, game: session.game(), theme: model.settings.theme }
    }

    pub(super) fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        hotspots: &mut Hotspots,
        scroll: &mut Scroll,
    ) {
        let Self { game, theme, .. } = *self;
        let layout = GameLayout::new(area, game.rules(), theme.ascii);
        let cursor = game.outcome().is_none().then_some(self.play.controls.cursor);
        let board = Board { game, scale: layout.scale, cursor, labels: self.labels(), theme };
        board.render(layout.board, buf);
        let is_asking = matches!(self.play.controls.remark, Some(Remark::Resigning));
        if cursor.is_some() && !self.session.is_computers_turn() && !is_asking {
            board
                .squares(layout.board)
                .for_each(|(cell, at)| hotspots.add(cell, Action::Place(at)));
        }
        if let Some(side) = layout.side {
            self.render_panels(side, buf, hotspots, scroll);
        }
        match (game.outcome(), layout.side) {
            (None, _) => self.render_status(&layout, buf, hotspots),
            (Some(_), None) if self.play.controls.button.is_none() => {
                self.card().brief(layout.footer.width).render(layout.footer, buf);
            }
            (Some(_), _) => self.render_buttons(layout.footer, buf, hotspots),
        }
    }

    fn card(&self) -> ResultCard<'a> {
        let (game, players) = (self.game, &self.session.players);
        ResultCard { game, players, question: "Play again? (y/n)", theme: self.theme }
    }

    /// Each is as tall as its content needs, as far as there is room.
    fn render_panels(
        &self,
        area: Rect,
        buf: &mut Buffer,
        hotspots: &mut Hotspots,
        scroll: &mut Scroll,
    ) {
        let Self { session, game, theme, .. } = *self;
        let is_over = game.outcome().is_some();
        let moves = Moves { game, shown: game.moves().len(), signs: Vec::new(), key: "", theme };
        let mut room = area.height;
        let mut take = |wanted: u16, reserved: u16| {
            let height = Some(wanted.min(room.saturating_sub(reserved))).filter(|&h| h > EDGES);
            room -= height.unwrap_or(0);
            Length(height.unwrap_or(0))
        };
        let card = take(if is_over { self.card().height(area.width) } else { 0 }, 0);
        let tally = take(TallyPanel::HEIGHT, 0);
        let advice = Advice { moves: self.advice(), rules: game.rules(), theme };
        let hint = take(advice.height(), 0);
        let reserved = moves.height(area.width).min(MOVES_HEIGHT);
        let scores = take(self.scores_height(), reserved);
        let heights = [card, tally, hint, take(moves.height(area.width), 0), scores];

        let [card, tally, hint, list, scores] = Layout::vertical(heights).areas(area);
        self.card().render(card, buf);
        TallyPanel { session, is_practice: self.play.practice.is_some(), theme }.render(tally, buf);
        advice.render(hint, buf);
        advice.squares(hint).for_each(|(row, square)| hotspots.add(row, Action::Point(square)));
        moves.render(list, buf, scroll);
        self.render_scores(scores, buf);
        hotspots.add(scores, Action::Scores);
    }

    /// The row of whoever has just added a win.
    fn new_win(&self) -> Option<usize> {
        let played =
            self.session.played().filter(|_| self.model.recorded == Some(Recorded::Now))?;
        self.model.standings.table.position(played.winner()?)
    }

    /// The top ten, and on down to the new win.
    fn score_rows(&self) -> usize {
        let length = self.new_win().map_or(TOP, |place| TOP.max(place + 1));
        self.model.standings.table.rows().len().min(length)
    }

    fn scores_height(&self) -> u16 {
        self.session
            .ranked_players()
            .filter(|_| self.play.practice.is_none())
            .map_or(0, |_| cells(self.score_rows().clamp(1, TOP)) + EDGES)
    }

    fn render_scores(&self, area: Rect, buf: &mut Buffer) {
        let (standings, mut block) = (&self.model.standings, panel("Scores"));
        let inside = block.inner(area);
        if !standings.warnings.is_empty() {
            let words = format!("{} shows a problem", keys::SCORES.label);
            block = block.title_bottom(footnote(&words).style(self.theme.warning().not_dim()));
        } else if standings.table.rows().is_empty() {
            Span::styled("No scores yet", style::FAINT).render(inside, buf);
        }
        block.render(area, buf);
        let (table, new_win) = (&standings.table, self.new_win());
        let scores = ScoreTable {
            table,
            unranked: &[],
            length: self.score_rows(),
            playing: self.session.ranked_players(),
            winner: new_win.and_then(|place| table.rows().get(place)).map(|row| &row.name),
            is_full: false,
            theme: self.theme,
        };
        scores.render(inside, buf, &mut Selection::at(new_win.unwrap_or(0)));
    }

    fn render_buttons(&self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let labels = self.play.buttons().iter().map(|&(label, _)| label).collect();
        let buttons = Buttons { labels, selected: self.play.controls.button };
        buttons.render(area, buf);
        for (area, &(_, action)) in buttons.areas(area).into_iter().zip(self.play.buttons()) {
            hotspots.add(area, action);
        }
    }

    fn render_status(&self, layout: &GameLayout, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let &GameLayout { status, remark: below, .. } = layout;
        let mark = self.game.turn();
        CurrentMove { name: self.session.players.get(mark), mark, theme: self.theme }
            .render(status, buf);
        let under_status = Rect { x: status.x, width: status.width, ..below };
        let Some(field) = &self.play.controls.typed else {
            let remark = self.remark(below.width);
            let area = if cells(remark.width()) <= status.width { under_status } else { below };
            return prose(remark).centered().render(area, buf);
        };
        let [prompt, input] = Layout::horizontal([Length(8), Length(6)])
            .flex(Flex::Center)
            .areas(Rect { height: 1, ..under_status }.intersection(under_status));
        "Square:".render(prompt, buf);
        hotspots.caret = Some(field.render_focused("", input, buf));
    }

    fn advice(&self) -> &'a [(Square, Reason)] {
        match &self.play.controls.remark {
            Some(Remark::Hint(Hint::Moves(moves))) => moves,
            _ => &[],
        }
    }

    fn verdict(
        &self,
        &Finding { square, verdict, plies }: &Finding,
        quickest: &[Square],
    ) -> Option<Label> {
        let (letter, style) = match verdict? {
            Verdict::Win if quickest.contains(&square) => {
                ('W', self.theme.good().patch(style::SELECTED))
            }
            Verdict::Win => ('W', self.theme.good().bold()),
            Verdict::Draw => ('D', style::STRONG),
            Verdict::Loss => ('L', style::FAINT),
        };
        let moves = plies
            .filter(|_| verdict == Some(Verdict::Win))
            .map(|plies| format!(" in {}", plies.div_ceil(2)));
        Some(Label {
            square,
            words: format!("{}{}", verdict?, moves.unwrap_or_default()),
            letter,
            style,
        })
    }

    fn labels(&self) -> Vec<Label> {
        match &self.play.controls.remark {
            Some(Remark::Hint(Hint::Solved { findings, best })) => {
                let (quickest, _) = Hint::quickest(findings, *best).unwrap_or_default();
                findings.iter().filter_map(|finding| self.verdict(finding, &quickest)).collect()
            }
            Some(Remark::Hint(Hint::Moves(moves))) => {
                let label = |(&(square, _), digit): (&(Square, _), _)| {
                    Label::letter(square, digit, self.theme.good().bold())
                };
                moves.iter().zip('1'..).map(label).collect()
            }
            _ if has_digits(self.game) && self.game.outcome().is_none() => {
                let digits = self.game.rules().squares().zip('1'..='9');
                digits.map(|(square, digit)| Label::letter(square, digit, style::FAINT)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn remark(&self, width: u16) -> Line<'static> {
        // A question or a warning must fit its line, so it is the names that give way.
        let with_names = |before: &str, names: &str, after: &str| {
            let room = width.saturating_sub(text::width(before) + text::width(after));
            Line::styled(
                format!("{before}{}{after}", self.theme.clip(names, room)),
                self.theme.warning(),
            )
        };
        let replaced = self.model.about_to_be_replaced().filter(|_| self.play.practice.is_none());
        match &self.play.controls.remark {
            Some(Remark::Resigning) => {
                let winner = self.session.players.get(self.session.person().opponent());
                with_names("Resign, so that ", winner.as_str(), " wins? (y/n)")
            }
            Some(Remark::Refused(refusal)) => Line::styled(refusal.clone(), self.theme.warning()),
            Some(Remark::AwaitingHint) => Line::styled("Looking for a hint...", style::FAINT),
            Some(Remark::Hint(Hint::Solved { findings, best })) => {
                match Hint::quickest(findings, *best) {
                    Some((_, moves)) => {
                        format!("Hint: {best} wins quickest, in {}", text::count(moves, "move"))
                            .into()
                    }
                    None => {
                        format!("Hint: Win, Draw or Loss for {}, with best play", self.game.turn())
                            .into()
                    }
                }
            }
            Some(Remark::Hint(Hint::Moves(moves))) => {
                let words = |&(square, reason)| {
                    format!("Hint: {square} {}", words::reason(reason, self.game.rules()))
                };
                moves.first().map(words).unwrap_or_default().into()
            }
            None if offers_draw(self.game) => {
                let key = keys::CALL_DRAW.label;
                format!("No line can be completed any more. Press {key} to call the draw.").into()
            }
            None if self.session.is_computers_turn() => Line::styled("Thinking...", style::FAINT),
            None => replaced.map_or(Line::default(), |earlier| {
                with_names("Your move replaces the unfinished game of ", &words::pair(earlier), ".")
            }),
        }
    }
}
