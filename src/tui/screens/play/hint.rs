//! A hint, as it is shown on the board and in words.

use ratatui::prelude::*;

use crate::coach::{Advice, Caption, Hint, Outlook};
use crate::computer::{Finding, Verdict};
use crate::game::{Game, Square};
use crate::text;
use crate::tui::style::{self, Theme};
use crate::tui::widgets::{BestMoves, Label, Overlay};

pub(super) enum HintState {
    Hidden,
    Awaited,
    Shown(Hint),
}

impl HintState {
    pub(super) fn toggle(&mut self) {
        *self = if matches!(self, Self::Hidden) { Self::Awaited } else { Self::Hidden };
    }

    pub(super) fn outlook(&self) -> Option<&Outlook> {
        let Self::Shown(Hint::Moves(outlook)) = self else { return None };
        Some(outlook)
    }

    /// Shows `hint`. The `cursor` goes to its best move, unless the player has taken it off the last one.
    pub(super) fn show(&mut self, hint: Hint, cursor: &mut Square) {
        if !matches!(self, Self::Shown(last) if last.best() != Some(*cursor)) {
            *cursor = hint.best().unwrap_or(*cursor);
        }
        *self = Self::Shown(hint);
    }

    /// The move whose reason is drawn: the one under the cursor, or else the best.
    fn in_focus(&self, cursor: Square) -> Option<&Advice> {
        let moves = self.outlook()?.moves();
        moves.iter().find(|advice| advice.square == cursor).or(moves.first())
    }

    pub(super) fn overlay(&self, game: &Game, cursor: Square, theme: Theme) -> Overlay {
        if let Self::Shown(Hint::Solved { findings, best }) = self {
            let (quickest, _) = Hint::quickest(findings, *best).unwrap_or_default();
            let labels = findings.iter().filter_map(|finding| verdict(finding, &quickest, theme));
            return Overlay {
                labels: labels.collect(),
                ..Overlay::of(&Caption::of(game, *best), theme)
            };
        }
        let reason = self.in_focus(cursor).map(|advice| Overlay::of(&advice.caption, theme));
        let mut overlay = reason.unwrap_or_default();
        if let Some(outlook) = self.outlook() {
            overlay.labels.extend(BestMoves { outlook, theme }.labels());
        }
        overlay
    }

    pub(super) fn remark(&self, game: &Game, cursor: Square) -> Option<Line<'static>> {
        let words = match self {
            Self::Hidden => return None,
            Self::Awaited => return Some(Line::styled("Looking for a hint...", style::FAINT)),
            Self::Shown(Hint::Moves(_)) => {
                let advice = self.in_focus(cursor)?;
                format!("{} {}", advice.square, advice.reason())
            }
            Self::Shown(Hint::Solved { findings, best }) => {
                let caption = Caption::of(game, *best).brief();
                match (Hint::quickest(findings, *best), caption) {
                    (Some((_, moves @ 2..)), Some(caption)) => {
                        format!("{best} {caption}, and wins quickest, in {moves} moves")
                    }
                    (Some((_, moves)), _) => {
                        format!("{best} wins quickest, in {}", text::count(moves, "move"))
                    }
                    (None, caption) => {
                        let reason = caption.map(|caption| format!("; {best} {caption}"));
                        let (mark, reason) = (game.turn(), reason.unwrap_or_default());
                        format!("Win, Draw or Loss for {mark}, with best play{reason}")
                    }
                }
            }
        };
        Some(format!("Hint: {words}").into())
    }
}

fn verdict(
    &Finding { square, verdict, plies }: &Finding,
    quickest: &[Square],
    theme: Theme,
) -> Option<Label> {
    let verdict = verdict?;
    let (letter, style) = match verdict {
        Verdict::Win if quickest.contains(&square) => ('W', theme.good().patch(style::SELECTED)),
        Verdict::Win => ('W', theme.good().bold()),
        Verdict::Draw => ('D', style::STRONG),
        Verdict::Loss => ('L', style::FAINT),
    };
    let words = match (verdict, plies) {
        (Verdict::Win, Some(plies)) => format!("win in {}", plies.div_ceil(2)),
        _ => verdict.to_string(),
    };
    Some(Label { square, words, letter, style })
}
