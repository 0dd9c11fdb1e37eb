//! Score files as people write them, and the rows that they give.

use super::*;

fn table(text: &str) -> Vec<(String, u64)> {
    read(text).rows.into_iter().map(|row| (row.name.to_string(), row.wins)).collect()
}

fn problems(sheet: &Sheet) -> Vec<String> {
    sheet.warnings("scores.txt".as_ref()).into_iter().flat_map(|message| message.details).collect()
}

#[track_caller]
fn assert_reads(text: &str, rows: &[(&str, u64)], problem_lines: &[usize]) {
    let rows: Vec<_> = rows.iter().map(|&(name, wins)| (name.to_owned(), wins)).collect();
    assert_eq!(table(text), rows, "{text:?}");
    let number = |detail: &String| detail.split([' ', ':']).nth(1).unwrap().parse().unwrap();
    let lines: Vec<usize> = problems(&read(text)).iter().map(number).collect();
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
fn ranks_are_a_column_whatever_has_become_of_their_order() {
    let rows = [("Cat", 5), ("Eve", 3)];
    for text in [
        "Rank  Name  Wins\n   1  Cat      5\n   3  Eve      3\n",
        "Rank  Name  Wins\n   2  Cat      5\n   2  Eve      3\n",
        "Rank  Name  Wins\n   1  Cat      5\nEve 3\n",
        "   2  Cat      5\n   7  Eve      3\n",
        "1. Cat 5\n3. Eve 3",
        "1 Cat 5\n1 Eve 3",
        "1. Cat 5\nEve 3",
        "2. Cat: 5\n3. Eve: 3",
        "1. Cat - 5 wins\n2. Eve - 3 wins",
    ] {
        assert_reads(text, &rows, &[]);
    }
    assert_reads("   1  Cat  5\n50 Cent 3", &[("Cat", 5), ("50 Cent", 3)], &[]);
    assert_reads("1. Ann 3\n2. Bob many\n3. Cat 1", &[("Ann", 3), ("Cat", 1)], &[2]);
    assert_reads("1 Direction 3\nBob 2", &[("Bob", 2)], &[1]);
}

#[test]
fn what_we_write_without_quotes_is_read_to_the_letter() {
    let rows = [("3. Ann", 9), ("Ann wins", 4), ("Cat 5", 3), ("4", 2), ("2nd, Bo", 1)];
    let text = |rows: &[(&str, u64)]| {
        String::from_iter(rows.iter().map(|(name, wins)| format!("{name} {wins}\n")))
    };
    assert_reads(&text(&rows), &rows, &[]);
    for row in rows {
        assert_reads(&text(&[row]), &[row], &[]);
    }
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
fn a_row_that_breaks_the_layout_is_reported() {
    for odd in ["Bob,about 2", "Player 2,", "Top 10"] {
        assert_reads(&format!("Cat,5\n{odd}\nDan,3"), &[("Cat", 5), ("Dan", 3)], &[2]);
    }
    assert_reads("Cat\t5\nPlayer 2\t", &[("Cat", 5)], &[2]);
    assert_reads("Cat 5\nDan: 3", &[("Cat", 5), ("Dan", 3)], &[]);
}

#[test]
fn further_columns_and_labels_never_join_a_name() {
    assert_reads("Name Wins Losses\nCat 5 9\nDan 3 1", &[], &[2, 3]);
    assert_reads("Name Games Wins\nCat 9 5", &[], &[2]);
    assert_reads("wins,name\n3,Player 1", &[], &[2]);
    assert_reads("Name Team Wins\nCat red 5", &[], &[2]);
    assert_reads("Spieler Siege Niederlagen\nCat 5 9", &[], &[1, 2]);
    assert_reads("Ann wins: 2\nCat wins: 1", &[], &[1, 2]);
    assert_reads("Name Wins\nPlayer 1 9", &[("Player 1", 9)], &[]);
}

#[test]
fn a_date_never_leads() {
    for date in
        ["25 December 2026", "Dec 25, 2026", "Last updated Dec 25", "2026-12-25", "At 14:30"]
    {
        assert_reads(&format!("Cat 5\nDan 3\n{date}"), &[("Cat", 5), ("Dan", 3)], &[3]);
    }
    assert_reads("Cat 5\n\"Dan\" 2026", &[("Cat", 5), ("Dan", 2026)], &[]);
}

#[test]
fn full_width_digits_are_digits() {
    assert_reads("太郎\u{3000}１２", &[("太郎", 12)], &[]);
}

#[test]
fn a_damaged_leader_is_no_title() {
    for leader in ["Cat 12x", "Cat many", "Cat"] {
        assert_reads(&format!("{leader}\nDan 3"), &[("Dan", 3)], &[1]);
    }
    assert_reads("Cat,\"1,234\"\nEve,900", &[("Eve", 900)], &[1]);
    assert_reads("Office league\n=====\nDan 3", &[("Dan", 3)], &[]);
}

#[test]
fn a_file_without_rows_is_reported_unless_it_only_has_headings() {
    assert_reads("Bob many\n3 Ann\n", &[], &[1, 2]);
    assert_reads("\n**HIGH SCORES**\n\nname,wins\n", &[], &[]);
}

#[test]
fn spreadsheet_trimmings_are_no_players() {
    assert_reads("Top 10\nName,Wins\nAnn,3\nBob,2\nTotal,5\n", &[("Ann", 3), ("Bob", 2)], &[1, 5]);
    assert_reads("Ann 3\nTotal 3\n", &[("Ann", 3), ("Total", 3)], &[2]);
}

#[test]
fn blank_lines_change_nothing() {
    for text in [
        "Date Masamune 9\nAnn 3\nBob 2",
        "Ann 3\nDate Masamune 2",
        "Ann,3\nTotal,9",
        "Ann 3\nTotal 3",
        "Ann 3\n# season 2",
    ] {
        for spaced in [format!("{text}\n\n"), format!("\n{text}"), text.replace('\n', "\r\n \r\n")]
        {
            assert_eq!(table(&spaced), table(text), "{spaced:?}");
        }
    }
}

#[test]
fn a_title_a_total_or_a_date_is_left_out_wherever_it_stands() {
    let players = [("Ann", 5), ("Bob", 4)];
    for row in ["Season 2026", "Total 9", "Grand total 9", "Office league 2025", "May 2026"] {
        assert_reads(&format!("{row}\nAnn 5\nBob 4"), &players, &[1]);
        assert_reads(&format!("Ann 5\n{row}\nBob 4"), &players, &[2]);
        assert_reads(&format!("Ann 5\nBob 4\n{row}"), &players, &[3]);
    }
    assert_reads("Season 2026\nTotal 9\nAnn 5\nBob 4", &players, &[1, 2]);
    assert_reads("Week,3\nAnn,5\nTotal:,7\nBob,4", &players, &[1, 3]);
    assert_reads("Ann 3\nTotal 9\nMay 2026\nthe end\n", &[("Ann", 3)], &[2, 3, 4]);
}

#[test]
fn a_row_that_may_well_be_a_player_is_kept_with_a_message() {
    for (name, wins) in [("Total", 7), ("Week", 12), ("Chess club", 2026)] {
        let text = format!("{name} {wins}\nAnn 5\nBob 4");
        assert_reads(&text, &[(name, wins), ("Ann", 5), ("Bob", 4)], &[1]);
    }
}

#[test]
fn a_player_is_not_doubted_for_a_large_number_or_a_word_in_the_name() {
    assert_reads("Ann 5\nBob 1980", &[("Ann", 5), ("Bob", 1980)], &[]);
    assert_reads("Top0 5\nSum41 2", &[("Top0", 5), ("Sum41", 2)], &[]);
    assert_reads("Bob 1980\nAnn 5", &[("Bob", 1980), ("Ann", 5)], &[]);
    assert_reads("Ann 2050\nBob 1980", &[("Ann", 2050), ("Bob", 1980)], &[]);
    assert_reads("May,5\nDate Masamune,2", &[("May", 5), ("Date Masamune", 2)], &[]);
    assert_reads("\"Total\" 9\nAnn 5\nBob 4", &[("Total", 9), ("Ann", 5), ("Bob", 4)], &[]);
}

#[test]
fn bullets_before_most_rows_are_no_part_of_a_name() {
    for bullet in ["* ", "- ", "• ", "•\t", "•", "  + ", "○ ", "— ", "> ", "➢ ", "\u{f0b7}\t"]
    {
        let text = format!("{bullet}Ann 3\n{bullet}Bob 2\n");
        assert_reads(&text, &[("Ann", 3), ("Bob", 2)], &[]);
    }
    assert_reads("* Ann 5\n* Bob 2\nCy 1", &[("Ann", 5), ("Bob", 2), ("Cy", 1)], &[]);
    assert_reads("# season 2\n- Ann 5\n- Bob 2", &[("Ann", 5), ("Bob", 2)], &[1]);
    assert_reads("- Cy 1\n* Ann 5\n* Bob 2", &[("Ann", 5), ("Bob", 2)], &[1]);
    assert_reads("•50 Cent 5\n•\"Bob\" 2", &[("50 Cent", 5), ("Bob", 2)], &[]);
    assert_reads("*Ann* 3\n*Bob* 2\n", &[("*Ann*", 3), ("*Bob*", 2)], &[]);
}

#[test]
fn a_comment_or_a_stray_bullet_is_never_a_player_in_silence() {
    for line in ["# season 2", "#season 2", "// season 2", "• Cat 2", "*Cat 2"] {
        assert_reads(&format!("{line}\nAnn 3\nBob 2"), &[("Ann", 3), ("Bob", 2)], &[1]);
        // This is a file that an earlier release could have written.
        let sheet = read(&format!("Ann 3\n{line}\n"));
        let note = problems(&sheet).remove(0);
        assert!(sheet.rows.len() == 2 && note.contains(&format!("line 2: `{line}`")), "{note}");
    }
}

#[test]
fn a_name_with_wider_gaps_is_the_same_player() {
    assert_reads("Mary  Jane 3\nMary\u{a0}Jane 2\nMary Jane 1", &[("Mary Jane", 6)], &[]);
}

#[test]
fn a_rank_may_have_a_dash_after_it_and_a_ranked_row_is_never_taken_for_a_total() {
    assert_reads("1 - Ann 5\n2 - Bob 4", &[("Ann", 5), ("Bob", 4)], &[]);
    assert_reads("1 | Ann | 5\n2 | Bob | 4", &[("Ann", 5), ("Bob", 4)], &[]);
    assert_reads("1. Total 9\n2. Ann 5\n3. Bob 4", &[("Total", 9), ("Ann", 5), ("Bob", 4)], &[]);
}

#[test]
fn a_number_in_front_is_part_of_the_name_unless_something_shows_it_to_be_a_rank() {
    let rows = [("50 Cent", 3), ("Bob", 2), ("Cat", 1)];
    assert_reads("1 Direction 4\n50 Cent 3\nBob 2\nCat 1", &rows, &[1]);
    assert_reads("Name Wins\n2 Chainz 3\nBob 2", &[("2 Chainz", 3), ("Bob", 2)], &[]);
    assert_reads("Rank Name Wins\n2 Chainz 3\nBob 2", &[("Chainz", 3), ("Bob", 2)], &[]);
}

#[test]
fn only_the_separator_in_use_makes_an_empty_cell_or_a_second_one() {
    assert_reads(";Ann 3\nBob 2", &[(";Ann", 3), ("Bob", 2)], &[]);
    assert_reads(
        "Ann,3\n\"Bob,Jr\" 2\nCat 1\nDan 0",
        &[("Ann", 3), ("Bob,Jr", 2), ("Cat", 1), ("Dan", 0)],
        &[],
    );
}
