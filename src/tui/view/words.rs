//! Phrases that more than one screen uses.

use ratatui::text::{Line, Span};

use super::Theme;
use crate::game::{Mark, Rules};
use crate::scores::Name;
use crate::text;
use crate::tui::session::Session;

pub(crate) fn describe(rules: Rules) -> String {
    format!("{0} × {0}, {1} in a row", rules.size(), rules.win())
}

/// A message with its first letter in upper case.
pub(crate) fn sentence(message: &str) -> String {
    let mut chars = message.chars();
    chars.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(chars).collect()
}

/// `name`, cut so that it fits in `width` together with `other`.
pub(crate) fn shorten_beside(name: &Name, other: &str, width: u16) -> String {
    text::shorten(name.as_str(), usize::from(width).saturating_sub(text::width(other)))
}

/// `Ann (X)` between two texts. In a narrow window it is the name that gives way.
pub(crate) fn with_player(
    before: &str,
    session: &Session,
    mark: Mark,
    after: &str,
    theme: Theme,
    width: u16,
) -> Line<'static> {
    let name =
        shorten_beside(session.players.get(mark), &format!("{before} ({mark}){after}"), width);
    let player = Span::styled(format!("{name} ({mark})"), theme.player(Some(mark)));
    Line::from_iter([before.to_owned().into(), player, after.to_owned().into()])
}
