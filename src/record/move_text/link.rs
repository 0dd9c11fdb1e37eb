//! A link that has the moves in it, such as `https://www.gomocalc.com/#/h8i9g7f6`.

use crate::game::Square;
use crate::record::RecordError;

/// One square alone may be any other part of a link, as `p1` is, unless it follows `/#/`.
const FEWEST_MOVES: usize = 2;

pub(in crate::record) fn is_link(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.") || word.contains("/#")
}

/// The part of `link` that is nothing but squares. It is empty if there is none.
pub(super) fn moves(link: &str) -> Result<Vec<Square>, RecordError> {
    if link.ends_with(super::ELLIPSIS) {
        return Err(RecordError::ShortenedLink);
    }
    if let Some(Ok(only)) = link.split_once("/#/").map(|(_, moves)| moves.parse()) {
        return Ok(vec![only]);
    }
    let link =
        link.to_ascii_lowercase().replace("%2c", ",").replace("%20", ",").replace(['_', '-'], ",");
    let mut lists = link
        .split(|c: char| !c.is_ascii_alphanumeric() && c != ',')
        .filter_map(|part| Square::parse_all(part).collect::<Result<Vec<_>, _>>().ok());
    let moves = lists.find(|moves| moves.len() >= FEWEST_MOVES).unwrap_or_default();
    if lists.any(|more| !more.is_empty()) {
        return Err(RecordError::UnclearLink);
    }
    Ok(moves)
}
