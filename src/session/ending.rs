//! A game as it is stored: its moves as text, and a word that says how it ended.

use anyhow::ensure;

use crate::game::{Game, Mark, Outcome, Rules, Square};
use crate::text;

/// The game in which `starter` began and these `moves` were made.
pub(crate) fn replay(rules: Rules, starter: &str, moves: &str) -> anyhow::Result<Game> {
    let mut game = Game::new(rules, text::one_of(&Mark::ALL, starter)?);
    for square in Square::parse_all(moves) {
        game.play(square?)?;
    }
    Ok(game)
}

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
pub(crate) fn restore(game: &mut Game, stored: Option<&str>) -> anyhow::Result<()> {
    let has_won =
        |&mark: &Mark| stored.is_some_and(|word| word.eq_ignore_ascii_case(by_resignation(mark)));
    match Mark::ALL.into_iter().find(has_won) {
        Some(winner) => game.resign(winner.opponent()),
        None => game.call_draw(),
    }
    let agrees = |word| stored.is_none_or(|stored| stored.eq_ignore_ascii_case(word));
    ensure!(word(game).is_some_and(agrees), "its moves do not end in its result");
    Ok(())
}
