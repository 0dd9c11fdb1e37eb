//! The full-screen game on a real pseudo-terminal: play, and its manners.

use std::fs::File;

use rustix::process::Signal;

use crate::pty::{DOWN, LEFT, Pty, RIGHT, UP};
use crate::support::{Home, assert_has, data};

const PLAYERS: &str = "-x Ann -o Bob";
const CLEAN: [&str; 0] = [];

fn on_the_board(home: &Home, flags: &str) -> Pty {
    let mut pty = Pty::start(home, &format!("{PLAYERS} {flags}"));
    pty.wait_for("Esc menu");
    pty
}

#[test]
fn a_whole_game_from_the_menu_to_the_scoreboard() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "");
    pty.wait_for("▶  Play").press("\r").wait_for("Player 1 is X").press("\r\rAnn\tBob\r");
    pty.wait_for("Current move: Ann (X)")
        .press(&format!("\r{LEFT} {UP}\r{RIGHT}\r{DOWN}{DOWN}{RIGHT}\r"));
    pty.wait_for("Ann wins!").wait_for("Play again? (y/n)");
    assert_eq!(home.read("scores.txt"), "Ann 1\nBob 0\n");
    pty.press("y").wait_for("Current move: Bob (O)").press("s").wait_for("▶   1 Ann").press("\x03");
    assert_eq!(pty.finish(), 0);
    assert_eq!(pty.left_changed(), CLEAN);
}

#[test]
fn q_restores_the_terminal() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "");
    assert_eq!(pty.wait_for("q quit").left_changed().len(), 5);
    assert_eq!(pty.press("q").finish(), 0);
    assert_eq!(pty.left_changed(), CLEAN);
}

#[test]
fn every_ending_signal_restores_the_terminal() {
    for (signal, code) in
        [(Signal::HUP, 129), (Signal::INT, 130), (Signal::QUIT, 131), (Signal::TERM, 143)]
    {
        let home = Home::new();
        let mut pty = on_the_board(&home, "");
        pty.process.signal(signal);
        assert_eq!(pty.finish(), code);
        assert_eq!(pty.left_changed(), CLEAN);
    }
}

#[test]
fn ctrl_z_cleans_up_and_fg_repaints_at_the_new_size() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, &format!("set -m; \"$0\" {PLAYERS}; echo away; read _; fg"));
    pty.wait_for("Esc menu").press("5").wait_for("1. b2").press("\x1a").wait_for("away");
    assert_eq!(pty.left_changed(), CLEAN);
    pty.resize(120, 40).press("\n").wait_for("1. b2").wait_for("Esc menu");
    assert_has(pty.text().lines().nth(39).unwrap(), "Esc menu");
    assert_eq!(pty.press("1").wait_for("1. b2 a1").left_changed().len(), 5);
    assert_eq!(pty.press("q").finish(), 0);
}

#[test]
fn the_keypad_types_digits_at_the_start_and_after_a_suspend() {
    let (home, application_mode) = (Home::new(), r"printf '\033='");
    let script =
        format!("set -m; {application_mode}; \"$0\"; {application_mode}; echo away; read _; fg");
    let mut pty = Pty::shell(&home, &script);
    assert!(!pty.wait_for("q quit").screen().application_keypad());
    assert!(pty.press("\x1a").wait_for("away").screen().application_keypad());
    assert!(!pty.press("\n").wait_for("q quit").screen().application_keypad());
}

#[test]
fn the_hidden_cursor_comes_to_rest_on_the_chosen_square() {
    let home = Home::new();
    let mut pty = on_the_board(&home, "");
    pty.press(UP).wait_for("b1 is empty");
    while pty.screen().cursor_position() != (4, 24) {
        assert!(pty.read(), "the cursor is at {:?}", pty.screen().cursor_position());
    }
    assert!(pty.screen().hide_cursor());
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_plays_on() {
    let home = Home::new();
    on_the_board(&home, "")
        .press("\x1a")
        .wait_for("no shell to suspend to")
        .press("5")
        .wait_for("1. b2");
}

#[test]
fn a_game_in_the_background_can_be_killed() {
    // `wait` returns when the job has stopped itself. Its end closes the pipe that `cat` reads.
    let kill = "wait %1; kill %1; kill -CONT %1; cat <&3; echo gone";
    for (start, keys) in [("& :", ""), ("; bg", "\x1a"), ("", "\x1a")] {
        let home = Home::new();
        let open = "mkfifo out; exec 4<>out 3<out; set -m; \"$0\"";
        let mut pty = Pty::shell(&home, &format!("{open} {start}; exec 4>&-; {kill}"));
        if !keys.is_empty() {
            pty.wait_for("q quit").press(keys);
        }
        assert_eq!(pty.wait_for("gone").left_changed(), CLEAN);
    }
}

#[test]
fn a_terminal_of_no_size_is_taken_for_80x24() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, "stty rows 0 cols 0; exec \"$0\"");
    assert_has(pty.wait_for("q quit").text().lines().nth(23).unwrap(), "q quit");
}

#[test]
fn the_console_and_other_locales_get_ascii() {
    for (variables, is_ascii) in [
        ("TERM=linux", true),
        ("LC_ALL=C", true),
        ("LC_ALL= LC_CTYPE=de_DE.ISO-8859-1", true),
        ("LC_ALL=de_DE.utf8@euro", false),
        ("LC_ALL= LC_CTYPE= LANG=", false),
    ] {
        let home = Home::new();
        let mut pty = Pty::shell(&home, &format!("{variables} exec \"$0\""));
        assert_eq!(pty.wait_for("q quit").output.is_ascii(), is_ascii, "{variables}");
    }
}

