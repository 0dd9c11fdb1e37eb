//! The unfinished game across quits, kills and windows, on a real pseudo-terminal.

use std::fs::File;

use rustix::process::Signal;

use crate::pty::Pty;
use crate::support::{BINARY, Home, assert_has, finish};

/// Leaves a game in which Ann needs only square 3, and kills the program.
fn leave_a_game(home: &Home) {
    let mut pty = Pty::start(home, "-x Ann -o Bob");
    pty.wait_for("Esc menu").press("1425").wait_for("2. b1 b2");
    // A move is saved right after its frame, and so before the next.
    pty.press("?").wait_for("On the board").process.signal(Signal::KILL);
    pty.finish();
}

pub(crate) fn continued(home: &Home, script: &str) -> Pty {
    let mut pty = Pty::shell(home, script);
    pty.wait_for("▶  Continue").press("\r").wait_for("Esc menu");
    pty
}

pub(crate) fn menu(home: &Home) -> String {
    Pty::start(home, "").wait_for("Enter select").text()
}

#[test]
fn the_screen_follows_the_last_table_to_another_folder_and_commands_only_name_it() {
    let home = Home::with_scores("");
    leave_a_game(&home);
    continued(&home, "cd data; exec \"$0\"").press("3").wait_for("Ann wins!").press("q").finish();
    assert_eq!(home.read("scores.txt"), "Ann 1\nBob 0\n");
    assert_has(&menu(&home), "Ann and Bob: game 2");

    let run = finish(
        home.command(BINARY).current_dir(home.path("data")).arg("scores").spawn().unwrap(),
        "",
    );
    assert_eq!(run.stdout, "No scores yet.\n");
    assert_has(&run.stderr, "there is no scores.txt; the last game was played on /");
    assert!(!home.path("data/scores.txt").exists());
}

#[test]
fn a_series_survives_between_games() {
    for keys in ["14253y\x03", "14253q"] {
        let home = Home::new();
        Pty::start(&home, "-x Ann -o Bob").wait_for("Esc menu").press(keys).finish();
        let text = continued(&home, "exec \"$0\"").text();
        for part in ["Game 2", "X  Ann                   1", "Current move: Bob (O)"] {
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
fn a_new_series_is_the_one_to_continue_only_at_its_first_move() {
    let home = Home::new();
    leave_a_game(&home);
    Pty::start(&home, "-x Cat -o Dan").wait_for("Esc menu").press("hj\x03").finish();
    assert_has(&menu(&home), "Ann and Bob");
    Pty::start(&home, "-x Cat -o Dan").wait_for("Esc menu").press("5\x03").finish();
    assert_has(&menu(&home), "Cat and Dan");
}

#[test]
fn a_game_that_ends_on_a_full_disk_is_named_and_asked_about_if_it_was_counted() {
    // The limit is in blocks of 512 bytes. The score file fits one, and the database does not.
    for (blocks, scores) in [(0, None), (1, Some("Ann 1"))] {
        let home = Home::new();
        leave_a_game(&home);
        let mut pty = continued(&home, &format!("ulimit -f {blocks}; exec \"$0\""));
        assert_eq!(pty.press("3").wait_for("✗ Cannot").press("q").finish(), 1);
        assert_has(&pty.text(), "cannot keep 1 game");
        assert_eq!(home.standings().first().map(String::as_str), scores);
        let next = if scores.is_some() { "was counted once" } else { "2. b1 b2" };
        Pty::start(&home, "").wait_for("Continue").press("\r").wait_for(next);
    }
}

#[test]
fn two_windows_count_one_game_once_even_if_both_had_to_wait() {
    let home = Home::new();
    leave_a_game(&home);
    let lock = File::create(home.path("scores.txt.lock")).unwrap();
    lock.lock().unwrap();
    let mut windows = [(); 2].map(|()| continued(&home, "exec \"$0\""));
    for (window, words) in windows.iter_mut().zip(["holds the lock", "not counted again"]) {
        window.press("3").wait_for("Ann wins!").press("m").wait_for(words);
    }
    lock.unlock().unwrap();
    assert_eq!(windows.map(|mut window| window.press("q").finish()), [0, 0]);
    assert_eq!(home.read("scores.txt"), "Ann 1\nBob 0\n");
}

#[test]
fn a_rename_reaches_the_saved_series() {
    let home = Home::new();
    Pty::start(&home, "-x Jonh -o Bob --first x").wait_for("Esc menu").press("14253q").finish();
    assert_has(&home.run("scores rename Jonh John", "").stdout, "in 1 past game");
    continued(&home, "exec \"$0\"").press("14253").wait_for("John wins!");
    assert_eq!(home.read("scores.txt"), "John 2\nBob 0\n");
}

#[test]
fn the_next_start_saves_a_win_that_a_killed_run_still_owed() {
    let home = Home::new();
    leave_a_game(&home);
    let lock = File::create(home.path("scores.txt.lock")).unwrap();
    lock.lock().unwrap();
    continued(&home, "exec \"$0\"").press("3").wait_for("Ann wins!").process.signal(Signal::KILL);
    drop(lock);
    assert_has(&home.run("scores", "").stderr, "still lacks 1 game");
    assert_has(&menu(&home), "Ann and Bob: game 2");
    assert_eq!(home.read("scores.txt"), "Ann 1\nBob 0\n");
    assert_eq!(home.run("games", "").stdout.lines().count(), 2);
}
