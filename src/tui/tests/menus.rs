//! The menu, Setup, the scoreboard and the help.

use std::collections::BTreeSet;

use crossterm::event::KeyModifiers;

use super::*;
use crate::testing::name;

fn setup() -> Harness {
    let mut ui = Harness::new(settings());
    ui.press("Enter Enter Enter");
    ui
}

#[test]
fn the_menu_works_by_arrows_and_by_clicks() {
    let mut ui = Harness::new(settings());
    ui.lacks("Continue")
        .press("Down Down Enter")
        .shows("No scores yet")
        .shows("/home/ann/games/scores.txt");
    ui.press("Esc").click("Help").shows("Rules").press("Esc Down");
    assert!(!ui.has_quit);
    assert!(ui.press("Enter").has_quit);
}

#[test]
fn ctrl_c_quits_where_q_is_text() {
    for keys in ["Enter Enter Enter"] {
        let mut ui = Harness::new(settings());
        assert!(!ui.press(keys).press("q").has_quit);
        assert!(
            ui.send(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL))).has_quit
        );
    }
}

#[test]
fn esc_and_a_key_in_one_burst_are_both_handled() {
    let mut ui = Harness::new(on_board(3, 3));
    assert!(ui.send(Event::Key(KeyEvent::new(KeyCode::Char('q'), KeyModifiers::ALT))).has_quit);
}

#[test]
fn alt_with_an_arrow_is_not_esc() {
    for code in [KeyCode::Left, KeyCode::Right, KeyCode::Up, KeyCode::Char('b')] {
        let key = Event::Key(KeyEvent::new(code, KeyModifiers::ALT));
        Harness::new(on_board(3, 3)).send(key).shows("Current move");
    }
}

#[test]
fn empty_fields_get_default_names() {
    setup()
        .shows("Player 1 is X")
        .shows("Player 2 is O")
        .press("Enter Enter")
        .shows("Current move: Player 1 (X)");
}

#[test]
fn enter_comes_to_the_opponent_before_the_names() {
    let mut ui = Harness::new(settings());
    ui.press("Enter Enter").shows("▶ Opponent").press("Right Enter Ann Enter Enter");
    ui.shows("Current move: Ann").shows("Computer (beginner)");
}

#[test]
fn equal_names_are_refused_in_place() {
    let mut ui = setup();
    ui.press("Ann Enter ANN Enter").shows("need different names");
    ui.press("e").lacks("need different names").press("Enter").shows("O  ANNe");
}

#[test]
fn typed_and_pasted_letters_are_only_text() {
    let mut ui = setup();
    ui.press("qs?hjkl1 Space").send(Event::Paste("x\x1b\u{202e}\ny\n".into()));
    ui.press("Home Right Backspace Tab Enter").shows("Current move: s?hjkl1 x y (X)");
    ui.send(Event::Paste("5".into())).shows("None yet");
}

#[test]
fn a_name_that_is_too_long_is_refused_and_not_cut() {
    setup().send(Event::Paste("a".repeat(999))).press("Enter Enter").shows("at most 64 characters");
}

#[test]
fn gomoku_is_two_keys_away_and_an_own_line_follows_the_size_up_to_five() {
    let mut ui = Harness::new(settings());
    ui.press("Enter Right Right").shows("15 × 15").shows("5 in a row");
    ui.press("Left Left Left Down Left Right Right Right").shows("6 × 6").shows("5 in a row");
    ui.press("Down Right Right Up Right").shows("7 × 7").shows("6 in a row");
    ui.press("Left Left Left Left").shows("3 × 3").shows("3 in a row");
}

#[test]
fn o_can_start_and_the_help_says_so() {
    let mut ui = setup();
    ui.press("Down Down Right Right ?").shows("O starts every game.").lacks("loser");
    ui.press("Esc Enter").shows("Current move: Player 2 (O)");
    ui.press("14253 y")
        .shows("Current move: Player 2 (O)")
        .press("?")
        .shows("O starts every game.");
}

