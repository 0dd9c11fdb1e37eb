//! Writes rows as text that reads back as the same rows.

use super::doubt::Figures;
use super::fields::{self, Fields};
use super::layout::Layout;
use super::sheet;
use crate::scores::{Name, Row};
use crate::text;

const UNREAD: &str = " (not counted)";

/// The score file's form: one `name wins` to a line.
pub(crate) fn rows(rows: &[Row]) -> String {
    rows_doubting(rows, &[])
}

/// The same, but the `doubted` names stay bare. Only the user's quotes should settle that doubt.
pub(crate) fn rows_doubting(rows: &[Row], doubted: &[Name]) -> String {
    let figures = Figures::of(rows.iter());
    let line = |row: &Row| match figures.doubt(row).filter(|_| !doubted.contains(&row.name)) {
        Some(_) => format!("{} {}\n", quoted(row.name.as_str()), row.wins),
        None => line(row),
    };
    rows.iter().map(line).collect()
}

/// `table`, the text of `rows`, and below it the `unread` lines, which stay there to be mended.
///
/// Among our rows, a line may read otherwise than it did: `Class 4` was a title above headings, and
/// would now be a player. Lines that end in a number then get a remark, which keeps them unread.
pub(crate) fn with_unread(table: String, rows: &[Row], unread: &[String]) -> String {
    let as_typed =
        table.clone() + &String::from_iter(unread.iter().map(|line| format!("{line}\n")));
    if unread.is_empty() || sheet::read(&as_typed).rows == rows {
        return as_typed;
    }
    let remarked = |line: &String| {
        let remark = if Fields::split(&fields::tidy(line)).is_ok() { UNREAD } else { "" };
        format!("{line}{remark}\n")
    };
    table + &String::from_iter(unread.iter().map(remarked))
}

/// A row for the companion file, where nothing is taken for a title or a total.
pub(super) fn line(row: &Row) -> String {
    format!("{} {}\n", cell(&row.name), row.wins)
}

/// The rows in ranked columns, for people to read. It is a valid score file too.
pub(crate) fn listing(rows: &[Row]) -> String {
    if rows.is_empty() {
        return "No scores yet.\n".to_owned();
    }
    let cells =
        |(rank, row): (usize, &Row)| [rank.to_string(), cell(&row.name), row.wins.to_string()];
    let headings = ["Rank", "Name", "Wins"].map(String::from);
    let lines = Vec::from_iter([headings].into_iter().chain((1..).zip(rows).map(cells)));
    let mut columns = text::Columns::new([true, false, true]);
    for line in &lines {
        columns.fit(line);
    }
    lines.iter().map(|line| columns.line(line)).collect()
}

/// The name, in quotes only if it needs them. The reader itself is asked, so the two always agree.
fn cell(name: &Name) -> String {
    let name = name.as_str();
    // Most names are plainly safe: words that start with a letter, and at most one other at the end.
    let is_word = |word: &str| !word.is_empty() && word.chars().all(char::is_alphanumeric);
    let starts_with_a_letter = |word: &str| word.starts_with(char::is_alphabetic);
    if name.split(' ').all(is_word) && name.rsplit(' ').skip(1).all(starts_with_a_letter) {
        return name.to_owned();
    }
    let reads_back =
        |layout: Layout, line: &str| layout.read(line, |read, _| Ok(read == name)) == Ok(true);
    let alone = format!("{name} 0");
    // A row that starts with a 1 would make ranks of all the numbers in front.
    let is_first = Fields::split(&alone)
        .is_ok_and(|fields| fields.rank().is_some_and(|rank| rank.number == 1));
    // A spreadsheet that splits at spaces would make a cell of each word.
    let has_formula = name
        .split_whitespace()
        .any(|word| word.trim_start_matches('"').starts_with(Name::FORMULA_SIGNS));
    if !is_first
        && !fields::is_marked(&alone)
        && !has_formula
        && reads_back(Layout::default(), &alone)
        && reads_back(Layout::listing(), &format!("1  {name}  0"))
    {
        name.to_owned()
    } else {
        quoted(name)
    }
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::scores::Table;
    use crate::testing::name;
    use crate::testing::{Sweep, sweep_test};

    #[test]
    fn only_names_that_would_be_misread_are_quoted() {
        for plain in [
            "Mary Jane",
            "Player 1",
            "007",
            "Ann, Jr.",
            "太郎",
            "50 Cent",
            "O'Neil",
            "R2-D2",
            "3. Ann",
            "Ann wins",
            "Cat 5",
        ] {
            assert_eq!(cell(&name(plain)), plain);
        }
        for odd in ["1 Direction", "Bob,66", "Ann:", "Ann -", "Ann =A1", "# Ann", "* Ann"] {
            assert_eq!(cell(&name(odd)), format!("\"{odd}\""));
        }
    }

    /// Names made of whatever means something to the reader.
    fn tables() -> impl Strategy<Value = Table> {
        let signs = "[123 ,;:|=.\"'#)/太é\u{a0}，*•-]| |  |000|e\u{301}|👨\u{200d}💻";
        let words = "st|Ann|Total|Name|wins| wins|Rank|scores|Updated|Season|May";
        let name =
            proptest::string::string_regex(&format!("({signs}|{signs}|{words}){{1,5}}")).unwrap();
        let wins = prop::sample::select(&[0, 1, 2, 100, 2026, u64::MAX]);
        prop::collection::vec((name, wins), 1..5).prop_map(|found| {
            let mut rows: Vec<Row> = Vec::new();
            for (name, wins) in found {
                let name =
                    name.parse().ok().filter(|name| rows.iter().all(|row| row.name != *name));
                rows.extend(name.map(|name| Row { name, wins }));
            }
            Table::ranked(rows)
        })
    }

    #[track_caller]
    fn assert_reads_back(text: &str, rows: &[Row]) {
        let spelled =
            |rows: &[Row]| Vec::from_iter(rows.iter().map(|row| (row.name.to_string(), row.wins)));
        let sheet = sheet::read(&text::decode(text.as_bytes()).0);
        assert_eq!(spelled(&sheet.rows), spelled(rows), "{text:?}");
        assert_eq!(sheet.warnings("scores.txt".as_ref()), [], "{text:?}");
    }

    sweep_test!(every_accepted_name_reads_back_as_itself);
    fn every_accepted_name_reads_back_as_itself(sweep: Sweep) {
        let config = ProptestConfig {
            cases: sweep.of(500, 10_000),
            rng_seed: RngSeed::Fixed(3),
            failure_persistence: None,
            ..ProptestConfig::default()
        };
        proptest!(config, |(table in tables())| {
            assert_reads_back(&rows(table.rows()), table.rows());
            assert_reads_back(&listing(table.rows()), table.rows());
            // Line mode's form has no quotes, so there names like `1 Ann` can pass for ranks.
            if table.rows().iter().all(|row| !row.name.as_str().contains('1')) {
                let bare = table.rows().iter().map(|row| format!("{}: {}\n", row.name, row.wins));
                let shown = format!("**HIGH SCORES**\n{}", String::from_iter(bare));
                assert_reads_back(&shown, table.rows());
            }
        });
    }
}
