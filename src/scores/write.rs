//! Writes rows as text that reads back as the same rows.

use super::name::FORMULA_SIGNS;
use super::{Name, Row, sheet};
use crate::text;

/// The score file's form: one `name wins` to a line.
pub(super) fn rows(rows: &[Row]) -> String {
    rows.iter().map(|row| format!("{} {}\n", cell(&row.name), row.wins)).collect()
}

/// The rows in ranked columns, for people to read. It is a valid score file too.
pub(crate) fn listing(rows: &[Row]) -> String {
    let Some(leader) = rows.first() else { return "No scores yet.\n".to_owned() };
    let names: Vec<_> = rows.iter().map(|row| cell(&row.name)).collect();
    let rank_width = rows.len().to_string().len().max("Rank".len());
    let name_width =
        names.iter().map(|name| text::width(name).into()).fold("Name".len(), usize::max);
    let wins_width = leader.wins.to_string().len().max("Wins".len());
    let line = |rank: &str, name: &str, wins: &str| {
        let padding = name_width - usize::from(text::width(name));
        format!("{rank:>rank_width$}  {name}{:padding$}  {wins:>wins_width$}\n", "")
    };
    let mut listing = line("Rank", "Name", "Wins");
    for ((rank, name), row) in (1_usize..).zip(&names).zip(rows) {
        listing += &line(&rank.to_string(), name, &row.wins.to_string());
    }
    listing
}

/// The name, in quotes only if it needs them. The reader is the judge, so the two cannot drift.
fn cell(name: &Name) -> String {
    let name = name.as_str();
    let reads_back =
        |line: String| sheet::read(&line).rows.iter().any(|row| row.name.as_str() == name);
    // A spreadsheet that splits at spaces would make a cell of each word.
    let has_formula =
        name.split_whitespace().any(|word| word.trim_start_matches('"').starts_with(FORMULA_SIGNS));
    if reads_back(format!("{name} 0")) && reads_back(format!("1  {name}  0")) && !has_formula {
        name.to_owned()
    } else {
        format!("\"{}\"", name.replace('"', "\"\""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::decode::decode;
    use crate::scores::Table;
    use crate::testing::name;

    #[test]
    fn only_names_that_would_be_misread_are_quoted() {
        for plain in
            ["Mary Jane", "Player 1", "007", "Ann, Jr.", "太郎", "50 Cent", "O'Neil", "R2-D2"]
        {
            assert_eq!(cell(&name(plain)), plain);
        }
        for odd in ["1 Direction", "Bob,66", "Ann:", "Ann -", "Ann =A1"] {
            assert_eq!(cell(&name(odd)), format!("\"{odd}\""));
        }
    }

    fn random_table(rng: &mut fastrand::Rng) -> Table {
        let signs = "12   ,;:|=-.\"'#)/\\[太é\u{a0}，".split_inclusive(|_| true);
        let words = ["000", "  ", "st", "Ann", "Total", "Name", "wins", "e\u{301}", "👨\u{200d}💻"];
        let pieces: Vec<_> = signs.chain(words).collect();
        let mut rows: Vec<Row> = Vec::new();
        for _ in 0..rng.usize(1..5) {
            let text: String =
                (0..rng.usize(1..6)).filter_map(|_| rng.choice(&pieces).copied()).collect();
            if let Ok(name) = text.parse()
                && rows.iter().all(|row| row.name != name)
            {
                rows.push(Row { name, wins: rng.choice([0, 1, 2, 100, u64::MAX]).unwrap() });
            }
        }
        Table::ranked(rows)
    }

    #[track_caller]
    fn assert_reads_back(text: &str, rows: &[Row]) {
        let spelled =
            |rows: &[Row]| Vec::from_iter(rows.iter().map(|row| (row.name.to_string(), row.wins)));
        let sheet = sheet::read(&decode(text.as_bytes()));
        assert_eq!(spelled(&sheet.rows), spelled(rows), "{text:?}");
        assert_eq!(sheet.problems, [], "{text:?}");
    }

    #[test]
    fn every_accepted_name_reads_back_as_itself() {
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..20_000 {
            let table = random_table(&mut rng);
            assert_reads_back(&rows(table.rows()), table.rows());
            assert_reads_back(&listing(table.rows()), table.rows());
            // Line mode's form has no quotes, so there a first name like `1 Ann` can pass for a rank.
            let bare = table.rows().iter().map(|row| format!("{}: {}\n", row.name, row.wins));
            if table.rows().first().is_some_and(|row| !row.name.as_str().contains('1')) {
                assert_reads_back(&bare.collect::<String>(), table.rows());
            }
        }
    }
}
