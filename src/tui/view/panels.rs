//! The panels beside the board: the tally, the moves and the top ten.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::geometry::{count, split_left};
use super::{Canvas, describe, style};
use crate::computer::Mistake;
use crate::game::{Game, Mark};
use crate::scores::{Players, Standings};
use crate::text;
use crate::tui::keys;
use crate::tui::session::Session;

pub(crate) fn tally(canvas: &mut Canvas, area: Rect, session: &Session) {
    let (tally, game) = (session.series.tally(), session.game());
    let inside = canvas.panel(area, &format!("Game {}", session.series.game_number()));
    // The largest boards leave no row for the heading, where the rules would stand.
    if area.y == 0 {
        canvas.footnote(area, &describe(game.rules()), style::PLAIN);
    }
    let mut rows = inside.rows();
    for (mark, row) in Mark::ALL.into_iter().zip(&mut rows) {
        let pointer = if game.outcome().is_none() && game.turn() == mark { '▶' } else { ' ' };
        let lead = Span::styled(format!("{pointer} {mark}  "), canvas.theme.player(Some(mark)));
        let name = match session.computer.filter(|_| session.is_computer(mark)) {
            Some(level) => format!("{} ({level})", session.players.get(mark)),
            None => session.players.get(mark).to_string(),
        };
        entry(canvas, row, lead, &name, (*tally.wins.get(mark)).into(), style::PLAIN);
    }
    for row in rows {
        entry(canvas, row, "     ".into(), "draws", tally.draws.into(), style::PLAIN);
    }
}

/// The moves in numbered pairs, scrolled so that the last of the `shown` is in view.
pub(crate) fn moves(
    canvas: &mut Canvas,
    area: Rect,
    game: &Game,
    shown: usize,
    mistakes: &[Mistake],
) {
    let inside = canvas.panel(area, "Moves");
    if game.moves().is_empty() {
        return canvas.put(inside, Span::styled("None yet", style::FAINT));
    }
    let pairs = game.moves().len().div_ceil(2);
    let number_width = pairs.to_string().len();
    // A letter, the row number, and a space or the question mark of a mistake.
    let move_width = game.rules().size().to_string().len() + 2;
    let pair_width = count(number_width + 2 + 2 * move_width);
    let columns = ((inside.width + 1) / pair_width).max(1);
    let step = (inside.width + 1) / columns;
    let slot = |column| Rect { width: pair_width, ..split_left(inside, column * step).1 };
    let slots: Vec<_> = (0..columns).flat_map(|column| slot(column).rows()).collect();

    let theme = canvas.theme;
    let first = shown.div_ceil(2).saturating_sub(slots.len());
    for (slot, pair) in slots.into_iter().zip(first..pairs) {
        let mut line =
            Line::from(Span::styled(format!("{:number_width$}. ", pair + 1), style::FAINT));
        for (ply, square) in game.moves().iter().enumerate().skip(2 * pair).take(2) {
            let is_mistake = mistakes.iter().any(|mistake| mistake.ply == ply);
            let name = format!("{square}{}", if is_mistake { "?" } else { "" });
            let padding = " ".repeat(move_width - name.len());
            let emphasis = if ply + 1 == shown { style::HEADING } else { style::PLAIN };
            line.extend([
                Span::styled(name, theme.mark(game.mover(ply)).patch(emphasis)),
                padding.into(),
            ]);
        }
        canvas.put(slot, line);
    }
}

pub(crate) fn scores(
    canvas: &mut Canvas,
    area: Rect,
    standings: &Standings,
    playing: Option<&Players>,
) {
    let inside = canvas.panel(area, "Scores");
    let top = standings.table.top();
    if top.is_empty() && standings.warnings.is_empty() {
        canvas.put(inside, Span::styled("No scores yet", style::FAINT));
    }
    for (area, (rank, row)) in inside.rows().zip((1..).zip(top)) {
        let style = canvas.theme.player(playing.and_then(|players| players.mark_of(&row.name)));
        entry(
            canvas,
            area,
            Span::styled(format!("{rank:3}  "), style::FAINT),
            row.name.as_str(),
            row.wins,
            style,
        );
    }
    if !standings.warnings.is_empty() {
        canvas.footnote(
            area,
            &format!("{} shows a problem", keys::SCORES.label),
            canvas.theme.warning(),
        );
    }
}

/// A name between `lead` and a number at the right edge.
fn entry(canvas: &mut Canvas, row: Rect, lead: Span, name: &str, number: u64, style: Style) {
    let number = format!(" {number}");
    let name = text::fit(name, usize::from(row.width).saturating_sub(lead.width() + number.len()));
    canvas.put(row, Line::from_iter([lead, Span::styled(name + &number, style)]));
}