#[test]
fn without_an_alternate_screen_the_prompt_gets_a_clean_line() {
    let home = Home::new();
    let mut pty = on_the_board(&home, "");
    pty.press("q").finish();
    let mut plain = vt100::Parser::new(24, 80, 0);
    plain.process(
        String::from_utf8_lossy(&pty.output).replace("\x1b[?1049", "\x1b[?9999").as_bytes(),
    );
    assert_eq!((plain.screen().contents().trim(), plain.screen().cursor_position()), ("", (0, 0)));
}

#[test]
fn a_resize_is_seen_at_once_and_after_an_unknown_key() {
    for keys in ["", "\x1b[E"] {
        let home = Home::new();
        on_the_board(&home, "").press(keys).resize(20, 9).wait_for("too small");
    }
}

#[test]
fn a_closed_window_ends_the_process_even_without_sighup() {
    // In the second, the shell keeps the signal to itself and waits.
    for script in ["exec \"$0\"", "trap '' HUP; \"$0\"; exit 9"] {
        let home = Home::new();
        let mut pty = Pty::shell(&home, script);
        pty.wait_for("q quit");
        assert_ne!(pty.hang_up("j").exit_code(), 0);
    }
}

#[test]
fn a_key_release_is_no_second_press() {
    let home = Home::new();
    let press_and_release = "\x1b[1;1:1A\x1b[1;1:3A";
    on_the_board(&home, "--size 5").press(press_and_release).press("\r").wait_for("1. c2");
}

#[test]
fn a_long_burst_of_keys_is_handled_to_the_last() {
    let home = Home::new();
    on_the_board(&home, "").press(&("5u".repeat(1500) + "14253")).wait_for("Ann wins!");
}

#[test]
fn mouse_motion_and_idle_keys_write_nothing_and_a_click_places() {
    let written = |keys: &str| {
        let home = Home::new();
        let mut pty = on_the_board(&home, "");
        pty.press(keys)
            .press("\x1b[<0;10;5M\x1b[<0;10;5m")
            .wait_for("1. a1")
            .press("\x03")
            .finish();
        pty.output
    };
    assert_eq!(written("\x1b[<35;10;5M\x1b[<35;30;9Mzz"), written(""));
}

#[test]
fn only_clicks_are_asked_for_and_no_mouse_leaves_the_mouse_alone() {
    let home = Home::new();
    let mode = on_the_board(&home, "").screen().mouse_protocol_mode();
    assert_eq!(mode, vt100::MouseProtocolMode::PressRelease);
    assert!(!on_the_board(&home, "--no-mouse").left_changed().contains(&"mouse"));
}

#[test]
fn no_color_sends_no_colour_and_keeps_the_winning_line_visible() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, &format!("NO_COLOR=1 exec \"$0\" {PLAYERS}"));
    pty.wait_for("Esc menu").press("14253").wait_for("n menu");
    assert!(pty.screen().cell(4, 9).unwrap().inverse());
    assert!(!String::from_utf8_lossy(&pty.output).contains("38;"));
}

#[test]
fn the_config_fills_in_setup_and_sets_the_look() {
    let home = Home::new();
    home.write("config/tictactoe/config.toml", data("formats/config-1.toml").unwrap());
    let mut pty = Pty::start(&home, "--win 4");
    pty.wait_for("q quit").press("\r").wait_for("always X").press("\r\r\r\r\r\r");
    pty.wait_for("Current move: Ann (X)").wait_for("9 x 9, 4 in a row");
    assert!(pty.output.is_ascii());
    assert!(!pty.left_changed().contains(&"mouse"));
}

#[test]
fn bad_settings_are_refused_before_the_terminal_is_touched() {
    for args in ["-x Ann -o ANN", "--win 4", "--config nowhere.toml"] {
        let home = Home::new();
        let mut pty = Pty::start(&home, args);
        assert_eq!(pty.finish(), 2);
        assert!(!pty.output.contains(&0x1b));
    }
}

#[test]
fn a_dumb_terminal_gets_line_mode() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, "TERM=dumb exec \"$0\"");
    assert_eq!(pty.wait_for("Enter your choice:").press("0\n").finish(), 0);
}

#[test]
fn a_held_lock_is_a_message_and_then_an_error_exit_with_a_clean_terminal() {
    let home = Home::new();
    let lock = File::create(home.path("scores.txt.lock")).unwrap();
    lock.lock().unwrap();
    let mut pty = on_the_board(&home, "");
    pty.press("14253")
        .wait_for("Cannot save")
        .wait_for("Ann wins!")
        .press("y")
        .wait_for("Current move");
    assert_eq!(pty.press("\x03").finish(), 1);
    assert_has(&pty.text(), "these wins were not saved");
    assert_eq!(pty.left_changed(), CLEAN);
}

#[test]
fn the_computer_answers_and_its_games_stay_out_of_the_scores() {
    let home = Home::new();
    let mut pty = Pty::start(&home, "-x Ann --computer hard");
    pty.wait_for("Esc menu").press("1").wait_for("1. a1 b2").press("2").wait_for("2. b1 c1");
    pty.press("9")
        .wait_for("Computer wins!")
        .press("v")
        .wait_for("3. c3 by Ann allowed a forced win")
        .press("b")
        .wait_for("Better: a3, which stops it");
    assert!(!home.path("scores.txt").exists());
}
