//! Reading and saving scores through the binary, with the companion file.

use std::fs;

use crate::support::{Home, assert_has, data, full_table, series};

#[test]
fn a_missing_file_is_an_empty_table_and_looking_writes_nothing() {
    let home = Home::new();
    assert_eq!(home.run("scores", "").stdout, "No scores yet.\n");
    assert!(home.files().is_empty());

    home.write("scores.txt", "Title\nBob;1\nAnn;2\nCat many\n");
    assert_eq!(
        home.run("scores", "").stdout,
        "Rank  Name  Wins\n   1  Ann      2\n   2  Bob      1\n"
    );
    home.run("--line", "2");
    assert_eq!(home.files(), ["scores.txt"]);
    assert_eq!(home.read("scores.txt"), "Title\nBob;1\nAnn;2\nCat many\n");
}

#[test]
fn the_first_formats_open_whole_and_are_saved_unchanged() {
    let [scores, companion] =
        ["scores", "companion"].map(|name| data(&format!("formats/{name}-1.txt")).unwrap());
    let home = Home::with_scores(&scores);
    home.write("scores.txt.rest", &companion);
    assert_eq!(home.win("Kim", "Lee:").stderr, "");
    assert_eq!(home.read("scores.txt"), scores);
    assert_eq!(home.read("scores.txt.rest"), companion.replace("Kim 2", "Kim 3"));
}

#[test]
fn both_listings_are_score_files() {
    let home = Home::with_scores(data("formats/scores-1.txt").unwrap());
    for listing in [home.run("scores", "").stdout, home.run("--line", "2").stdout] {
        assert_eq!(Home::with_scores(listing).standings(), home.standings());
    }
}

#[test]
fn unreadable_lines_stay_below_the_table_and_a_title_goes_to_a_named_backup() {
    let original = "High scores\r\nJosé,2\r\nBob \x1b[2J\r\n";
    let home = Home::with_scores(original);
    let warning = home.run("scores", "").stderr;
    assert_eq!(warning.lines().count(), 1);
    assert_has(&warning, r"scores.txt, line 3: left out `Bob \u{1b}[2J`");

    assert_has(&home.win("Ann", "Bob").stderr, "scores.txt.1.bak");
    assert_eq!(home.read("scores.txt"), "José 2\nAnn 1\nBob 0\nBob \x1b[2J\n");
    home.write("scores.txt", "Another table\nAnn 1\n");
    assert_has(&home.win("Ann", "Bob").stderr, "scores.txt.2.bak");
    assert_eq!(home.read("scores.txt.1.bak"), original);
}

#[test]
fn a_line_is_named_until_it_is_mended_and_mending_it_loses_nothing() {
    // The second table leaves Dad's new row below tenth place.
    for table in ["Mum 4\n".to_owned(), full_table(4)] {
        let home = Home::with_scores(format!("Dad 1O\n{table}  Lilly 3 wins\n"));
        for _ in 0..2 {
            assert_has(&home.win("Dad", "Kid").stderr, "left out `Dad 1O`");
            assert!(home.read("scores.txt").ends_with("\nDad 1O\n  Lilly 3 wins\n"));
        }
        home.write("scores.txt", home.read("scores.txt").replace("1O", "10").replace(" wins", ""));
        assert_eq!(home.standings().first().unwrap(), "Dad 12");
        assert!(home.standings().contains(&"Lilly 3".into()));
        assert!(!home.files().iter().any(|name| name.ends_with(".bak")));
    }
}

#[test]
fn a_line_that_was_left_out_never_becomes_a_player_by_a_save() {
    for (text, line) in [
        ("Class 4\nName Wins\nAnn 3\n", "Class 4"),
        ("Ann,3\nCat,2\nBob,about 5\n", "Bob,about 5"),
        ("Ann 3\nCat 2\nWeek 0\nTotal 5\n", "Week 0"),
    ] {
        let home = Home::with_scores(text);
        let count = home.standings().len();
        home.win("Ann", "New");
        assert_eq!(home.standings().len(), count + 1, "{}", home.read("scores.txt"));
        assert_has(&home.run("scores", "").stderr, &format!("left out `{line}"));
    }
}

