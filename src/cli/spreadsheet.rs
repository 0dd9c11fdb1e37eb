//! Past games as CSV that is safe to open in a spreadsheet.

use crate::game::Square;
use crate::scores::Name;
use crate::session::{CSV_COLUMNS, PastGame, ending};
use crate::text;

/// The byte-order mark tells a spreadsheet that this is UTF-8.
pub(super) fn header() -> String {
    format!("\u{feff}{}\n", CSV_COLUMNS.join(","))
}

pub(super) fn line(past: &PastGame) -> String {
    let PastGame { id, when, names, computer, first, game, scores } = past;
    let cells = [
        without_formula(when),
        as_text(&names.x),
        as_text(&names.o),
        computer.map(|level| level.to_string()).unwrap_or_default(),
        game.rules().size().to_string(),
        game.rules().win().to_string(),
        first.to_string(),
        game.starter().to_string(),
        Vec::from_iter(game.moves().iter().map(Square::to_string)).join(" "),
        ending::word(game).unwrap_or_default().to_owned(),
        scores.as_ref().map(|path| without_formula(&path.to_string_lossy())).unwrap_or_default(),
        // The letter keeps a spreadsheet from taking it for a number.
        format!("g{id:016x}"),
    ];
    cells.map(quoted).join(",") + "\n"
}

/// The csv crate quotes for one delimiter, and half the world's spreadsheets split at the other.
fn quoted(cell: String) -> String {
    if cell.contains([',', ';', '"']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}

/// An imported time or path may be any text.
fn without_formula(cell: &str) -> String {
    let guard = if cell.starts_with(Name::FORMULA_SIGNS) { "'" } else { "" };
    format!("{guard}{}", text::printable(cell))
}

/// Puts a `'` before a name that a spreadsheet might turn into a number, a truth value or a date,
/// as a German one does with `Mai 5`.
fn as_text(name: &Name) -> String {
    let name = name.as_str();
    let is_safe = name.starts_with(char::is_alphabetic)
        && !name.contains(char::is_numeric)
        && !["true", "false", "wahr", "falsch"].iter().any(|word| name.eq_ignore_ascii_case(word));
    if is_safe { name.to_owned() } else { format!("'{name}") }
}
