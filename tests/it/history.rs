//! The history of games, through the binary.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::thread;

use crate::pty::Pty;
use crate::support::{Home, assert_has, data};

const HISTORY: &str = "data/tictactoe/games.csv";

fn with_history(text: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    home.write(HISTORY, text);
    home
}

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
    let home = with_history(sample());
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
    let text = home.read(HISTORY);
    assert_eq!((text.lines().next(), text.lines().count()), (sample().lines().next(), 2));
    let scores = home.path("scores.txt").canonicalize().unwrap();
    assert_has(&text, &format!(",'1/2,Bob,,3,3,loser,X,a1 a2 b1 b2 c1,X,{},g", scores.display()));
}

#[test]
fn many_windows_add_at_once() {
    let home = &Home::new();
    thread::scope(|scope| {
        (0..6).for_each(|number| _ = scope.spawn(move || play_one(home, &format!("P{number}"))))
    });
    let run = home.run("games", "");
    assert_eq!((run.stdout.lines().count(), run.stderr.as_str()), (7, ""));
}

#[test]
fn a_torn_or_damaged_line_is_reported_and_kept_and_costs_no_other() {
    let damaged = sample().replace("c1,X", "c1,O") + "2026-12-25T10:00:00+00:00,\"Zo";
    let home = with_history(&damaged);
    play_one(&home, "Ann");
    assert!(home.read(HISTORY).starts_with(&damaged));
    home.run("scores rename Ann Eve", "");
    assert!(home.read(HISTORY).starts_with(&damaged));
    let run = home.run("games", "");
    assert_eq!((run.code, run.stdout.lines().count(), run.stderr.lines().count()), (Some(0), 4, 2));
    assert_has(&run.stderr, "line 2: left out `2026-12-23T19:02:11");
    assert_has(&run.stderr, "line 5: left out");
}

#[test]
fn it_reads_and_grows_after_a_spreadsheet_has_saved_it() {
    let expected = with_history(sample()).run("games", "").stdout;
    let saved = sample()
        .replace('\u{feff}', "")
        .replace(',', ";")
        .replace("ë; ", "ë, ")
        .replace('\n', "\r\n");
    let sorted: Vec<_> =
        [0, 3, 1, 2].into_iter().filter_map(|line| saved.lines().nth(line)).collect();
    for bytes in [saved.clone().into_bytes(), sorted.join("\n").into_bytes()] {
        let home = with_history(&bytes);
        assert_eq!(home.run("games", "").stdout, expected);
        assert_has(&play_one(&home, "Łucja"), "games.csv.1.bak");
        assert_eq!(fs::read(home.path(&format!("{HISTORY}.1.bak"))).unwrap(), bytes);
        let run = home.run("games", "");
        assert_eq!((run.stdout.lines().count(), run.stderr.as_str()), (5, ""));
        ["Łucja", "Zoë, Jr."].into_iter().for_each(|name| assert_has(&run.stdout, name));
    }
}

#[test]
fn games_that_cannot_be_added_stop_no_win_and_are_added_by_a_later_run() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    let mut pty = Pty::start(&home, "-x Ann -o Bob --first x");
    pty.wait_for("Esc menu").press("14253").wait_for("Cannot add the game");
    pty.press("y").wait_for("Game 2").press("14253").wait_for("Cannot add 2 games");
    assert_eq!(pty.press("q").finish(), 0);
    assert_has(&pty.text().replace('\n', ""), "2 games will wait");
    assert_eq!(home.read("scores.txt"), "Ann 2\nBob 0\n");

    fs::remove_file(home.path("data")).unwrap();
    let run = home.run("games", "");
    assert_eq!((run.stdout.matches("Ann won").count(), run.stderr.as_str()), (2, ""));
    assert_eq!(home.read("scores.txt"), "Ann 2\nBob 0\n");
}

#[test]
fn a_rename_reaches_the_history_even_for_someone_with_no_row() {
    let home = Home::new();
    home.write(HISTORY, sample().replace("/home", home.root().to_str().unwrap()));
    let before = home.read(HISTORY);
    let run = home.run("scores rename solo Eve", "");
    assert_eq!((&*run.stdout, &*run.stderr), ("Renamed solo to Eve in 1 past game.\n", ""));
    assert_eq!(home.read(HISTORY), before.replace("Solo", "Eve"));
}

#[test]
fn a_rename_keeps_to_its_own_score_file_and_a_merge_keeps_a_backup() {
    let home = Home::new();
    play_one(&home, "Ann");
    let before = home.read(HISTORY);
    let run = home.run("--scores other.txt scores rename Ann Bob", "");
    assert_eq!((run.code, home.read(HISTORY)), (Some(2), before.clone()));
    assert_has(&run.stderr, "Ann stays in 1 past game of other score files");

    // Both sides of a game may end up with one name.
    let run = home.run("--scores data/../scores.txt scores rename Ann Bob", "");
    assert_has(&run.stdout, "Renamed Ann to Bob in 1 past game.");
    assert_has(&run.stdout, "The series of Ann against Bob is set aside");
    assert_has(&home.run("games", "").stdout, "Bob  Bob  Bob won");
    assert_eq!(home.read(&format!("{HISTORY}.1.bak")), before);
}

#[test]
fn a_rename_that_the_history_refuses_says_what_it_did() {
    let home = Home::new();
    play_one(&home, "Ann");
    fs::set_permissions(home.path(HISTORY), Permissions::from_mode(0o444)).unwrap();
    let run = home.run("scores rename Ann Eve", "");
    assert_has(&run.stdout, "Renamed Ann (1 win) to Eve.");
    assert_has(&run.stderr, "games.csv: it is read-only\ntictactoe: the rest is done");
    fs::set_permissions(home.path(HISTORY), Permissions::from_mode(0o644)).unwrap();
    assert_eq!(
        home.run("scores rename Ann Eve", "").stdout,
        "Renamed Ann to Eve in 1 past game.\n"
    );
}

