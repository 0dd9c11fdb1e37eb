//! The block art from `assets/`. Each line there holds pictures side by side, between `|`.

use std::sync::LazyLock;

use ratatui::layout::Size;

use super::count;
use crate::game::{ByMark, Mark};
use crate::text;

const MARKS: &str = include_str!("../../../assets/marks.txt");
const TITLE: &str = include_str!("../../../assets/title.txt");

/// X and O, each filling one size of cell. The outer columns are blank, for the cursor.
pub(crate) struct Art {
    pub cell: Size,
    pub rows: ByMark<Vec<&'static str>>,
}

pub(crate) static LETTERS: LazyLock<Art> = LazyLock::new(|| parse("| X | O |"));
/// From the smallest to the largest.
pub(crate) static BLOCKS: LazyLock<Vec<Art>> =
    LazyLock::new(|| MARKS.split("\n\n").map(parse).collect());

fn parse(block: &'static str) -> Art {
    let rows = |mark: Mark| {
        Vec::from_iter(block.lines().filter_map(|line| pictures(line).nth(mark as usize)))
    };
    let rows = ByMark::from_fn(rows);
    let width = rows.x.first().map_or(0, |row| text::width(row));
    Art { cell: Size::new(count(width), count(rows.x.len())), rows }
}

/// The title's rows, each in three words.
pub(crate) fn title() -> impl Iterator<Item = Vec<&'static str>> {
    TITLE.lines().map(|line| pictures(line).collect())
}

pub(crate) fn title_size() -> Size {
    let width = title().map(|words| text::width(&words.concat())).max();
    Size::new(count(width.unwrap_or(0)), count(title().count()))
}

fn pictures(line: &'static str) -> impl Iterator<Item = &'static str> {
    line.trim_matches('|').split('|')
}
