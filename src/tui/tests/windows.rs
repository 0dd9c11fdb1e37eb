//! Unfinished games, and two windows on the same files.

use super::*;
use crate::computer::Level;

fn starting(x: &str, o: &str) -> Settings {
    Settings { launch: Launch::Board(players(x, o)), ..settings() }
}

/// The menu, after gomoku between Ann and Bob was left for 3×3 between Cat and Dan.
pub(super) fn two_unfinished_games() -> Harness {
    let mut ui = Harness::new(on_board(15, 5));
    ui.play("h8 i9").begin(starting("Cat", "Dan")).press("5").begin(settings());
    ui
}

#[test]
fn continue_is_the_latest_series_and_games_lists_the_other() {
    let mut ui = two_unfinished_games();
    ui.shows("Cat and Dan").click("Games").shows("unfinished").shows("1 of 1").lacks("Cat");
    ui.press("Enter").shows("1. h8  i9").play("a1");
    ui.begin(settings()).shows("Ann and Bob").click("Games").shows("Cat").lacks("Bob");
}

#[test]
fn an_unfinished_game_is_deleted_only_after_a_question() {
    let mut ui = two_unfinished_games();
    ui.click("Games").press("d").shows("Delete the unfinished game of Ann and Bob?");
    ui.press("n")
        .lacks("Delete the")
        .shows("1 of 1")
        .press("d Right Enter")
        .shows("No other games yet");
    ui.begin(settings()).shows("Cat and Dan").click("Games").shows("No other games yet");
}

#[test]
fn the_computers_opening_move_alone_is_no_game_to_keep() {
    let mut ui = Harness::new(on_board(3, 3));
    let first = Some(crate::game::First::Always(crate::game::Mark::O));
    ui.press("5").begin(Settings { first, computer: Some(Level::Easy), ..starting("Cat", "Dan") });
    ui.think().begin(settings()).shows("Ann and Bob").click("Games").shows("No other games yet");
}

#[test]
fn a_window_that_has_fallen_behind_is_told_and_shown_the_game_as_it_stands() {
    let mut first = Harness::new(on_board(3, 3));
    let mut second = first.press("14").beside(settings());
    second.press("Enter");
    first.press("2");
    second.press("9").shows("Another window has played on").shows("2. b1").lacks("c3");
    second.press("5");
    first.press("3").shows("your move was not made").press("3").shows("Ann wins!");
    second.press("3").shows("not counted again").shows("Ann wins!");
    assert_eq!((first.games().len(), first.scores().as_str()), (1, "Ann 1\nBob 0\n"));
}

#[test]
fn a_rename_reaches_an_open_window_at_any_point_of_its_game() {
    for (before, after) in [("", "14253"), ("14", "253"), ("1425", "3")] {
        let mut ui = Harness::new(starting("Jonh", "Bob"));
        ui.with_scores("Jonh 2\n").press(before).beside(settings()).press("s r John Enter");
        ui.press(after).shows("John wins!").lacks("Jonh");
        assert_eq!(ui.scores(), "John 3\nBob 0\n");
        assert_eq!(ui.games().first().unwrap().result(), "John won");
    }
}

#[test]
fn a_name_that_was_renamed_before_the_window_opened_is_free_again() {
    let mut ui = Harness::new(settings());
    ui.with_scores("Ann 2\n").press("s r Anna Enter").begin(on_board(3, 3)).press("14253");
    assert_eq!(ui.scores(), "Anna 2\nAnn 1\nBob 0\n");
}

#[test]
fn continue_has_the_names_as_they_are_after_any_renames() {
    let mut ui = Harness::new(starting("Jonh", "Bob"));
    ui.press("14253").begin(settings()).press("s r John Enter Esc").shows("John and Bob: game 2");
    ui.press("Enter 14").begin(settings());
    // The two swap names while the menu is open.
    ui.beside(settings()).press("s r T Enter Down r John Enter Up r Bob Enter");
    ui.press("Enter 253").shows("John wins!");
    assert_eq!(ui.scores(), "Bob 1\nJohn 1\n");
}

#[test]
fn a_game_that_is_restored_from_a_backup_without_the_list_of_counted_games_goes_on() {
    let mut ui = Harness::new(on_board(3, 3));
    let backup =
        fs::read(ui.with_scores("Ann 1\nBob 0\n").press("1425").path("tictactoe.db")).unwrap();
    fs::write(ui.press("3").with_scores("Ann 1\nBob 0\n").path("tictactoe.db"), backup).unwrap();
    ui.begin(settings()).press("Enter").shows("was counted once").press("Right Enter 3");
    assert_eq!((ui.scores().as_str(), ui.games().len()), ("Ann 2\nBob 0\n", 1));
    ui.press("n").click("Games").shows("1 of 1");
}

#[test]
fn games_lists_what_is_left_of_a_damaged_database_and_offers_to_repair_it() {
    let mut ui = Harness::new(on_board(3, 3));
    let database =
        rusqlite::Connection::open(ui.press("14253 y 14253 n").path("tictactoe.db")).unwrap();
    database.execute("UPDATE games SET moves = 'a1a1' WHERE number = 1", []).unwrap();
    ui.click("Games").shows("✗ Some games cannot be read").shows("1 of 1");
    ui.press("r Right Enter")
        .shows("✓ Started a new database")
        .press("Down")
        .lacks("✗")
        .lacks("r repair");
    assert_eq!(ui.games().len(), 1);
}

#[test]
fn the_menu_does_not_call_a_series_kept_that_could_not_be_saved() {
    let mut ui = Harness::new(on_board(3, 3));
    let reader = rusqlite::Connection::open(ui.press("5").path("tictactoe.db")).unwrap();
    reader.execute_batch("BEGIN; SELECT count(*) FROM games").unwrap();
    ui.press("1 Esc Up").shows("could not be saved yet");
    drop(reader);
    ui.press("Down Up").shows("the series is kept");
}