#[test]
fn any_line_ends_are_read_and_a_rename_keeps_what_it_would_change() {
    for end in ["\r", "\r\n"] {
        let home = with_history(sample().replace('\n', end));
        play_one(&home, "Ann");
        let before = home.read(HISTORY);
        assert_eq!(home.run("games", "").stdout.lines().count(), 5);
        assert_has(&home.run("scores rename Ann Eve", "").stderr, "games.csv.1.bak");
        assert_eq!(home.run("games", "").stdout.lines().count(), 5);
        assert_eq!(home.read(&format!("{HISTORY}.1.bak")), before);
    }
}

/// Two games, without the columns that are `gone`.
fn without(gone: &[&str]) -> String {
    let rows = [
        "when,x,o,level,size,win,first,starter,moves,result,scores,id",
        "2026-12-23T19:02:11+01:00,Ann,Bob,,3.0,3.00,loser,X,a1 a2 b1 b2 c1,X,/club.txt,g1",
        "2026-12-23T19:05:40+01:00,Bob,Ann,,4,4,x,X,a1 b1 c2 a2 b3 d3 d4 c4 d1 b2 a3 a4,draw,/club.txt,g2",
    ];
    let row = |row: &str| {
        let cells = rows.first().unwrap().split(',').zip(row.split(','));
        let kept = cells.filter(|(column, _)| !gone.contains(column)).map(|(_, cell)| cell);
        Vec::from_iter(kept).join(",") + "\n"
    };
    rows.map(row).concat()
}

#[test]
fn only_the_columns_that_replay_a_game_are_needed() {
    let whole = with_history(without(&[])).run("games", "").stdout;
    assert_has(&whole, "Ann won  tictactoe review a1a2b1b2c1");
    for gone in ["id", "scores", "first", "result"] {
        let home = with_history(without(&[gone]));
        let run = home.run("games", "");
        assert_eq!((&run.stdout, run.stderr.as_str()), (&whole, ""));
        play_one(&home, "Cat");
        assert_eq!(home.run("games", "").stdout.lines().count(), 4);
    }
    let run = with_history(without(&["when", "x", "level"])).run("games", "");
    assert_has(&run.stdout, "Player 1 won");
    assert_has(&run.stderr, "no column `x`");
}

#[test]
fn a_needed_column_that_is_gone_is_named_and_the_file_left_alone() {
    let home = with_history(without(&["moves"]));
    let run = home.run("games", "");
    assert_eq!(run.code, Some(1));
    assert_has(&run.stderr, "it has no column `moves`");
    assert_has(&play_one(&home, "Cat"), "1 game will wait");
    assert_eq!(home.read(HISTORY), without(&["moves"]));
}

#[test]
fn junk_gets_ten_warnings_and_a_count() {
    let run = with_history(sample() + &"x\n".repeat(25_000)).run("games", "");
    assert_eq!((run.stdout.lines().count(), run.stderr.lines().count()), (4, 11));
    assert_has(&run.stderr, "line 14: left out");
    assert_has(&run.stderr, "the like for 24990 more lines");
}

#[test]
fn names_are_safe_in_a_german_spreadsheet() {
    for (name, cell) in [("Mai 5", ",'Mai 5,"), ("Ann;Bo", ",\"Ann;Bo\",")] {
        let home = Home::new();
        play_one(&home, name);
        assert_has(&home.read(HISTORY), cell);
        assert_has(&home.run("games", "").stdout, &format!("  {name} won"));
    }
}

#[test]
fn a_game_against_the_computer_is_kept_once_by_two_windows() {
    let home = Home::new();
    let saved = data("formats/game-1.toml").unwrap().replace("\"d1\"]", "\"d1\", \"a2\", \"b4\"]");
    home.write("state/tictactoe/game.toml", saved);
    let mut windows = [(); 2].map(|()| Pty::start(&home, ""));
    windows.iter_mut().for_each(|window| _ = window.wait_for("Continue"));
    for (mut window, words) in windows.into_iter().zip(["Mary Jane wins!", "not counted again"]) {
        window.press("\r:a3\r").wait_for(words);
    }
    assert_eq!(home.read(HISTORY).lines().count(), 2);
}

#[test]
fn games_are_chosen_by_size_line_and_level() {
    let home = with_history(sample());
    for (flags, count) in [("--size 4", 1), ("--win 5", 1), ("--computer hard", 1), ("--ascii", 3)]
    {
        assert_eq!(home.run(&format!("games {flags}"), "").stdout.matches("review").count(), count);
    }
    assert_eq!(home.run("--size 15 games --win 4", "").stdout, "No games match those flags.\n");
}

#[test]
fn a_resignation_is_stored_and_read_back() {
    let home = with_history(data("formats/history-1-resigned.csv").unwrap());
    let mut pty = Pty::start(&home, "-x Ann -o Bob --size 15");
    pty.wait_for("add --win 5").press("\rxy").wait_for("Bob resigned").press("q").finish();
    assert_eq!(home.read("scores.txt"), "Ann 1\nBob 0\n");
    let games = home.run("games", "").stdout;
    assert_has(&games, "Ann won by resignation");
    assert_has(&games, "Computer won by resignation");
    Pty::start(&home, "").wait_for("game 2").press("jjjj\r").wait_for("Kept in");
}
