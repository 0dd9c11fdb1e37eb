//! The board: moves, endings, undo, the computer, hints and the review.

use super::*;
use crate::computer::Level;

fn board(size: u8, win: u8) -> Harness {
    Harness::new(on_board(size, win))
}

fn against_hard() -> Harness {
    Harness::new(Settings { computer: Some(Level::Hard), ..on_board(3, 3) })
}

#[test]
fn the_cursor_starts_in_the_centre_and_stops_at_the_edges() {
    board(3, 3)
        .press("Enter Up Up Left Left Space jjjlll Enter hk k Enter")
        .shows("1. b2 a1")
        .shows("2. c3 b1");
}

#[test]
fn a_filled_square_is_named_and_the_same_player_goes_again() {
    board(3, 3)
        .press("Enter Enter")
        .shows("b2 is filled")
        .shows("Current move: Bob (O)")
        .press("Up")
        .lacks("filled");
}

#[test]
fn digits_place_only_on_3x3() {
    board(3, 3).press("37").shows("1. c1 a3");
    board(4, 4).lacks("1-9").press("37").shows("None yet");
}

#[test]
fn a_click_places_on_the_square_under_it() {
    board(3, 3).click(" 6 ").shows("1. c2");
    board(20, 5).click("·").shows("1. a1");
}

#[test]
fn a_double_tap_cannot_hide_the_result() {
    let mut ui = board(3, 3);
    let result = ui.press("14253").shows("Ann wins!").shows("Play again? (y/n)").text();
    assert_eq!(result.to_lowercase().matches("play again").count(), 2);
    assert_eq!(ui.press("Enter Space u 9").click("wins").text(), result);
    ui.press("y").shows("Game 2").shows("Current move: Bob (O)");
}

#[test]
fn what_follows_a_game_is_chosen_by_letter_by_arrows_or_by_a_click() {
    for (letter, arrows, button, next) in [
        ("y", "Right", "Play again?", "Game 2"),
        ("p", "Right Right", "[ Next player", "Who plays next?"),
        ("y", "Right", "[ Play again", "Game 2"),
        ("n", "Left", "n)", "Quit"),
        ("v", "Right Right Right", "[ Review", "←→ step"),
        ("c", "Left Left", "[ Change game", "X  Ann"),
        ("n", "Left", "[ Menu", "Quit"),
    ] {
        board(3, 3).press("14253").press(letter).lacks("wins!").shows(next);
        board(3, 3).press("14253").press(arrows).press("Enter").lacks("wins!").shows(next);
        board(3, 3).press("14253").click(button).lacks("wins!").shows(next);
    }
}

#[test]
fn the_score_table_shows_the_new_win_wherever_it_ranks() {
    let mut ui = board(3, 3);
    ui.with_scores(&(String::from_iter((0..20).map(|number| format!("P{number} 2\n"))) + "Bob 0"));
    ui.press("14253").shows("21 Ann                 +1  1");
}

#[test]
fn a_square_can_be_typed() {
    let mut ui = board(15, 5);
    ui.play("h8 L12").shows("1. h8  l12").play("h8").shows("h8 is filled");
    ui.play("t1").shows("t1 is off the board").play("88").shows("not a square such as h8");
    ui.press(":a1 Esc").shows("Current move: Ann").lacks("a1");
}

#[test]
fn a_draw_is_announced_and_n_returns_to_the_menu() {
    board(3, 3)
        .press("123546879")
        .shows("The game has ended in a draw")
        .press("n")
        .shows("▶  Play")
        .press("Up Enter")
        .shows("Game 2");
}

#[test]
fn undo_and_redo_are_offered_only_while_they_work() {
    let mut ui = board(3, 3);
    ui.lacks("undo")
        .press("15 u")
        .lacks("a1 b2")
        .shows("r redo")
        .press("r")
        .shows("1. a1 b2")
        .lacks("redo");
    ui.press("uu").lacks("undo").press("9").lacks("redo");
}

#[test]
fn leaving_the_board_never_loses_the_game() {
    let mut ui = board(3, 3);
    let game = ui.press("15").text();
    assert_eq!(ui.press("s Esc ? Esc Esc").shows("▶  Continue").press("Enter").text(), game);
    // A new game without a move does not take its place.
    assert_eq!(
        ui.press("Esc Down Enter Enter Enter Cat Enter Enter")
            .shows("Cat")
            .press("Esc Enter")
            .text(),
        game
    );
}

