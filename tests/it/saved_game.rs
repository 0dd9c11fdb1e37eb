//! The unfinished game across quits, kills and windows, on a real pseudo-terminal.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;

use rustix::process::Signal;

use crate::pty::Pty;
use crate::support::{Home, assert_has, data};

const SAVED: &str = "state/tictactoe/game.toml";

/// Leaves a game in which Ann needs only square 3, and kills the program.
fn leave_a_game(home: &Home) {
    let mut pty = Pty::start(home, "-x Ann -o Bob");
    pty.wait_for("Esc menu").press("1425").wait_for("2. b1 b2");
    // A move is saved right after its frame, and so before the next.
    pty.press("?").wait_for("Rules").process.signal(Signal::KILL);
    pty.finish();
}

fn continued(home: &Home, script: &str) -> Pty {
    let mut pty = Pty::shell(home, script);
    pty.wait_for("▶  Continue").press("\r").wait_for("Esc menu");
    pty
}

fn menu(home: &Home) -> String {
    Pty::start(home, "").wait_for("Enter select").text()
}

#[test]
fn a_killed_game_is_continued_from_another_folder_and_credits_its_own_file() {
    let home = Home::new();
    leave_a_game(&home);
    continued(&home, "cd state; exec \"$0\"").press("3").wait_for("Ann wins!").press("q").finish();
    assert_eq!(home.read("scores.txt"), "Ann 1\nBob 0\n");
    assert!(!home.path("state/scores.txt").exists());
    assert_has(&menu(&home), "Ann and Bob: game 2");
}

#[test]
fn a_series_survives_between_games() {
    for keys in ["14253y\x03", "14253q"] {
        let home = Home::new();
        Pty::start(&home, "-x Ann -o Bob").wait_for("Esc menu").press(keys).finish();
        let text = continued(&home, "exec \"$0\"").text();
        for part in ["Game 2", "X  Ann                 1", "Current move: Bob (O)"] {
            assert_has(&text, part);
        }
    }
}

#[test]
fn two_windows_that_go_on_from_an_empty_board_play_two_games() {
    let home = Home::new();
    Pty::start(&home, "-x Ann -o Bob").wait_for("Esc menu").press("14253q").finish();
    for mut window in [(); 2].map(|()| continued(&home, "exec \"$0\"")) {
        window.press("14253").wait_for("Bob wins!");
    }
    assert_eq!(home.read("scores.txt"), "Bob 2\nAnn 1\n");
}

#[test]
fn the_first_format_restores_names_rules_tally_and_moves() {
    let (home, saved) = (Home::new(), data("formats/game-1.toml").unwrap());
    home.write(SAVED, &saved);
    let mut pty = continued(&home, "exec \"$0\"");
    for part in [
        "Current move: Mary Jane (X)",
        "4 × 4, 3 in a row",
        "Game 7",
        "Computer (hard)",
        "1. d4 a1",
        "2. d1",
    ] {
        assert_has(&pty.text(), part);
    }
    pty.press("u").wait_for("r redo").press("r\x03").finish();
    assert_eq!(home.read(SAVED), saved);

    home.write("state/tictactoe/ended.txt", data("formats/ended-1.txt").unwrap());
    assert!(!menu(&home).contains("Continue"));
}

#[test]
fn a_new_game_replaces_the_saved_one_only_at_its_first_move() {
    let home = Home::new();
    leave_a_game(&home);
    Pty::start(&home, "-x Cat -o Dan").wait_for("Esc menu").press("hj\x03").finish();
    assert_has(&menu(&home), "Ann and Bob");
    Pty::start(&home, "-x Cat -o Dan").wait_for("Esc menu").press("5\x03").finish();
    assert_has(&menu(&home), "Cat and Dan");
}

