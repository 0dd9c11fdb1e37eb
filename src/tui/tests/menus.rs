//! The menu, Setup, the scoreboard and the help.

use crossterm::event::KeyModifiers;

use super::*;
use crate::testing::name;

fn setup() -> Harness {
    let mut ui = Harness::new(settings());
    ui.press("Enter");
    ui
}

#[test]
fn the_menu_works_by_arrows_and_by_clicks() {
    let mut ui = Harness::new(settings());
    ui.lacks("Continue").press("Down Enter").shows("No scores yet").shows("/league/scores.txt");
    ui.press("Esc").click("Help").shows("Rules").press("Esc Down");
    assert!(!ui.has_quit);
    assert!(ui.press("Enter").has_quit);
}

#[test]
fn ctrl_c_quits_from_anywhere_and_q_only_from_the_menu() {
    for keys in ["Enter", "Enter Enter Enter", "s", "?"] {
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
fn empty_fields_get_default_names() {
    setup()
        .shows("Player 1 is X")
        .shows("Player 2 is O")
        .press("Enter Enter")
        .shows("Current move: Player 1 (X)");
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
fn the_line_follows_the_size_until_it_is_shortened() {
    let mut ui = setup();
    ui.press("Tab Tab Tab Left Right Right").shows("5 × 5").shows("5 in a row");
    ui.press("Down Right Left Up Right").shows("6 × 6").shows("4 in a row");
    ui.press("Left Left Left")
        .shows("3 in a row")
        .press("Down Down Right Enter 14253 y")
        .shows("Player 1 (X)");
}

#[test]
fn setup_works_by_clicks() {
    setup().click("›").shows("computer, easy").click("Start").shows("Computer (easy)");
}

#[test]
fn filled_in_names_are_kept_or_typed_over() {
    let names = ByMark { x: Some(name("Ann")), o: Some(name("Bob")) };
    let mut ui = Harness::new(Settings { names, ..settings() });
    ui.press("Enter Enter Cat Enter").shows("X  Ann").shows("O  Cat");
    ui.press("14253 n Enter").shows("Cat");
}

#[test]
fn the_scoreboard_scrolls_through_everyone_and_opens_on_the_players() {
    let mut ui = Harness::new(on_board(3, 3));
    ui.with_players((0..20).map(|number| [format!("A{number}"), format!("B{number}")]));
    ui.press("123546879 s").shows("▶   41  Ann").shows("▶   42  Bob").shows("of 42");
    ui.press("Home")
        .shows("1  A0")
        .lacks("Ann")
        .press("Down")
        .lacks("A0")
        .press("PageDown End")
        .shows("Bob");
}

#[test]
fn the_wheel_scrolls_lists_and_leaves_the_board_alone() {
    let mut ui = Harness::new(on_board(3, 3));
    ui.with_players((0..20).map(|number| [format!("A{number}"), format!("B{number}")]));
    ui.send(Event::Wheel(1)).press("Enter").shows("1. b2");
    ui.press("s").shows("A0").send(Event::Wheel(1)).lacks("A0").send(Event::Wheel(-1)).shows("A0");
}

#[test]
fn the_scoreboard_has_bars_and_reports_rows_that_were_left_out() {
    let mut ui = Harness::new(on_board(3, 3));
    ui.standings.warnings.push("line 2: \x1b[2J".to_owned());
    ui.press("14253")
        .shows("s shows a problem")
        .press("s")
        .shows("1  ■■■")
        .shows(r"line 2: \u{1b}[2J");
}

#[test]
fn the_help_has_every_key_at_80x24_and_scrolls_in_less() {
    let mut ui = Harness::new(settings());
    ui.press("?").lacks("↑↓ scroll");
    for binding in crate::tui::keys::sections().into_iter().flat_map(|(_, bindings)| bindings) {
        ui.shows(binding.help.0).shows(binding.help.1);
    }
    ui.resize(40, 10).lacks("Ctrl-Z").press("End").shows("Ctrl-Z");
}
