//! What the review shows: the board, who was ahead, the moves, and what is to be said of one.

use ratatui::layout::Constraint::{Length, Max};
use ratatui::prelude::*;

use super::Review;
use crate::computer::{Mistake, Reason};
use crate::game::{Game, Mark};
use crate::tui::keys::Action;
use crate::tui::screens::Hotspots;
use crate::tui::screens::game_layout::GameLayout;
use crate::tui::style::{self, Theme};
use crate::tui::widgets::{Board, EDGES, Label, LeadChart, Moves, Scroll, prose};
use crate::tui::words;

const BETTER: char = '+';

pub(super) fn render(
    review: &Review,
    area: Rect,
    buf: &mut Buffer,
    theme: Theme,
    hotspots: &mut Hotspots,
) {
    let (layout, game) =
        (GameLayout::new(area, review.game.rules(), theme.ascii), review.position());
    let better = review.mistake().filter(|_| review.refuted == 0).map(|mistake| {
        let (square, _) = mistake.better;
        Label {
            square,
            words: format!("{BETTER} better"),
            letter: BETTER,
            style: theme.good().bold(),
        }
    });
    Board { game: &game, scale: layout.scale, cursor: None, labels: Vec::from_iter(better), theme }
        .render(layout.board, buf);
    // A click on a mark goes to the move that made it.
    let board =
        Board { game: &review.game, scale: layout.scale, cursor: None, labels: Vec::new(), theme };
    for (cell, square) in board.squares(layout.board) {
        hotspots.add(
            cell,
            game.moves().iter().take(review.shown()).position(|&at| at == square).map(Action::Pick),
        );
    }
    if let Some(side) = layout.side {
        render_panels(review, side, buf, theme, hotspots);
    }
    prose(comment(review, &game, theme)).centered().render(layout.footer, buf);
}

fn render_panels(
    review: &Review,
    area: Rect,
    buf: &mut Buffer,
    theme: Theme,
    hotspots: &mut Hotspots,
) {
    let (game, shown) = (&review.game, review.shown());
    let lead = |ply| {
        let lead = 2.0 * review.judgement(ply)?.played.expectation() - 1.0;
        Some(if game.mover(ply) == Mark::X { lead } else { -lead })
    };
    let leads: Vec<_> = (0..review.length()).map(lead).collect();
    let footnote = format!("move {} of {}", shown.div_ceil(2), review.length().div_ceil(2));
    let chart = LeadChart { leads: &leads, shown, footnote: &footnote, theme };
    let signs: Vec<_> = review.mistakes().map(|(ply, mistake)| (ply, sign(mistake))).collect();
    let key = if signs.is_empty() { "" } else { "?? big mistake  ? slip" };
    let moves = Moves { game, shown, signs, key, theme };

    // As many rows on each side of the axis.
    let chart_height = 2 * (area.height / 6).clamp(1, 4) + 1;
    let [top, list] =
        Layout::vertical([Length(chart_height + EDGES), Max(moves.height(area.width))]).areas(area);
    chart.render(top, buf);
    let mut scroll = Scroll::default();
    moves.render(list, buf, &mut scroll);
    chart
        .plies(top)
        .chain(moves.plies(list, scroll))
        .for_each(|(area, ply)| hotspots.add(area, Action::Pick(ply)));
}

fn sign(mistake: &Mistake) -> &'static str {
    if mistake.is_proved { "??" } else { "?" }
}

/// The move that is shown, and a sentence if it is a mistake.
fn comment(review: &Review, position: &Game, theme: Theme) -> Line<'static> {
    let Some((ply, square)) = position.moves().iter().enumerate().next_back() else {
        return Line::styled("The start of the game", style::FAINT);
    };
    let (mover, rules) = (position.mover(ply), position.rules());
    let mistake = review.mistake().filter(|_| review.refuted == 0);
    let name = format!("{}. {square}{}", ply / 2 + 1, mistake.map_or("", sign));
    let name = Span::styled(name, theme.player(Some(mover)));
    let Some(Mistake { is_proved, better: (better, why), reply, .. }) = mistake else {
        let words = match review.refuted {
            0 if review.unjudged() == 0 && review.mistakes().next().is_none() => {
                "  No mistake was found in this game.".into()
            }
            0 => format!("  {}", review.players.get(mover)),
            step => format!("  What could have followed: {step} of {}", review.refutation_length()),
        };
        return Line::from_iter([name, Span::styled(words, style::FAINT)]);
    };
    let allowed =
        reply.map(|(reply, why)| format!(" allows {reply}, which {}.", words::reason(why, rules)));
    let is_certain = *is_proved || matches!(why, Reason::WinsNow | Reason::WinsIn(_));
    let verdict = if is_certain { "Better" } else { "Probably better" };
    Line::from_iter([
        name,
        format!("{} {verdict}: ", allowed.unwrap_or_default()).into(),
        Span::styled(format!("{BETTER}{better}"), theme.good().bold()),
        format!(", which {}.", words::reason(*why, rules)).into(),
    ])
}
