//! SGF's words for squares, players and rules, which reading and writing share. Black is X.
//!
//! SGF counts its rows from the top, and gomoku programs number them from the bottom. A square
//! keeps the name that they give it: on 15×15, `B[ao]` is a1.

mod collection;
mod read;
mod tree;
mod write;

use crate::game::{Mark, Rules, Square};
pub(super) use collection::{games, is_in};
pub(super) use read::{ending, read};
pub(crate) use write::{write, write_annotated, write_variations};

/// SGF has no property for how many in a row win, so our own records give that as the rules.
const IN_A_ROW: &str = " in a row";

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
