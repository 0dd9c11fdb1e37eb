//! The history of games, through the binary.

use std::fs;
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
    let latin: Vec<_> = saved.chars().map(|c| u8::try_from(c).unwrap()).collect();
    let sorted: Vec<_> =
        [0, 3, 1, 2].into_iter().filter_map(|line| saved.lines().nth(line)).collect();
    for bytes in [latin, sorted.join("\n").into_bytes()] {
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
fn a_history_that_cannot_be_written_is_one_message_and_stops_no_win() {
    let home = Home::new();
    home.write("data", "a file where the folder should be");
    let mut pty = Pty::start(&home, "-x Ann -o Bob --first x");
    pty.wait_for("Esc menu")
        .press("14253")
        .wait_for("Cannot add the game")
        .press("y")
        .wait_for("Game 2");
    assert!(!pty.press("14253").wait_for("Ann wins!").wait_for("n menu").text().contains("Cannot"));
    assert_eq!(home.read("scores.txt"), "Ann 2\nBob 0\n");
}

#[test]
fn a_rename_reaches_the_history_even_for_someone_with_no_row() {
    let home = with_history(sample());
    assert_eq!(
        home.run("scores rename solo 007", "").stdout,
        "Renamed solo to 007 in 1 past game.\n"
    );
    assert_eq!(home.read(HISTORY), sample().replace("Solo", "'007"));
    // Both sides of a game may end up with one name.
    let run = crate::support::finish(
        home.command(crate::support::BINARY)
            .args(["scores", "rename", "Mary Jane", "007"])
            .spawn()
            .unwrap(),
        "",
    );
    assert_has(&run.stdout, "2 past games");
    assert_eq!(home.run("games --player 007", "").stdout.lines().count(), 4);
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
