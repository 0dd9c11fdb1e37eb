//! Phrases that more than one screen uses.

use crate::game::{First, Game, Mark, Outcome, Rules, Square};
use crate::session::Session;

/// The games that have names, with their size and line length.
pub(super) const GAMES: [(&str, u8, u8); 3] =
    [("Tic-tac-toe", 3, 3), ("Four in a row", 6, 4), ("Gomoku", 15, 5)];

pub(super) fn rules(rules: Rules) -> String {
    format!("{0} × {0}, {1} in a row", rules.size(), rules.win())
}

pub(super) fn who_starts(first: First) -> String {
    match first {
        First::Loser => {
            "X starts first. Then the loser starts, or after a draw whoever moved second."
                .to_owned()
        }
        First::Always(mark) => format!("{mark} starts every game."),
        First::Alternate => "X starts the first game; then you take turns to start.".to_owned(),
    }
}

pub(super) fn pair(session: &Session) -> String {
    format!("{} and {}", session.players.get(Mark::X), session.players.get(Mark::O))
}

/// A message with its first letter in upper case.
pub(super) fn sentence(message: &str) -> String {
    let mut chars = message.chars();
    chars.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(chars).collect()
}

/// The result or what is under the `cursor`, and the last move, for those who cannot see the board.
pub(super) fn readout(game: &Game, cursor: Option<Square>) -> String {
    let here = match game.outcome() {
        Some(Outcome::Win(mark)) => Some(format!("{mark} has won.")),
        Some(Outcome::Draw) => Some("A draw.".to_owned()),
        None => cursor.map(|square| match game.mark_at(square) {
            Some(mark) => format!("{square} has an {mark}."),
            None => format!("{square} is empty."),
        }),
    };
    let mover = game.turn().opponent();
    let last = game.moves().last().map(|square| format!("Last move: {mover} at {square}."));
    Vec::from_iter(here.into_iter().chain(last)).join(" ")
}
