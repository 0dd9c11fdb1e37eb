//! The history of games, through the binary.

use std::thread;

use crate::pty::Pty;
use crate::support::{DATABASE, HISTORY, Home, assert_has, data};

fn sample() -> String {
    data("formats/history-1.csv").unwrap()
}

fn play_one(home: &Home, x: &str) -> String {
    let mut pty = Pty::start(home, &format!("-x '{x}' -o Bob"));
    assert_eq!(pty.wait_for("Esc menu").press("14253q").finish(), 0);
    pty.text().replace('\n', "")
}

#[test]
fn the_first_format_is_listed_newest_first_with_commands_that_open_it() {
    let home = Home::with_history(sample());
    let expected = "\
When              X          O                Result         Review
2026-12-24 08:30  Solo       Computer (hard)  Computer won   tictactoe review --size 15 --win 5 --first o h8a1i8a2j8a3k8a4l8
2026-12-23 19:05  Zoë, Jr.   Mary Jane        draw           tictactoe review --size 4 --win 4 a1b1c2a2b3d3d4c4d1b2a3a4
2026-12-23 19:02  Mary Jane  007              Mary Jane won  tictactoe review a1a2b1b2c1
";
    assert_eq!(home.run("games", "").stdout, expected);
    assert_eq!(home.run("games --player 007", "").stdout.lines().count(), 2);
    assert_eq!(home.run("games --player Computer", "").stdout, "No games of Computer.\n");
    Pty::start(&home, "review --size 15 --win 5 --first o h8a1i8 a2")
        .wait_for("2. i8")
        .wait_for("Review");
}

#[test]
fn a_game_adds_one_line_and_line_mode_adds_none() {
    let home = Home::new();
    home.win("Cat", "Dan");
    assert_eq!(home.run("games", "").stdout, "No games yet.\n");
    play_one(&home, "1/2");
    let text = home.run("games --csv", "").stdout;
    assert_eq!((text.lines().next(), text.lines().count()), (sample().lines().next(), 2));
    let scores = home.path("scores.txt").canonicalize().unwrap();
    assert_has(&text, &format!(",'1/2,Bob,,3,3,loser,X,a1 a2 b1 b2 c1,X,{},g", scores.display()));
}

#[test]
fn many_windows_add_at_once() {
    let home = &Home::new();
    thread::scope(|scope| {
        for number in 0..6 {
            _ = scope.spawn(move || play_one(home, &format!("P{number}")));
        }
    });
    let run = home.run("games", "");
    assert_eq!((run.stdout.lines().count(), run.stderr.as_str()), (7, ""));
}

#[test]
fn a_rename_reaches_the_history_even_for_someone_with_no_row() {
    let home = Home::new();
    home.write(HISTORY, sample().replace("/home", home.root().to_str().unwrap()));
    let before = home.read(HISTORY);
    let run = home.run("scores rename solo Eve", "");
    assert_eq!((&*run.stdout, &*run.stderr), ("Renamed solo to Eve in 1 past game.\n", ""));
    assert_eq!(home.run("games --csv", "").stdout, before.replace("Solo", "Eve"));
    assert_eq!(home.read(HISTORY), before);
}

#[test]
fn a_rename_keeps_to_its_own_score_file_and_a_merge_keeps_a_backup() {
    let home = Home::new();
    play_one(&home, "Ann");
    let before = home.run("games", "").stdout;
    let run = home.run("--scores other.txt scores rename Ann Bob", "");
    assert_eq!((run.code, &home.run("games", "").stdout), (Some(2), &before));
    assert_has(&run.stderr, "Ann stays in 1 game of other score files");

    // Both sides of a game may end up with one name.
    let run = home.run("--scores data/../scores.txt scores rename Ann Bob", "");
    assert_has(&run.stdout, "Renamed Ann to Bob in 1 past game.");
    assert_has(&run.stderr, "tictactoe.db.1.bak");
    assert_has(&home.run("games", "").stdout, "Bob  Bob  Bob won");
    std::fs::rename(home.path(&format!("{DATABASE}.1.bak")), home.path(DATABASE)).unwrap();
    assert_eq!(home.run("games", "").stdout, before);
}

#[test]
fn csv_has_the_columns_of_the_old_file_and_takes_the_filters() {
    let home = Home::with_history(sample());
    assert_eq!(home.run("games --csv", "").stdout, sample());
    let lines = Vec::from_iter(sample().lines().map(|line| format!("{line}\n")));
    let [header, _, four_by_four, _] = lines.as_slice() else { panic!("{lines:?}") };
    assert_eq!(home.run("games --csv --size 4", "").stdout, format!("{header}{four_by_four}"));
    assert_eq!(&home.run("games --csv --player Nobody", "").stdout, header);

    let home = Home::with_history(sample().replace("2026-12-23T19:02:11+01:00", "=NOW()"));
    assert_has(&home.run("games --csv", "").stdout, "\n'=NOW(),Mary Jane");
}

#[test]
fn names_are_safe_in_a_german_spreadsheet() {
    for (name, cell) in [("Mai 5", ",'Mai 5,"), ("Ann;Bo", ",\"Ann;Bo\",")] {
        let home = Home::new();
        play_one(&home, name);
        assert_has(&home.run("games --csv", "").stdout, cell);
        assert_has(&home.run("games", "").stdout, &format!("  {name} won"));
    }
}

#[test]
fn games_are_chosen_by_size_line_and_level() {
    let home = Home::with_history(sample());
    for (flags, count) in [("--size 4", 1), ("--win 5", 1), ("--computer hard", 1), ("", 3)] {
        assert_eq!(home.run(&format!("games {flags}"), "").stdout.matches("review").count(), count);
    }
    assert_eq!(home.run("--size 15 games --win 4", "").stdout, "No games match those flags.\n");
}

#[test]
fn a_resignation_is_stored_and_read_back() {
    let home = Home::with_history(data("formats/history-1-resigned.csv").unwrap());
    let mut pty = Pty::start(&home, "-x Ann -o Bob --size 15");
    pty.wait_for("add --win 5").press("\rx\x1b[C\r").wait_for("Bob resigned").press("q").finish();
    assert_eq!(home.read("scores.txt"), "Ann 1\nBob 0\n");
    let games = home.run("games", "").stdout;
    assert_has(&games, "Ann won by resignation");
    assert_has(&games, "Computer won by resignation");
    Pty::start(&home, "").wait_for("game 2").press("jjjj\rw").wait_for("kept in");
}
