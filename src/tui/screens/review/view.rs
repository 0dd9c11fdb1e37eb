//! What the review shows: the board, what is to be said of a move, the moves, and who was ahead.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::prelude::*;

use crate::coach::{Diagnosis, Review};
use crate::game::Mark;
use crate::scores::Players;
use crate::text;
use crate::tui::keys::Action;
use crate::tui::screens::Hotspots;
use crate::tui::screens::board_pane::BoardPane;
use crate::tui::style::{self, Theme};
use crate::tui::widgets::{EDGES, LeadChart, Moves, Note, Overlay, Scroll, prose};
use crate::tui::words;

/// The comment has this many rows at least, so that the panels under it seldom jump.
const COMMENT_HEIGHT: u16 = 4 + EDGES;
/// Beside a board of this many rows or more, it has this many.
const TALL: u16 = 28;
const TALL_COMMENT_HEIGHT: u16 = 10 + EDGES;
const LEAST_CHART_HEIGHT: u16 = 3 + EDGES;
const MOVES_HEIGHT: u16 = 3 + EDGES;
/// What each name may take of the summary.
const NAME_WIDTH: u16 = 16;

pub(super) struct ReviewView<'a> {
    pub review: &'a Review,
    pub players: &'a Players,
    /// The one person who played, if the other was the computer.
    pub learner: Option<Mark>,
    /// How many moves are on the board.
    pub shown: usize,
    pub theme: Theme,
}

impl ReviewView<'_> {
    pub(super) fn render(&self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { review, players, learner, shown, theme } = *self;
        let game = &review.game().rewound_to(shown);
        let overlay = self.overlay().unwrap_or_default();
        // A click on a mark goes to the move that made it.
        let click = |square| game.moves().iter().position(|&at| at == square).map(Action::Pick);
        let layout =
            BoardPane { game, cursor: None, overlay, theme }.render(area, buf, hotspots, click);

        let name = |mark| theme.clip(&players.short_name(mark), NAME_WIDTH);
        let summary = match review.summary(learner, name) {
            Some(sentences) => Text::from_iter(pack(sentences, layout.footer.width)),
            None => Text::styled("Looking for the move that turned the game...", style::FAINT),
        };
        let (comment, summary) = (self.comment(), prose(summary).centered());
        let layout = layout.with_footer_for(&summary);
        let Some(side) = layout.side else {
            return comment.brief().render(layout.footer, buf);
        };
        render_panels(review, shown, &comment, side, buf, hotspots);
        summary.render(layout.footer, buf);
    }

    /// Lights what the comment speaks of.
    fn overlay(&self) -> Option<Overlay> {
        let ply = self.shown.checked_sub(1)?;
        if let Some(moment) = self.review.moments().get(&ply) {
            let Diagnosis { marks, squares, .. } = moment.diagnosis.clone();
            return Some(Overlay::lighting(marks, squares, self.theme));
        }
        Some(Overlay::of(&self.review.caption(ply)?, self.theme))
    }

    fn comment(&self) -> Note<'static> {
        let Self { review, players, shown, theme, .. } = *self;
        let Some(ply) = shown.checked_sub(1) else {
            return Note::new("The start".into(), "Step through the moves with the arrows.", theme);
        };
        let mover = review.game().mover(ply);
        let name = Span::styled(review.move_name(ply), theme.player(Some(mover)));
        let title = Line::from_iter([name, format!(" {}", players.get(mover)).into()]);
        let sentence = review.sentence(ply).unwrap_or_default();
        let mut lines =
            vec![Line::styled(words::sentence(&format!("{mover} {sentence}")), style::STRONG)];
        if let Some(moment) = review.moments().get(&ply) {
            let lesson = moment.diagnosis.lesson;
            lines.extend([
                Line::styled(lesson.to_string(), style::HEADING),
                lesson.rule_of_thumb().into(),
            ]);
        }
        Note::new(title, lines, theme).loud()
    }
}

/// Joins each sentence to the line before it, if it fits on that line's last row.
fn pack(sentences: Vec<String>, width: u16) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for sentence in sentences {
        match lines.last_mut() {
            Some(line) if text::width(line) % width.max(1) + text::width(&sentence) < width => {
                *line += &format!(" {sentence}")
            }
            _ => lines.push(sentence),
        }
    }
    lines
}

fn render_panels(
    review: &Review,
    shown: usize,
    comment: &Note,
    area: Rect,
    buf: &mut Buffer,
    hotspots: &mut Hotspots,
) {
    let (game, theme) = (review.game(), comment.theme);
    let plies = 0..game.moves().len();
    let leads: Vec<_> = plies.clone().map(|ply| review.lead(ply)).collect();
    let footnote = format!("move {} of {}", shown.div_ceil(2), plies.len().div_ceil(2));
    let chart = LeadChart { leads: &leads, shown, footnote: &footnote, theme };
    let signs: Vec<_> = plies.filter_map(|ply| Some((ply, review.sign(ply)?.as_str()))).collect();
    let key = if signs.is_empty() { "" } else { "! good  ? slip  ?? blunder" };
    let moves = Moves { game, shown, signs, key, fork: None, theme };

    let wanted = match area.height {
        ..TALL => comment.height(area.width).max(COMMENT_HEIGHT),
        _ => (comment.height(area.width) + 2).max(TALL_COMMENT_HEIGHT),
    };
    let comment_height = wanted.min(area.height);
    // As many rows on each side of the axis. If there is room for only one panel, it is the chart.
    let chart_height = 2 * (area.height / 8).clamp(1, 3) + 1 + EDGES;
    let chart_height = [chart_height, LEAST_CHART_HEIGHT]
        .into_iter()
        .find(|height| comment_height + MOVES_HEIGHT + height <= area.height)
        .unwrap_or(if comment_height + LEAST_CHART_HEIGHT <= area.height {
            LEAST_CHART_HEIGHT
        } else {
            0
        });
    let has_moves = comment_height + chart_height + EDGES < area.height;
    let heights = [
        Length(comment_height),
        Max(if has_moves { moves.height(area.width) } else { 0 }),
        Length(chart_height),
    ];
    let [top, list, bottom] = Layout::vertical(heights).areas(area);
    let mut scroll = Scroll::default();
    comment.render(top, buf);
    moves.render(list, buf, &mut scroll);
    chart.render(bottom, buf);
    for (area, ply) in chart.plies(bottom).chain(moves.plies(list, scroll)) {
        hotspots.add(area, Action::Pick(ply));
    }
}
