//! The database as a file: who touches it, and one that is newer, damaged or cannot be written.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::pty::Pty;
use crate::saved_game::menu;
use crate::support::{DATABASE, Home, assert_has, data};

/// SQLite's header has the version of the schema in these bytes.
const VERSION_OFFSET: usize = 60;
const PAGE: usize = 4096;

fn sample_of(version: u8) -> Vec<u8> {
    fs::read(format!("{}/tests/data/formats/database-{version}.db", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn sample() -> Vec<u8> {
    sample_of(1)
}

fn with_database(bytes: &[u8]) -> Home {
    let home = Home::new();
    home.write(DATABASE, bytes);
    home
}

/// Plays a game that Ann wins, and returns what is left on the terminal after an exit with this `code`.
fn play_one(home: &Home, code: u32) -> String {
    let mut pty = Pty::start(home, "-x Ann -o Bob");
    assert_eq!(pty.wait_for("Esc menu").press("14253q").finish(), code);
    assert_eq!(home.read("scores.txt"), "Ann 1\nBob 0\n");
    pty.text().replace('\n', "")
}

#[test]
fn the_first_format_opens_whole() {
    let home = with_database(&sample());
    assert_eq!(home.run("games --csv", "").stdout, data("formats/history-1.csv").unwrap());
    assert_has(&menu(&home), "Mary Jane and Computer: game 7");
    Pty::start(&home, "").wait_for("Continue").press("\r").wait_for("2. d1");
    Pty::start(&home, "").wait_for("Continue").press("jjj\r").wait_for("Wins on 3×3, 2 of 8");
}

#[test]
fn the_second_format_opens_with_its_lessons_and_the_puzzle_that_is_due() {
    let home = with_database(&sample_of(2));
    Pty::start(&home, "")
        .wait_for("1 due")
        .press("jjj\r")
        .wait_for("Missed a win")
        .press("\r")
        .wait_for("Bob against Ann");
    let database = rusqlite::Connection::open(home.path(DATABASE)).unwrap();
    let sql = "SELECT count(*) FROM mistakes WHERE lesson = 'missed-win'";
    assert!(database.query_row(sql, [], |row| row.get::<_, u32>(0)).unwrap() > 0);
}

#[test]
fn looking_makes_no_database_and_line_mode_does_not_even_import() {
    let home = Home::new();
    for command in ["scores", "games"] {
        assert_eq!(home.run(command, "").code, Some(0));
    }
    Pty::start(&home, "").wait_for("Play").press("s").wait_for("No scores").press("\x03").finish();
    assert!(home.files().is_empty());

    let home = Home::with_history(data("formats/history-1.csv").unwrap());
    home.win("Ann", "Bob");
    for command in ["scores", "analyze b2", "brain"] {
        assert_eq!(home.run(command, "").code, Some(0));
    }
    assert!(!home.path(DATABASE).exists());
}

#[test]
fn only_its_owner_can_read_it() {
    let home = Home::new();
    play_one(&home, 0);
    let mode = |name: &str| fs::metadata(home.path(name)).unwrap().permissions().mode() & 0o777;
    let journal = format!("{DATABASE}-journal");
    assert_eq!(["data/tictactoe", DATABASE, &journal].map(mode), [0o700, 0o600, 0o600]);
}

#[test]
fn a_newer_one_is_left_untouched_and_play_goes_on() {
    let mut newer = sample();
    newer.splice(VERSION_OFFSET..VERSION_OFFSET + 4, 99_u32.to_be_bytes());
    let home = with_database(&newer);
    let said = play_one(&home, 1);
    assert_has(&said, "cannot keep 1 game in");
    assert_has(&said, "it is from a newer version of tictactoe");
    assert_eq!(home.run("games", "").code, Some(1));
    let run = home.run("scores rename Ann Eve", "");
    assert_eq!((run.code, home.read("scores.txt").as_str()), (Some(1), "Ann 1\nBob 0\n"));
    assert_eq!(fs::read(home.path(DATABASE)).unwrap(), newer);
}

#[test]
fn a_damaged_one_stays_where_it_is_fails_a_command_and_stops_no_win() {
    let mut scrambled = sample();
    for byte in scrambled.iter_mut().skip(3 * PAGE) {
        *byte = 0xaa;
    }
    for damaged in
        [sample().into_iter().take(50).collect(), b"not a database".repeat(99), scrambled]
    {
        let home = with_database(&damaged);
        let run = home.run("games", "");
        assert_eq!((run.code, run.stdout.contains("No games")), (Some(1), false));
        assert_has(&run.stderr, "cannot read some of the games in the database: it is damaged");
        assert_has(&play_one(&home, 1), "cannot keep 1 game");
        assert_eq!(fs::read(home.path(DATABASE)).unwrap(), damaged);
    }
}

#[test]
fn a_link_to_a_disk_that_is_not_mounted_is_an_error_and_not_an_empty_list() {
    for (link, command) in
        [(DATABASE, "games"), ("data/tictactoe", "games"), ("scores.txt", "scores")]
    {
        let home = Home::new();
        fs::create_dir_all(home.path(link).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(home.path("stick/file"), home.path(link)).unwrap();
        let run = home.run(command, "");
        assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""));
        assert_has(&run.stderr, "the link's target is not there");
    }
}

#[test]
fn a_series_is_saved_again_on_the_way_out_if_it_has_gone_from_the_database() {
    for is_file_deleted in [true, false] {
        let home = Home::new();
        let mut pty = Pty::start(&home, "-x Ann -o Bob");
        pty.wait_for("Esc menu")
            .press("14")
            .wait_for("1. a1 a2")
            .press("?")
            .wait_for("On the board");
        if is_file_deleted {
            fs::remove_dir_all(home.path("data")).unwrap();
        } else {
            let database = rusqlite::Connection::open(home.path(DATABASE)).unwrap();
            database.execute_batch("DELETE FROM series; DELETE FROM games").unwrap();
        }
        assert_eq!(pty.press("q").finish(), 0);
        Pty::start(&home, "").wait_for("Continue").press("\r").wait_for("1. a1 a2");
    }
}

#[test]
fn with_none_that_can_be_written_wins_count_and_the_games_wait_in_the_window() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    let mut pty = Pty::start(&home, "-x Ann -o Bob --first x");
    pty.wait_for("Esc menu").press("1").wait_for("Cannot save to the database");
    pty.press("4253y14253").wait_for("Game 2").wait_for("Ann                   2");
    assert_eq!(home.read("scores.txt"), "Ann 2\nBob 0\n");
    assert_eq!(home.run("scores rename Bob Rob", "").code, Some(0));

    fs::remove_file(home.path("data")).unwrap();
    assert_eq!(pty.press("q").finish(), 0);
    assert_eq!(home.run("games", "").stdout.matches("Ann won").count(), 2);
    assert_eq!(home.read("scores.txt"), "Ann 2\nRob 0\n");
}

#[test]
fn the_third_format_opens_with_its_seasons_and_its_merged_series() {
    let home = with_database(&sample_of(3));
    assert_eq!(home.run("games", "").stdout.matches("review").count(), 2);
    Pty::start(&home, "").wait_for("John and John").press("\r").wait_for("Who plays X?");
    Pty::start(&home, "")
        .wait_for("Games")
        .press("jjjj\r")
        .wait_for("A study")
        .press("\r")
        .wait_for("Study ·");
}