#[test]
fn setup_works_by_clicks() {
    let mut ui = setup();
    ui.click("Gomoku").click("person").click("Start").shows("15 × 15").shows("Computer (");
}

#[test]
fn entries_in_the_key_bar_can_be_clicked() {
    let mut ui = Harness::new(on_board(3, 3));
    ui.click("←").click("place").shows("1. a2").click("undo").shows("None yet");
    ui.click("help").shows("Rules").click("Esc back").click("Esc menu").shows("Continue");
}

#[test]
fn filled_in_names_are_kept_or_typed_over() {
    let names = ByMark { x: Some(name("Ann")), o: Some(name("Bob")) };
    let mut ui = Harness::new(Settings { names, ..settings() });
    ui.press("Enter Enter Enter Enter Cat Enter").shows("X  Ann").shows("O  Cat");
    ui.press("14253 n Enter").shows("Cat");
}

#[test]
fn the_scoreboard_scrolls_through_everyone_and_opens_on_the_players() {
    let mut ui = Harness::new(on_board(3, 3));
    ui.with_players((0..20).map(|number| [format!("A{number}"), format!("B{number}")]));
    ui.press("123546879 s").shows("▶   1 Ann").lacks("A0");
    ui.press("Home").shows("▶   1 A0").lacks("Ann").press("Down").shows("▶   1 B0");
    ui.press("PageDown").lacks("▶   1 B0").press("End").shows("▶   1 Bob");
}

#[test]
fn the_wheel_scrolls_lists_and_leaves_the_board_alone() {
    let mut ui = Harness::new(on_board(3, 3));
    ui.with_players((0..20).map(|number| [format!("A{number}"), format!("B{number}")]));
    ui.send(Event::Wheel(1)).press("Enter").shows("1. b2");
    ui.press("s").send(Event::Wheel(1)).shows("▶   1 B0").send(Event::Wheel(-1)).shows("▶   1 A0");
}

#[test]
fn the_scoreboard_has_bars_and_reports_rows_that_were_left_out() {
    let mut ui = Harness::new(on_board(3, 3));
    ui.with_scores("Ann 1\n\x1b[2J")
        .shows("s shows a problem")
        .press("s")
        .shows("1 ■■■")
        .shows("• 1 line of scores.txt cannot be read")
        .press("m")
        .shows(r"\u{1b}[2J");
}

#[test]
fn the_help_names_every_key_that_does_something() {
    let help = Harness::new(settings()).resize(120, 60).press("?").text();
    // A key is named in the bold column, where each entry starts.
    let named = Harness::new(settings()).resize(120, 60).press("?").styled(Modifier::BOLD);
    let is_named = |key: &str| match key {
        "h" | "j" | "k" | "l" => named.contains("hjkl"),
        "1" | "5" | "9" => named.contains("1-9"),
        "PageDown" => named.contains("PgDn"),
        _ if key.len() == 1 => help.contains(&format!("  {key}   ")),
        _ => named.contains(key),
    };
    let letters = ('a'..='z').chain("159:/?.,".chars()).map(String::from);
    let others = ["Enter", "Space", "Esc", "Tab", "Home", "End", "PageDown", "Backspace"];
    let mut working = BTreeSet::new();
    for key in letters.chain(others.map(String::from)) {
        for way_there in
            ["5 1 u", "14253", "14253 v", "14253 s", "14253 s Enter", "Esc", "Esc Down Enter"]
        {
            let mut ui = Harness::new(on_board(3, 3));
            let before = ui.press(way_there).think().app.draw();
            if ui.press(&key).has_quit || ui.app.draw() != before {
                assert!(is_named(&key), "{key} works after {way_there:?} and is not in:\n{help}");
                working.insert(key.clone());
            }
        }
    }
    assert!(working.len() > 20, "{working:?}");
}

#[test]
fn the_help_scrolls_in_a_small_window() {
    let mut ui = Harness::new(settings());
    ui.press("?").resize(40, 10).lacks("Four-three").press("End").shows("Four-three");
}
