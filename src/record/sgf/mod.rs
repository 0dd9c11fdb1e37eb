//! SGF's words for squares, players and rules, which reading and writing share. Black is X.
//!
//! SGF counts its rows from the top, and gomoku programs number them from the bottom. A square
//! keeps the name that they give it: on 15×15, `B[ao]` is a1.

mod collection;
mod main_line;
mod read;
mod write;

use encoding_rs::Encoding;

use crate::game::{Mark, Rules, Square};
pub(super) use collection::{games, is_in};
pub(super) use read::{ending, read};
pub(crate) use write::{write, write_annotated};

/// SGF has no property for how many in a row win, so our own records give that as the rules.
const IN_A_ROW: &str = " in a row";

/// The encoding that a file names, as in `CA[gb2312]`.
pub(super) fn charset(bytes: &[u8]) -> Option<&'static Encoding> {
    let text = String::from_utf8_lossy(bytes);
    let (label, _) = text.split_once("CA[")?.1.split_once(']')?;
    // A label that could be read as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding)
}

/// The column or the row, from 0, that a letter of a point stands for.
fn place(letter: u8) -> Option<u8> {
    letter.checked_sub(b'a')
}

fn square(point: &str, rules: Rules) -> Option<Square> {
    let &[column, row] = point.as_bytes() else { return None };
    rules.square((rules.size() - 1).checked_sub(place(row)?)?, place(column)?)
}

fn point(square: Square, rules: Rules) -> String {
    let row = rules.size() - 1 - square.row();
    format!("{}{}", square.column_letter(), char::from(b'a' + row))
}

fn colour(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "B",
        Mark::O => "W",
    }
}

fn mark_of(letter: &str) -> Option<Mark> {
    Mark::ALL.into_iter().find(|&mark| colour(mark) == letter)
}
