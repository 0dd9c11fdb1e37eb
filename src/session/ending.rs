//! The word with which a stored game says how it ended.

use crate::game::{Game, Mark, Outcome};

/// `None` while the game goes on.
pub(crate) fn word(game: &Game) -> Option<&'static str> {
    Some(match game.outcome()? {
        Outcome::Win(winner) if game.resigned().is_some() => by_resignation(winner),
        Outcome::Win(Mark::X) => "X",
        Outcome::Win(Mark::O) => "O",
        Outcome::Draw => "draw",
    })
}

/// What one of those words stands for.
pub(crate) fn outcome(word: &str) -> Outcome {
    match word.chars().next() {
        Some('X') => Outcome::Win(Mark::X),
        Some('O') => Outcome::Win(Mark::O),
        _ => Outcome::Draw,
    }
}

fn by_resignation(winner: Mark) -> &'static str {
    match winner {
        Mark::X => "X by resignation",
        Mark::O => "O by resignation",
    }
}

/// Ends `game`, which has had all its moves, as `stored` says. With no word the moves must tell.
pub(crate) fn restore(game: &mut Game, stored: Option<&str>) -> Result<(), &'static str> {
    let has_won =
        |&mark: &Mark| stored.is_some_and(|word| word.eq_ignore_ascii_case(by_resignation(mark)));
    match Mark::ALL.into_iter().find(has_won) {
        Some(winner) => game.resign(winner.opponent()),
        None => game.call_draw(),
    }
    match word(game) {
        Some(word) if stored.is_none_or(|stored| stored.eq_ignore_ascii_case(word)) => Ok(()),
        _ => Err("its moves do not end in its result"),
    }
}