#[test]
fn a_dead_board_offers_the_draw() {
    let mut ui = board(4, 4);
    // a1 b1 c2 a2 b3 d3 d4 c4 d1 b2 a3 a4, with an idle `d` on the way.
    ui.press("kkhh Enter l Enter lj Enter hh Enter lj Enter ll Enter j Enter d h Enter lkkk Enter hhj Enter hj Enter");
    ui.press("j Enter")
        .shows("No line can be completed any more")
        .press("d")
        .shows("ended in a draw");
}

#[test]
fn while_the_computer_thinks_keys_work_but_place_nothing() {
    let mut ui = against_hard();
    ui.press("1").shows("Thinking").lacks("place").press("9 s").shows("High scores");
    assert_eq!(ui.app.job(), None);
    ui.press("Esc").think().shows("1. a1 b2").lacks("c3");
}

#[test]
fn against_the_computer_undo_and_redo_take_both_moves() {
    let mut ui = against_hard();
    ui.press("1").think().press("u").shows("None yet").press("r").shows("1. a1 b2");
    ui.press("2 u").shows("Current move: Ann (X)").shows("1. a1 b2");
    assert_eq!(ui.app.job(), None);
}

#[test]
fn a_game_against_the_computer_counts_in_the_tally_only() {
    let mut ui = against_hard();
    ui.press("1").think().press("2").think().press("9").think().shows("Bob wins!");
    ui.shows("Bob (hard)            1").lacks("Scores").press("s").shows("No scores yet");
}

#[test]
fn resigning_asks_first_and_is_a_win_for_the_other_player_everywhere() {
    let mut ui = board(15, 5);
    ui.lacks("resign").play("h8").press("x").shows("Resign, so that Ann wins?");
    ui.press("y l").click("·").press("Enter").lacks("Resign,").shows("Current move: Bob");
    ui.press("x Right Enter").shows("Ann wins!").shows("Bob resigned").shows("+1  1");
    assert_eq!(ui.games().first().unwrap().result(), "Ann won by resignation");
    ui.press("Enter").shows("Review").think().press("Esc y").shows("Current move: Bob");
}

#[test]
fn against_the_computer_it_is_the_person_who_resigns() {
    let mut ui = against_hard();
    assert_eq!(ui.press("1 x").app.job(), None);
    ui.press("Right Enter").shows("Ann resigned");
}

#[test]
fn undo_after_a_game_says_why_not() {
    board(3, 3)
        .press("14253")
        .lacks("undo")
        .press("u")
        .shows("cannot be undone")
        .shows("Ann wins!");
}

#[test]
fn a_full_board_says_so() {
    board(3, 3).press("123546879").shows("the board is full");
}

/// Forty-five moves that win nothing on a large board.
fn long_game(ui: &mut Harness) -> &mut Harness {
    for square in Rules::new(15, 15).unwrap().squares().take(90) {
        ui.play(&square.to_string());
    }
    ui
}

#[test]
fn the_moves_scroll_back_and_return_with_the_next_move() {
    let mut ui = board(15, 15);
    long_game(&mut ui).lacks(" 1. a1").press("PageUp PageUp").shows(" 1. a1");
    ui.send(Event::Wheel(1)).lacks(" 1. a1").shows(" 3. e1").play("o15").shows("46. o15");
}

#[test]
fn the_result_leaves_room_for_the_moves() {
    let mut ui = board(3, 3);
    ui.with_players((0..9).map(|number| [format!("A{number}"), format!("B{number}")]));
    let text = ui.press("14253").shows("3. c1").shows("+1").text().to_lowercase();
    assert_eq!(text.matches("play again").count(), 2);
}

#[test]
fn a_copy_of_the_moves_panel_opens_as_the_same_game_whoever_began() {
    for keys in ["14253", "14253 y 14253"] {
        let mut ui = board(3, 3);
        let text = ui.resize(120, 40).press(keys).text();
        let column = ui.find("╭ Moves").x.into();
        let rows = text.lines().skip_while(|line| !line.contains("╭ Moves")).take(3);
        let copy = String::from_iter(rows.flat_map(|row| row.chars().skip(column).chain(['\n'])));
        let record = crate::record::read(&copy, Default::default()).unwrap();
        assert_eq!((&record.game, record.notes.len()), (ui.app.model.session.game(), 0), "{copy}");
    }
}
