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
    assert!(ui.styled(Modifier::REVERSED).ends_with(" win in 1"));
    ui.press("Enter").shows("Ann wins!");
}

#[test]
fn on_a_large_board_it_names_moves_with_reasons() {
    let mut ui = gomoku("h8 h9 i8 i9 j8 j9 k8 k9");
    ui.press("t").think().shows("A g8  wins now").shows("B l8  wins now").shows("[A]X X X X B");
    ui.click("l8  wins").shows("X[B]").press("t").lacks("Hint");
}

#[test]
fn a_hint_draws_its_reason() {
    let mut ui = gomoku("h8 g8 i8 h9 j8 j9 k8");
    ui.press("t").think().shows("Hint: l8 blocks the four from h8 to k8");
    assert_eq!(ui.styled(Modifier::REVERSED), "XXXX");
}

/// X wins with a fork after O's first reply.
fn lost_to_a_fork() -> Harness {
    let mut ui = Harness::new(on_board(3, 3));
    ui.press("5 2 1 9 7 4 3 v").shows("still judging").think().lacks("still judging");
    ui
}

#[test]
fn the_review_opens_on_the_turning_point_with_a_sentence_for_the_game() {
    let mut ui = lost_to_a_fork();
    ui.shows("┏ 1. b1?? Bob")
        .shows("Ann won: the game turned when 1. b1 by Bob allowed a forced win.")
        .shows("Took a weak square.");
    ui.lacks("Better").click("a3").shows("┏ 3. a3 Ann").shows("makes a fork").shows("!");
    ui.press("n")
        .shows("┏ 1. b1??")
        .press("Home Left")
        .shows("The start")
        .press("Esc")
        .shows("Ann wins!");
}

#[test]
fn against_the_computer_it_opens_on_a_move_of_the_persons() {
    let launch = reviewing(crate::testing::game(3, 3, "b2 b1 a1 c3 a3 a2 c1"));
    let computer = Some(crate::computer::Level::Easy);
    Harness::new(Settings { launch, computer, ..settings() }).think().shows("┏ 2. a1! Player 1");
}

#[test]
fn a_story_is_numbered_and_captioned_and_leads_to_the_better_move() {
    let mut ui = lost_to_a_fork();
    let mistake = ui.text();
    ui.press("w").shows("Why 1. b1 loses").shows("1: X").lacks("2: O").shows("makes a fork");
    ui.press("End").shows("5: X").shows("Three in a row");
    ui.press("b").shows("Instead of 1. b1").shows("Better: a1").shows("1: O");
    assert_eq!(ui.press("Esc").text(), mistake);
}

#[test]
fn a_mistake_can_be_tried_again_and_each_try_is_judged() {
    let mut ui = lost_to_a_fork();
    ui.press("Enter").shows("O played b1 here").lacks("a1");
    ui.press("4").think().shows("Not this one").shows("a2 loses").shows("2: X");
    ui.press("w").shows("After a2").press("Esc Enter 9").think().shows("c3 holds");
    ui.press("Enter").shows("Study").shows("Variation from 1. c3").press("Esc").shows("┏ 1. b1??");
}

#[test]
fn the_help_draws_each_word() {
    let mut ui = Harness::new(settings());
    ui.press("? Left")
        .resize(80, 80)
        .shows("Four-three in gomoku")
        .shows("O X X X X !")
        .shows("Fork on 3×3");
}

#[test]
fn a_review_of_no_moves_has_nothing_to_judge() {
    let launch = reviewing(crate::testing::game(15, 5, ""));
    let mut ui = Harness::new(Settings { launch, ..settings() });
    assert_eq!(ui.press("Right n w").shows("The start").app.job(), None);
}

#[test]
fn every_signed_move_can_be_asked_about_and_a_key_goes_to_its_puzzles() {
    let launch = reviewing(crate::testing::game(3, 3, "a1 b1 c1 a2 c2 b3 a3 c3"));
    let mut ui = Harness::new(Settings { launch, ..settings() });
    ui.think().press("Home Right Right").shows("┏ 1. b1??");
    ui.press("w")
        .shows("Why 1. b1")
        .press("b")
        .shows("Instead of")
        .press("Enter")
        .shows("Try again");
    ui.press("Esc p").shows("Forks on 3×3").shows("Enter starts");
}

#[test]
fn a_long_line_is_numbered_in_stretches_that_match_its_list() {
    let launch = reviewing(crate::testing::game(15, 5, "h8 h7 i8 g8 i6 f7"));
    let mut ui = Harness::new(Settings { launch, ..settings() });
    ui.think().press("End w").press(&"Right ".repeat(7)).shows("▶8 ").lacks(" x ");
    ui.press("Right").shows("▶1 ").shows(" x ").lacks("│ 8 ");
}

#[test]
fn on_the_largest_board_no_word_of_a_lesson_is_lost_and_no_notice_covers_the_summary() {
    let game = crate::testing::game(20, 5, "h8 i8 i7 j6 h7 j7 h9 h6 i6 j5 j8 i5 g8 j4 j3 k3 g7 l2");
    let mut ui = Harness::new(Settings { launch: reviewing(game), ..settings() });
    ui.think().send(Event::Message(Message::note("a name was left out")));
    let side = String::from_iter(
        ui.shows("A name was").text().lines().flat_map(|line| line.chars().skip(47).chain([' '])),
    );
    let words = Vec::from_iter(side.split([' ', '┃']).filter(|word| !word.is_empty())).join(" ");
    for end in ["and stop that first.", "O won:", ": Ignored a threat."] {
        assert!(words.contains(end), "{end} is not in {words}");
    }
}

#[test]
fn at_80x24_a_mistake_keeps_its_chart_and_n_passes_over_the_computers() {
    let moves = "h8 g7 i7 g6 g9 j6 h6 g5 g4 j5 h5 h7 i6 j7 i9 j4 j3 j8";
    let launch = reviewing(crate::testing::game(15, 5, moves));
    let computer = Some(crate::computer::Level::Easy);
    let mut ui = Harness::new(Settings { launch, computer, ..settings() });
    ui.think().shows("Who was ahead").shows("i9??").shows("0 good moves, 2 mistakes.");
    ui.press("Home n").shows("┏ 7. i6?");
    ui.press("n").shows("┏ 8. i9??").press("n").shows("┏ 7. i6?");
    ui.press(&"Left ".repeat(3)).shows("┏ 5. j5?").shows("Who was ahead");
}

#[test]
fn a_long_verdict_leaves_room_for_the_counts() {
    let mut resigned = crate::testing::game(3, 3, "b2 b1");
    resigned.resign(crate::game::Mark::X);
    let mut ui = Harness::new(Settings { launch: reviewing(resigned), ..settings() });
    ui.think().shows("resigned too early").shows("0 good moves, 1 mistake.");
}
