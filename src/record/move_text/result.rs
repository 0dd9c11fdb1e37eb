//! The ways in which move text says how a game ended.

use crate::game::Mark;
use crate::record::draft::Ending;
use crate::record::sgf;

/// A result as it is written.
#[derive(Clone, Copy)]
pub(super) enum Stated {
    /// `1-0` and `0-1` go by who began, whatever colours the players came to have.
    FirstSeatWon,
    SecondSeatWon,
    Ending(Ending),
}

impl Stated {
    pub(super) fn ending(self, first_seat: Mark) -> Ending {
        match self {
            Self::FirstSeatWon => Ending::Win(first_seat),
            Self::SecondSeatWon => Ending::Win(first_seat.opponent()),
            Self::Ending(ending) => ending,
        }
    }
}

/// A result in one word, such as `1-0`.
pub(super) fn score(word: &str) -> Option<Stated> {
    match word.trim().to_lowercase().as_str() {
        "1-0" | "1:0" => Some(Stated::FirstSeatWon),
        "0-1" | "0:1" => Some(Stated::SecondSeatWon),
        "1/2-1/2" | "1/2" | "½-½" | "0.5-0.5" | "draw" | "drawn" => {
            Some(Stated::Ending(Ending::Draw))
        }
        _ => None,
    }
}

/// The value of the tag `Result`, which may be in any of these forms, or in SGF's.
pub(super) fn of_tag(value: &str, starter: Mark) -> Option<Stated> {
    let in_words = sentence(&Vec::from_iter(value.split_whitespace()), starter);
    score(value).or(in_words.or(sgf::ending(value)).map(Stated::Ending))
}

/// A result such as `White resigns` or `Black won by resignation`, at the start of `words`.
pub(super) fn sentence(words: &[&str], starter: Mark) -> Option<Ending> {
    let words = Vec::from_iter(
        words.iter().take(4).map(|word| word.trim_matches(['.', '!', '(', ')']).to_lowercase()),
    );
    let [player, verb, rest @ ..] = words.as_slice() else { return None };
    let player = match player.as_str() {
        "black" => starter,
        "white" => starter.opponent(),
        "x" => Mark::X,
        "o" => Mark::O,
        _ => return None,
    };
    // Other words make it a remark, as in "White lost the thread".
    let how = rest.first().map(String::as_str);
    if how.is_some_and(|word| !["by", "on"].contains(&word) && score(word).is_none()) {
        return None;
    }
    let winner = match verb.as_str() {
        "wins" | "won" | "win" => player,
        "loses" | "lost" => player.opponent(),
        verb if is_resignation(verb) => return Some(Ending::Resigned(player)),
        _ => return None,
    };
    let has_resigned = rest.get(1).is_some_and(|word| is_resignation(word));
    Some(if has_resigned { Ending::Resigned(winner.opponent()) } else { Ending::Win(winner) })
}

pub(super) fn is_resignation(word: &str) -> bool {
    ["resign", "resigns", "resigned", "resignation"].contains(&word.to_lowercase().as_str())
}