#[test]
fn a_file_with_no_readable_row_is_set_aside() {
    let home = Home::with_scores("Dad 1O\n");
    assert_has(&home.win("Ann", "Bob").stderr, "scores.txt.1.bak");
    assert_eq!(
        [home.read("scores.txt"), home.read("scores.txt.1.bak")],
        ["Ann 1\nBob 0\n", "Dad 1O\n"]
    );
}

#[test]
fn a_newcomer_climbs_past_a_table_of_threes() {
    let home = Home::with_scores(full_table(3));
    for _ in 0..2 {
        home.win("New", "A");
        assert!(!home.read("scores.txt").contains("New"));
    }
    home.run("--line", series("New", "B", 2));
    assert!(home.read("scores.txt").starts_with("New 4\nC 3\n"));
    assert_eq!(home.read("scores.txt").lines().count(), 10);
    assert_eq!((home.standings().len(), home.standings().last().unwrap().as_str()), (11, "B 3"));
}

#[test]
fn the_score_file_is_in_charge_and_the_companion_goes_when_not_needed() {
    let home = Home::with_scores(full_table(3));
    home.run("--line", series("New", "A", 2));
    home.write("scores.txt", "A 3\nnew 1\n");
    home.win("A", "New");
    assert_eq!(home.standings(), ["A 4", "new 1"]);
    assert_eq!(home.files(), ["scores.txt", "scores.txt.lock"]);
}

#[test]
fn a_row_deleted_by_hand_stays_deleted_even_after_it_moved_up() {
    let home = Home::with_scores(full_table(1));
    home.run("--line", series("New", "A", 2));
    home.write("scores.txt", home.read("scores.txt").replace("New 2\n", ""));
    home.win("B", "C");
    assert_eq!(home.standings().len(), 10);
    assert!(!home.read("scores.txt").contains("New"));
}

#[test]
fn the_companion_of_a_replaced_table_no_longer_counts_and_is_set_aside() {
    let home = Home::with_scores(full_table(3));
    home.win("New", "A");
    let companion = home.read("scores.txt.rest");
    home.write("scores.txt", "Cat 5\n");
    assert_eq!(home.standings(), ["Cat 5"]);

    assert_has(&home.win("New", "Bob").stderr, "scores.txt.rest.1.bak");
    assert_eq!(home.standings(), ["Cat 5", "New 1", "Bob 0"]);
    assert_eq!(home.read("scores.txt.rest.1.bak"), companion);
}

#[test]
fn a_file_of_a_mebibyte_keeps_everyone_and_a_larger_one_is_left_alone() {
    let full: String = (0..1 << 16).map(|number| format!("Player_{number:06} 1\n")).collect();
    let home = Home::with_scores(&full);
    assert_eq!(home.win("Ann", "Bob").code, Some(0));
    assert_eq!(home.standings().len(), (1 << 16) + 2);

    let home = Home::with_scores(full.clone() + "\n");
    for run in [home.run("scores", ""), home.win("Ann", "Bob")] {
        assert_eq!(run.code, Some(1));
        assert_has(&run.stderr, "it is too large (over 1 MiB) (scores.txt)");
    }
    assert_eq!(
        (home.files(), home.read("scores.txt")),
        (vec!["scores.txt".to_owned()], full + "\n")
    );
}

#[test]
fn utf_16_is_read_by_its_mark() {
    let utf16: Vec<_> = "\u{feff}José 3\r".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let home = Home::with_scores(&utf16);
    assert_has(&home.win("Ann", "Bob").stderr, "kept in");
    assert_eq!(fs::read(home.path("scores.txt.1.bak")).unwrap(), utf16);
    assert_eq!(home.read("scores.txt"), "José 3\nAnn 1\nBob 0\n");
}

#[test]
fn a_file_that_is_not_utf_8_shows_its_other_rows_and_is_never_rewritten() {
    let mixed = b"Jos\xc3\xa9 3\nRen\xe9 2\n";
    assert_eq!(Home::with_scores(mixed).standings(), ["José 3"]);
    for (bytes, line) in [(&mixed[..], 2), (b"A\0 \x003\0", 1)] {
        let home = Home::with_scores(bytes);
        let message = format!("line {line} is not UTF-8; save the file as UTF-8 (scores.txt)");
        assert_has(&home.run("scores", "").stderr, &message);
        for run in [home.win("Ann", "Bob"), home.run("scores reset", "")] {
            assert_eq!(run.code, Some(1));
            assert_has(&run.stderr, &message);
        }
        assert_eq!(fs::read(home.path("scores.txt")).unwrap(), bytes);
    }
}

