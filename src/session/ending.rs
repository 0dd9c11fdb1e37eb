//! The word with which a stored game says how it ended.

use crate::game::{Game, Mark, Outcome};

/// Empty while the game goes on.
pub(super) fn word(game: &Game) -> &'static str {
    match game.outcome() {
        Some(Outcome::Win(winner)) if game.resigned().is_some() => by_resignation(winner),
        Some(Outcome::Win(Mark::X)) => "X",
        Some(Outcome::Win(Mark::O)) => "O",
        Some(Outcome::Draw) => "draw",
        None => "",
    }
}

fn by_resignation(winner: Mark) -> &'static str {
    match winner {
        Mark::X => "X by resignation",
        Mark::O => "O by resignation",
    }
}

/// Ends `game`, which has had all its moves, as `stored` says. With no word the moves must tell.
pub(super) fn restore(game: &mut Game, stored: Option<&str>) -> Result<(), &'static str> {
    let has_won =
        |&mark: &Mark| stored.is_some_and(|word| word.eq_ignore_ascii_case(by_resignation(mark)));
    match Mark::ALL.into_iter().find(has_won) {
        Some(winner) => game.resign(winner.opponent()),
        None => game.call_draw(),
    }
    let agrees = stored.is_none_or(|stored| stored.eq_ignore_ascii_case(word(game)));
    if agrees && game.outcome().is_some() {
        Ok(())
    } else {
        Err("its moves do not end in its result")
    }
}
