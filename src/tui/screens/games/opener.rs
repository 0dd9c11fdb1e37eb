//! The field Open, which takes the path of a record, its moves, or a link.

use std::path::PathBuf;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::message::Message;
use crate::record;
use crate::tui::screens::{Hotspots, Request};
use crate::tui::style;
use crate::tui::widgets::{TextField, cells};

const LABEL: &str = "Open: ";
/// Several times the moves of the longest game, with their numbers.
const CAPACITY: usize = 16_000;

pub(super) fn new_field() -> TextField {
    TextField::holding(CAPACITY)
}

/// Opens the review of what was typed or pasted, or says why not.
pub(super) fn open(given: &str) -> Request {
    let path = as_path(given);
    // Reading a pipe or a device may never end, and the screen would freeze.
    if path.exists() && !path.is_file() && !path.is_dir() {
        return refuse("cannot open that: it is not an ordinary file");
    }
    match record::open(&path, record::Options::default()) {
        Ok(record) if record.game.moves().is_empty() => refuse("there is no move in that"),
        Ok(record) => Request::OpenRecord(record),
        Err(cause) => refuse(&format!("cannot open that: {cause}")),
    }
}

/// The same for the text of the field, which is refused if some of it did not fit.
pub(super) fn open_typed(field: &TextField) -> Request {
    if field.typed().chars().count() >= CAPACITY {
        return refuse("that is too long for the field; save it, and give the file's path");
    }
    open(field.text())
}

fn refuse(reason: &str) -> Request {
    Request::Tell(Message::failed(reason))
}

/// Does what a shell would: a terminal puts quotes around a file that is dropped on it.
fn as_path(given: &str) -> PathBuf {
    let unquoted = |quote| given.trim().strip_prefix(quote)?.strip_suffix(quote);
    let given = unquoted('"').or(unquoted('\'')).unwrap_or(given.trim());
    let in_home = given.strip_prefix("~/").zip(etcetera::home_dir().ok());
    in_home.map_or(given.into(), |(rest, home)| home.join(rest))
}

/// Draws it in the last row of `area`, and returns what is left of that.
pub(super) fn render(
    field: &TextField,
    area: Rect,
    buf: &mut Buffer,
    hotspots: &mut Hotspots,
) -> Rect {
    let [rest, row] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    let [label, input] = Layout::horizontal([Length(cells(LABEL.len())), Fill(1)])
        .areas(row.inner(Margin::new(1, 0)));
    Span::styled(LABEL, style::STRONG).render(label, buf);
    let ghost = if field.typed().is_empty() { "the path of a file, moves, or a link" } else { "" };
    hotspots.caret = Some(field.render_focused(ghost, input, buf));
    rest
}
