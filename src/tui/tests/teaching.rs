//! The hint and the review.

use super::*;

fn gomoku(moves: &str) -> Harness {
    let mut ui = Harness::new(on_board(15, 5));
    ui.play(moves);
    ui
}

#[test]
fn a_hint_labels_every_square_of_a_small_board() {
    let text = Harness::new(on_board(3, 3)).press("159 t").think().text();
    assert_eq!((text.matches("  draw  ").count(), text.matches("  loss  ").count()), (4, 2));
}

#[test]
fn it_says_which_win_is_quickest_and_takes_the_cursor_there() {
    let mut ui = Harness::new(on_board(3, 3));
    ui.press("1 2 5 3 t").think().shows("win in 2").shows("Hint: c3 wins quickest, in 1 move");
    assert_eq!(ui.styled(Modifier::REVERSED), "win in 1");
    ui.press("Enter").shows("Ann wins!");
}

#[test]
fn on_a_large_board_it_names_moves_with_reasons() {
    let mut ui = gomoku("h8 h9 i8 i9 j8 j9 k8 k9");
    ui.press("t").think().shows("1 g8  wins now").shows("2 l8  wins now").shows("[1]X X X X 2");
    ui.click("l8  wins").shows("X[2]").press("t").lacks("Hint");
}

#[test]
fn the_review_says_what_a_mistake_allowed_and_what_was_better() {
    let mut ui = Harness::new(on_board(3, 3));
    ui.press("5 2 8 1 9 3 v")
        .shows("6 to judge")
        .think()
        .shows("1. b2   b1??")
        .shows("move 3 of 3");
    ui.shows("3. c3?? allows c1, which wins now. Better: +c1, which holds the draw.");
    ui.press("n").shows("1. b1?? allows").press("n").shows("2. b3?? allows");
    ui.click("a1").lacks("allows").shows("2. a1  Bob").shows("move 2 of 3");
    ui.press("Home Left").shows("The start").press("Esc").shows("Bob wins!");
}

#[test]
fn a_refutation_can_be_stepped_through_and_left() {
    let mut ui = gomoku("h8 h9 i8 i9 j8 a1 k8 g8 l8");
    let mistake = ui
        .press("v")
        .think()
        .shows("3. a1?")
        .shows("wins by force in 2")
        .shows("Who was ahead")
        .text();
    ui.press("w").shows("1 of 3").press("Right Right Right").shows("3 of 3");
    assert_eq!(ui.styled(Modifier::REVERSED), " X X X X X ");
    assert_eq!(ui.press("Esc").text(), mistake);
}

#[test]
fn a_review_of_no_moves_has_nothing_to_judge() {
    let review = Some(crate::testing::game(15, 5, ""));
    let mut ui = Harness::new(Settings { review, ..settings() });
    assert_eq!(ui.press("Right n w").shows("The start of the game").app.job(), None);
}
