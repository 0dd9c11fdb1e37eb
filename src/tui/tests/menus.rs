//! The menu, Setup, the scoreboard and the help.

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
    ui.lacks("Continue").press("Down Enter").shows("No scores yet");
    ui.press("Esc").click("Help").shows("On the board").press("Esc Down");
    assert!(!ui.has_quit);
    assert!(ui.press("Enter").has_quit);
}

#[test]
fn typing_in_setup_starts_the_first_name() {
    for (way_there, name) in [("", "Anna"), ("Down", "Sam"), ("Up", "quinn"), ("Up Up", "ljk")] {
        let mut ui = Harness::new(settings());
        ui.press("Enter").press(way_there).press(name).press("Enter Bob Enter");
        ui.shows(&format!("Current move: {name} (X)")).shows("3 × 3");
    }
    Harness::new(settings()).press("Enter").send(Event::Paste("Ann".into())).shows("X  Ann");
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
    ui.click("help").shows("On the board").click("Esc back").click("Esc menu").shows("Continue");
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
        .shows("file problem: press m")
        .press("s")
        .shows("1 ■■■")
        .shows("• 1 line of scores.txt cannot be read")
        .press("m")
        .shows(r"\u{1b}[2J");
}

#[test]
fn the_help_on_a_game_is_one_page() {
    for (width, height) in [(60, 18), (80, 24), (120, 40)] {
        let mut ui = Harness::new(on_board(3, 3));
        ui.resize(width, height).press("?").shows("second.").shows("Ctrl-C").lacks("↑↓ scroll");
    }
}

#[test]
fn the_other_pages_of_the_help_are_reached_by_keys_or_clicks_and_scroll() {
    let mut ui = Harness::new(settings());
    ui.press("?").click("[ Review").shows("On the study board").press("Right Right");
    ui.resize(40, 10).lacks("Four-three").press("End").shows("Four-three");
}
