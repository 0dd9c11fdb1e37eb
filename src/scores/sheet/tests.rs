//! Score files as people write them, and the rows that they give.

use super::*;

fn table(text: &str) -> Vec<(String, u64)> {
    read(text).rows.into_iter().map(|row| (row.name.to_string(), row.wins)).collect()
}

#[track_caller]
fn assert_reads(text: &str, rows: &[(&str, u64)], problem_lines: &[usize]) {
    let rows: Vec<_> = rows.iter().map(|&(name, wins)| (name.to_owned(), wins)).collect();
    assert_eq!(table(text), rows, "{text:?}");
    let lines: Vec<_> = read(text).problems.iter().map(|problem| problem.line).collect();
    assert_eq!(lines, problem_lines, "{text:?}");
}

#[test]
fn every_mix_of_separator_quotes_rank_and_padding_gives_the_same_table() {
    let rows = [("Ann, Jr.", 12), ("Player 1", 9), ("007", 4), ("50 Cent", 3), ("太郎", 0)];
    let separators =
        [" ", "   ", "\t", ",", ", ", ";", ":", ": ", " | ", "=", " - ", " ... ", "："];
    for separator in separators {
        for quote in ["", "\""] {
            for rank in ["", "N ", "N. ", "N) ", "#N\t", "N,", "\"N\";", "Nth "] {
                for end in ["", " \t", ",,", ";\"\";", "\n"] {
                    let line = |(number, (name, wins)): (u8, &(&str, u64))| {
                        let rank = rank.replace('N', &number.to_string());
                        format!(" {rank}{quote}{name}{quote}{separator}{quote}{wins}{quote}{end}\n")
                    };
                    let text: String = (1..).zip(&rows).map(line).collect();
                    assert_reads(&text, &rows, &[]);
                    assert_reads(&format!("Our league\n\nName,Wins\n{text}"), &rows, &[]);
                }
            }
        }
    }
}

#[test]
fn tables_from_other_programs_are_read() {
    let rows = [("Ann, Jr.", 3), ("Bob", 2)];
    assert_reads("| Name | Wins |\n|--|--|\n| Ann, Jr. | 3 |\n| Bob | 2 |", &rows, &[]);
    assert_reads("\"Ann, Jr. 3\"\nBob 2\n", &rows, &[]);
    assert_reads("sep=;\n;Ann, Jr.;;3\n;;;\n\u{feff};Bob;;2\n", &rows, &[]);
}

#[test]
fn a_leading_number_is_a_rank_only_if_all_count_up_from_one() {
    assert_reads("50 Cent 3", &[("50 Cent", 3)], &[]);
    assert_reads("1 Ann 3\nBob 2", &[("1 Ann", 3), ("Bob", 2)], &[]);
    assert_reads("1 Ann 3\n3 Bob 2", &[("1 Ann", 3), ("3 Bob", 2)], &[]);
    assert_reads("1 3\n2 2", &[("1", 3), ("2", 2)], &[]);
    assert_reads("1. Ann 3\n2. Bob many\n3. Cat 1", &[("Ann", 3), ("Cat", 1)], &[2]);
    assert_reads("1 May\n1. Ann 3\n2. =Bob 2", &[("Ann", 3)], &[3]);
}

#[test]
fn repeated_rows_add_up_under_the_first_spelling() {
    assert_reads("José 1\nBob 1\nJOSE\u{301} 2", &[("José", 3), ("Bob", 1)], &[]);
    assert_reads(&format!("Ann {}\nAnn 1", u64::MAX), &[("Ann", u64::MAX)], &[2]);
}

#[test]
fn a_doubtful_row_is_reported_and_never_guessed() {
    for row in [
        "Bob many",
        "Bob -3",
        "Bob 2.5",
        "Bob 2,5",
        "Bob 1,234",
        "Bob 1 000",
        "Bob 3:1",
        "Bob,66,24,4",
        "Bob, 66, 24, 4",
        "Bob\t66\t4",
        "Bob  66  4",
        "Bob 66 24 4",
        "Bob;red;4",
        "Bob 3, Cat 2",
        "Bob",
        "7",
        "Bob3",
        "Bob 99999999999999999999",
        "Jane\",9",
        "\x1b[31mBob 3",
        "=A1 3",
    ] {
        assert_reads(&format!("Ann 3\n\n{row}\n"), &[("Ann", 3)], &[3]);
    }
}

#[test]
fn a_cell_that_is_more_than_a_number_is_not_made_part_of_the_name() {
    assert_reads("Ann,3\nBob,about 2\nCat, Jr. 1", &[("Ann", 3), ("Cat, Jr.", 1)], &[2]);
}

#[test]
fn full_width_digits_are_digits() {
    assert_reads("太郎\u{3000}１２", &[("太郎", 12)], &[]);
}

#[test]
fn a_title_passes_quietly_but_counts_as_text_to_keep() {
    let text = "Champion 9x\nAnn 3\n";
    assert_reads(text, &[("Ann", 3)], &[]);
    assert!(read(text).has_other_text);
    assert!(!read("1. Ann 3\n\n,,\n").has_other_text);
}

#[test]
fn a_file_without_rows_is_reported_unless_it_only_has_headings() {
    assert_reads("Bob many\n3 Ann\n", &[], &[1, 2]);
    assert_reads("\n**HIGH SCORES**\n\nname,wins\n", &[], &[]);
}

#[test]
fn spreadsheet_trimmings_are_no_players() {
    assert_reads("Top 10\nName,Wins\nAnn,3\nBob,2\nTotal,5\n", &[("Ann", 3), ("Bob", 2)], &[1, 5]);
    assert_reads("Ann 3\nTotal 3\n", &[("Ann", 3), ("Total", 3)], &[]);
}
