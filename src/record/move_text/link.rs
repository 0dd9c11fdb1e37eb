//! A link that has the moves in it, such as `https://www.gomocalc.com/#/h8i9g7f6`.

use crate::game::Square;

/// One square alone may be any other part of a link, as `p1` is.
const FEWEST_MOVES: usize = 2;

pub(super) fn is_link(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.")
}

/// The longest part of `link` that is nothing but squares.
pub(super) fn moves(link: &str) -> Option<Vec<Square>> {
    let link =
        link.to_ascii_lowercase().replace("%2c", ",").replace("%20", ",").replace(['_', '-'], ",");
    let parts = link.split(|c: char| !c.is_ascii_alphanumeric() && c != ',');
    let lists =
        parts.filter_map(|part| Square::parse_all(part).collect::<Result<Vec<_>, _>>().ok());
    lists.filter(|moves| moves.len() >= FEWEST_MOVES).max_by_key(Vec::len)
}