#[test]
fn nor_is_a_companion_that_is_not_utf_8() {
    let home = Home::with_scores(data("formats/scores-1.txt").unwrap());
    let companion = [data("formats/companion-1.txt").unwrap().as_bytes(), b"Ren\xe9 1\n"].concat();
    home.write("scores.txt.rest", &companion);
    assert_has(
        &home.win("Ann", "Bob").stderr,
        "line 16 is not UTF-8; save the file as UTF-8 (scores.txt.rest)",
    );
    assert_eq!(fs::read(home.path("scores.txt.rest")).unwrap(), companion);
}

#[test]
fn a_backup_is_made_for_more_than_white_space_line_ends_or_order() {
    for (text, is_kept) in [
        ("Dan\t3\r\n\r\n  Cat   5", false),
        ("Cat,5\nDan,3\n", true),
        ("1. Cat 5\n2. Dan 3\n", true),
        ("Cat 5\nCAT 3\n", true),
        ("Cat 05\n", true),
    ] {
        let home = Home::with_scores(text);
        assert_eq!(home.win("Ann", "Bob").stderr.contains("scores.txt.1.bak"), is_kept, "{text:?}");
        assert_eq!(
            fs::read_to_string(home.path("scores.txt.1.bak")).ok(),
            is_kept.then(|| text.into())
        );
    }
}

#[test]
fn a_companion_with_a_damaged_marker_is_reported_and_keeps_everyone() {
    let companion = data("formats/companion-1.txt").unwrap();
    for damaged in ["[below the top 10]\n", "below the top ten\n", ""] {
        let home = Home::with_scores(data("formats/scores-1.txt").unwrap());
        home.write("scores.txt.rest", companion.replace("[below the top ten]\n", damaged));
        let run = home.win("Mary Jane", "007");
        assert_has(&run.stderr, "is damaged");
        assert_has(&run.stderr, "scores.txt.rest.1.bak");
        assert!(home.standings().ends_with(&["Kim 2".into(), "\"Lee:\" 0".into()]));
    }
}

#[test]
fn junk_gets_ten_short_warnings_and_a_count_and_is_not_called_empty() {
    let run = Home::with_scores(format!("{}\n", "junk".repeat(200)).repeat(500)).run("scores", "");
    assert_eq!((run.code, run.stdout.as_str(), run.stderr.lines().count()), (Some(1), "", 12));
    assert_has(&run.stderr, "the like for 490 more lines");
    assert_has(&run.stderr, "could not be read");
    assert!(run.stderr.lines().all(|line| line.len() < 250));
}

#[test]
fn names_once_kept_apart_by_their_spaces_add_up_across_both_files() {
    let home = Home::with_scores(data("formats/scores-1.txt").unwrap());
    let companion = data("formats/companion-1.txt").unwrap();
    home.write("scores.txt.rest", companion.replace("Kim 2", "Mary  Jane 2"));
    assert_eq!(home.standings().first().unwrap(), "Mary Jane 14");
    let run = home.win("Mary\u{a0}Jane", "007");
    assert_has(&run.stdout, "\nMary\u{a0}Jane, you'll be X's\n");
    assert_eq!(home.standings().first().unwrap(), "Mary Jane 15");
}

#[test]
fn a_save_keeps_a_doubt_and_the_quotes_that_settle_one() {
    for (row, is_doubted) in [("Chess club 2026", true), ("\"Chess club\" 2026", false)] {
        let home = Home::with_scores(format!("{row}\nAnn 5\nBob 4\n"));
        home.win("Ann", "Bob");
        assert_eq!(home.read("scores.txt"), format!("{row}\nAnn 6\nBob 4\n"));
        assert_eq!(home.run("scores", "").stderr.contains("counts as a player"), is_doubted);
    }
}

#[test]
fn a_line_of_a_ranked_table_says_that_its_rank_must_go_too() {
    let home = Home::with_scores("1. Mum 12\n2. Dad 1O\n3. Kid 2\n");
    home.win("Mum", "Kid");
    home.win("Mum", "Kid");
    assert_eq!(
        home.read("scores.txt"),
        "Mum 14\nKid 2\n2. Dad 1O (to mend this line, remove its rank and this remark too)\n"
    );
}
