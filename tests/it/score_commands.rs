//! The score keeper's commands, which reach the players below tenth place too.

use crate::support::{Home, assert_has, full_table};

/// `A` to `J` have 3 wins each, and `Kim` and `Lee` are in the companion.
fn league() -> Home {
    let home = Home::with_scores(full_table(3) + "Kim 2\nLee 0\n");
    home.win("Lee", "Kim");
    home
}

#[test]
fn each_change_reaches_both_files_and_says_what_it_did() {
    for (command, said, first, last, count) in [
        ("rename kim Jo", "Renamed Kim (2 wins) to Jo.", "A 3", "Lee 1", 12),
        ("rename lee LEE", "Renamed Lee (1 win) to LEE.", "A 3", "LEE 1", 12),
        ("rename Lee b", "Merged Lee (1 win) into B, who now has 4 wins.", "B 4", "Kim 2", 11),
        ("rename A Lee", "Merged A (3 wins) into Lee, who now has 4 wins.", "Lee 4", "Kim 2", 11),
        ("set Lee 7", "Lee now has 7 wins, and had 1.", "Lee 7", "Kim 2", 12),
        ("add Zed 4", "Added Zed, with 4 wins.", "Zed 4", "Lee 1", 13),
        ("add Zed 1", "Added Zed, with 1 win.", "A 3", "Zed 1", 13),
        ("set A 0", "A now has 0 wins, and had 3.", "B 3", "A 0", 12),
        ("remove Lee", "Removed Lee, who had 1 win.", "A 3", "Kim 2", 11),
        ("remove A", "Removed A, who had 3 wins.", "B 3", "Lee 1", 11),
    ] {
        let home = league();
        let run = home.run(&format!("scores {command}"), "");
        assert_eq!((run.code, run.stdout.trim_end()), (Some(0), said));
        let backups = if said.starts_with("Merged") { 2 } else { 0 };
        assert_eq!(
            (run.stderr.lines().count(), run.stderr.matches(".bak").count()),
            (backups, backups)
        );
        let rows = home.standings();
        let ends = [rows.first(), rows.last()].map(|row| row.unwrap().as_str());
        assert_eq!((ends, rows.len()), ([first, last], count), "{command}");
        assert_eq!(home.read("scores.txt").lines().count(), 10);
        assert_eq!(home.run("scores", "").stderr, "");
    }
}

#[test]
fn an_unknown_name_or_a_second_row_changes_nothing() {
    for (command, message) in [
        ("rename Zed Cat", "there is no Zed"),
        ("remove Zed", "there is no Zed"),
        ("set Zed 1", "`tictactoe scores add` adds a player"),
        ("add CAT 1", "already; `tictactoe scores set`"),
    ] {
        let home = Home::with_scores("Cat,5\n");
        let run = home.run(&format!("scores {command}"), "");
        assert_eq!(run.code, Some(2));
        assert_has(&run.stderr, message);
        assert_eq!(
            (home.files(), home.read("scores.txt")),
            (vec!["scores.txt".into()], "Cat,5\n".into())
        );
    }
}

#[test]
fn a_reset_archives_everyone_and_never_overwrites_an_archive() {
    let home = league();
    for count in [12, 2] {
        let before = home.run("scores --all", "").stdout;
        let said = home.run("scores reset", "").stdout;
        assert_has(&said, &format!("Archived {count} players"));
        let archive = home.files().into_iter().find(|name| said.contains(name)).unwrap();
        assert!(archive.starts_with("scores-20"), "{archive}");
        assert_eq!(home.run(&format!("scores --all --scores {archive}"), "").stdout, before);
        assert_eq!(home.run("scores", "").stdout, "No scores yet.\n");
        home.win("A", "Kim");
        assert_eq!(home.standings(), ["A 1", "Kim 0"]);
    }
    assert_eq!(home.files().iter().filter(|name| name.starts_with("scores-")).count(), 2);
}

#[test]
fn a_hand_edit_that_promotes_players_is_pointed_out() {
    let home = league();
    home.write("scores.txt", full_table(0).replace("A 0", "A 1"));
    for run in [home.run("scores", ""), home.win("A", "B")] {
        assert_has(&run.stderr, "Kim and 1 more have moved into the top ten");
        assert_has(&run.stderr, "`tictactoe scores rename`, `set`, `remove` or `reset`");
    }
}

#[test]
fn setting_every_count_to_zero_starts_a_season() {
    let home = league();
    let companion = home.read("scores.txt.rest");
    home.write("scores.txt", full_table(0) + "our club\n");
    assert!(home.standings().iter().all(|row| row.ends_with(" 0")));
    home.win("B", "Kim");
    assert_eq!(
        home.standings().iter().filter(|row| !row.ends_with(" 0")).collect::<Vec<_>>(),
        ["B 1"]
    );
    assert_eq!(home.read("scores.txt.rest.1.bak"), companion);
}