#[test]
fn two_windows_count_one_game_once() {
    let home = Home::new();
    leave_a_game(&home);
    let [mut first, mut second] = [(); 2].map(|()| continued(&home, "exec \"$0\""));
    first.press("3").wait_for("Ann wins!").press("?").wait_for("Rules");
    second.press("97").wait_for("3. c3 a3");
    assert!(!home.read(SAVED).contains("\"c3\""));
    second.press("3").wait_for("not counted again");
    assert_eq!(home.read("scores.txt"), "Ann 1\nBob 0\n");
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_set_aside() {
    let good = data("formats/game-1.toml").unwrap();
    for (saved, cause) in [
        (good.replace("version = 1", "version = 2"), "newer version"),
        (good.replace("d1", "d4"), "d4 is filled"),
        (good.replace("size = 4", "size = 40"), "damaged"),
        (good.replace("Mary Jane", "\\u001b[2J"), "damaged"),
        (String::new(), "damaged"),
    ] {
        let home = Home::new();
        home.write(SAVED, &saved);
        assert_has(&menu(&home), cause);
        assert_eq!(home.read(&format!("{SAVED}.1.bak")), saved);
        assert!(!home.path(SAVED).exists());
    }
}

#[test]
fn a_win_counts_even_where_the_game_cannot_be_saved() {
    let home = Home::new();
    home.write("state", "a file where the folder should be");
    let mut pty = Pty::start(&home, "-x Ann -o Bob");
    pty.wait_for("Esc menu")
        .press("1")
        .wait_for("Cannot save the game")
        .press("4253")
        .wait_for("Ann wins!");
    assert_eq!(home.read("scores.txt"), "Ann 1\nBob 0\n");
}

#[test]
fn line_mode_leaves_the_saved_game_alone() {
    let home = Home::new();
    leave_a_game(&home);
    let saved = home.read(SAVED);
    home.win("Cat", "Dan");
    assert_eq!(home.read(SAVED), saved);
}

#[test]
fn a_game_that_cannot_be_cleared_away_is_not_offered_again() {
    let home = Home::new();
    leave_a_game(&home);
    fs::set_permissions(home.path(SAVED), Permissions::from_mode(0o444)).unwrap();
    continued(&home, "exec \"$0\"").press("3").wait_for("Cannot save the game");
    assert!(!menu(&home).contains("Continue"));
    assert_eq!(home.read("scores.txt"), "Ann 1\nBob 0\n");
}

#[test]
fn two_windows_count_one_game_once_even_if_both_had_to_wait() {
    let home = Home::new();
    leave_a_game(&home);
    let lock = File::create(home.path("scores.txt.lock")).unwrap();
    lock.lock().unwrap();
    let mut windows = [(); 2].map(|()| continued(&home, "exec \"$0\""));
    for (window, words) in windows.iter_mut().zip(["tried again", "not counted again"]) {
        window.press("3").wait_for(words);
    }
    lock.unlock().unwrap();
    assert_eq!(windows.map(|mut window| window.press("q").finish()), [0, 0]);
    assert_eq!(home.read("scores.txt"), "Ann 1\nBob 0\n");
}

#[test]
fn the_state_folder_is_private() {
    let home = Home::new();
    leave_a_game(&home);
    assert_eq!(
        fs::metadata(home.path("state/tictactoe")).unwrap().permissions().mode() & 0o777,
        0o700
    );
}

#[test]
fn a_rename_reaches_the_saved_series() {
    let home = Home::new();
    Pty::start(&home, "-x Jonh -o Bob --first x").wait_for("Esc menu").press("14253q").finish();
    assert_has(&home.run("scores rename Jonh John", "").stdout, "in the saved series");
    continued(&home, "exec \"$0\"").press("14253").wait_for("John wins!");
    assert_eq!(home.read("scores.txt"), "John 2\nBob 0\n");
}

#[test]
fn the_next_start_saves_a_win_that_a_killed_run_still_owed() {
    let home = Home::new();
    leave_a_game(&home);
    let locks = ["scores.txt.lock", "state/tictactoe/game.toml.lock"].map(|name| {
        let lock = File::create(home.path(name)).unwrap();
        lock.lock().unwrap();
        lock
    });
    continued(&home, "exec \"$0\"").press("3").wait_for("Ann wins!").process.signal(Signal::KILL);
    drop(locks);
    assert_has(&home.run("scores", "").stderr, "still lacks 1 game");
    assert_has(&menu(&home), "Ann and Bob: game 2");
    assert_eq!(home.read("scores.txt"), "Ann 1\nBob 0\n");
    assert_eq!(home.run("games", "").stdout.lines().count(), 2);
}

#[test]
fn the_first_format_of_owed_games_is_delivered_where_it_says() {
    let home = Home::new();
    home.write("state/tictactoe/owed.toml", data("formats/owed-1.toml").unwrap());
    assert_has(&menu(&home), "Mary Jane and Bob: game 3");
    assert_eq!(home.read("league.txt"), "Mary Jane 0\nBob 0\n");
    let games = home.run("games", "").stdout;
    assert_has(&games, "2026-12-23 19:02  Mary Jane  Bob  Mary Jane won");
    assert_has(&games, "2026-12-23 19:05  Mary Jane  Bob  draw");
    assert!(!home.path("state/tictactoe/owed.toml").exists());
}

#[test]
fn a_damaged_list_of_owed_games_is_reported_and_kept() {
    let home = Home::new();
    home.write("state/tictactoe/owed.toml", "version = 1\n[[game]]\nwhen");
    assert_has(&home.run("games", "").stderr, "owed.toml.1.bak");
    assert_has(&home.read("state/tictactoe/owed.toml.1.bak"), "[[game]]");
}

#[test]
fn a_series_of_two_names_that_differ_in_their_spaces_still_opens() {
    let home = Home::new();
    home.write(SAVED, data("formats/game-1.toml").unwrap().replace("Computer", "Mary  Jane"));
    assert_has(&menu(&home), "Mary Jane and Mary Jane 2: game 7");
}
