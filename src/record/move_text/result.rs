//! The ways in which move text says how a game ended.

use crate::game::Mark;
use crate::record::draft::Ending;

/// A result such as `1-0`. It goes by seat, whatever colours the players came to have.
#[derive(Clone, Copy)]
pub(super) enum Score {
    FirstSeatWon,
    SecondSeatWon,
    Draw,
}

pub(super) fn score(word: &str) -> Option<Score> {
    match word.trim().to_lowercase().as_str() {
        "1-0" | "1:0" => Some(Score::FirstSeatWon),
        "0-1" | "0:1" => Some(Score::SecondSeatWon),
        "1/2-1/2" | "1/2" | "½-½" | "0.5-0.5" | "draw" | "drawn" => Some(Score::Draw),
        _ => None,
    }
}

/// A result such as `White resigns` or `Black won by resignation`, at the start of `words`.
pub(super) fn sentence(words: &[&str], starter: Mark) -> Option<Ending> {
    let words = Vec::from_iter(
        words.iter().take(5).map(|word| word.trim_matches(['.', '!', '(', ')']).to_lowercase()),
    );
    let [player, verb, rest @ ..] = words.as_slice() else { return None };
    let player = match player.as_str() {
        "black" => starter,
        "white" => starter.opponent(),
        "x" => Mark::X,
        "o" => Mark::O,
        _ => return None,
    };
    let winner = match verb.as_str() {
        "wins" | "won" | "win" => player,
        "loses" | "lost" => player.opponent(),
        verb if is_resignation(verb) => return Some(Ending::Resigned(player)),
        _ => return None,
    };
    let has_resigned = rest.iter().any(|word| is_resignation(word));
    Some(if has_resigned { Ending::Resigned(winner.opponent()) } else { Ending::Win(winner) })
}

pub(super) fn is_resignation(word: &str) -> bool {
    word.starts_with("resign")
}
