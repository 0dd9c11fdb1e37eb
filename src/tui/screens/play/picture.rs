//! What the Play screen shows on and around the board.

use ratatui::text::{Line, Span};

use super::{Context, Play, Remark};
use crate::computer::{Hint, Verdict};
use crate::game::{Outcome, Square};
use crate::tui::keys;
use crate::tui::view::{self, Board, Canvas, Label, Theme, panels, style};

pub(super) fn draw(play: &Play, canvas: &mut Canvas, context: &Context) {
    let (theme, game) = (canvas.theme, play.game());
    let layout = context.game_layout(game.rules());
    let cursor = game.outcome().is_none().then_some(play.cursor);
    Board { game, cursor, labels: labels(play, theme) }.draw(canvas, &layout.board);
    if let Some(areas) = &layout.panels {
        panels::tally(canvas, areas.tally, &play.session);
        panels::moves(canvas, areas.moves, game, game.moves().len(), &[]);
        panels::scores(canvas, areas.scores, context.standings, play.session.ranked_players());
    }
    layout.say(
        canvas,
        status(play, theme, context.body.width),
        remark(play, theme, layout.board.scale.has_block_art()),
    );
}

fn labels(play: &Play, theme: Theme) -> Vec<(Square, Label)> {
    let game = play.game();
    match &play.remark {
        Some(Remark::Hint(Hint::Solved(verdicts))) => verdicts
            .iter()
            .map(|&(square, verdict)| (square, Label::verdict(verdict, theme)))
            .collect(),
        Some(Remark::Hint(Hint::Suggestion(square, _))) => {
            vec![(*square, Label::suggestion(theme))]
        }
        _ if play.has_digits() && game.outcome().is_none() => {
            game.rules().squares().zip(('1'..='9').map(Label::digit)).collect()
        }
        _ => Vec::new(),
    }
}

fn status(play: &Play, theme: Theme, width: u16) -> Line<'static> {
    let session = &play.session;
    match play.game().outcome() {
        None => view::with_player("Current move: ", session, play.game().turn(), "", theme, width),
        Some(Outcome::Win(mark)) => {
            let name = view::shorten_beside(session.players.get(mark), " wins!", width);
            Line::styled(format!("{name} wins!"), theme.player(Some(mark)))
        }
        Some(Outcome::Draw) => Line::styled("The game has ended in a draw", style::STRONG),
    }
}

fn remark(play: &Play, theme: Theme, labels_are_words: bool) -> Line<'static> {
    let hint = |words: String| Line::from(format!("Hint: {words}"));
    match &play.remark {
        _ if play.game().outcome().is_some() => {
            format!("Play again? ({}/{})", keys::AGAIN.label, keys::LEAVE.label).into()
        }
        Some(Remark::Refused(refusal)) => Line::styled(refusal.to_string(), theme.warning()),
        Some(Remark::AwaitingHint) => Line::styled("Looking for a hint…", style::FAINT),
        Some(Remark::Hint(Hint::Solved(_))) if labels_are_words => {
            hint(format!("each square's result for {}, with best play", play.game().turn()))
        }
        Some(Remark::Hint(Hint::Solved(_))) => {
            let key = |verdict| {
                let Label { word, letter, style } = Label::verdict(verdict, theme);
                Span::styled(format!("  {letter} {word}"), style)
            };
            let start = Span::raw(format!("Hint for {}:", play.game().turn()));
            Line::from_iter([start, key(Verdict::Win), key(Verdict::Draw), key(Verdict::Loss)])
        }
        Some(Remark::Hint(Hint::Suggestion(square, verdict))) => hint(match verdict {
            Some(Verdict::Win) => format!("{square} is a forced win"),
            Some(Verdict::Draw) => format!("{square} holds the draw"),
            Some(Verdict::Loss) => format!("every move is a loss against best play; try {square}"),
            None => format!("try {square} (a suggestion, not a proof)"),
        }),
        None if play.offers_draw() => format!(
            "No line can be completed any more. Press {} to call the draw.",
            keys::CALL_DRAW.label
        )
        .into(),
        None if play.is_computers_turn() => Line::styled("Thinking…", style::FAINT),
        None => Line::default(),
    }
}
