//! The puzzles, and the offer of the next level.

use super::*;
use crate::coach::puzzle::{Motif, Puzzle, course};
use crate::computer::Level;
use crate::tui::job::Job;

fn nth(motif: Motif, place: usize) -> Puzzle {
    course().into_iter().filter(|puzzle| puzzle.motif == motif).nth(place).unwrap()
}

/// On the introduction to `motif`.
pub(super) fn introduced(motif: Motif) -> Harness {
    let mut ui = Harness::new(settings());
    ui.press("Down Down Enter").press(&"Tab ".repeat(motif as usize));
    ui
}

fn solve(ui: &mut Harness, motif: Motif, place: usize) -> &mut Harness {
    ui.play(&nth(motif, place).answer.to_string()).think()
}

#[test]
fn a_theme_opens_with_its_shape_and_goes_on_where_it_was_left() {
    let mut ui = introduced(Motif::Win);
    ui.shows("X X !").shows("8 to solve").press("Enter").shows("Wins on 3×3, 1 of 8");
    solve(&mut ui, Motif::Win, 0).shows("Solved!").press("Tab BackTab").shows("1/8");
    ui.press("Esc Enter").shows("2 of 8").press("n").shows("3 of 8");
    assert!(ui.games().is_empty());
    ui.begin(settings()).lacks("Continue").press("Down Down Enter").shows("2 of 8");
}

#[test]
fn a_puzzle_whose_answer_was_shown_comes_back_after_three_others() {
    let mut ui = introduced(Motif::Win);
    let answer = format!("Play {}", nth(Motif::Win, 0).answer);
    ui.press("Enter 1").shows("is filled");
    ui.press("t")
        .shows("Make three in a row with X's line")
        .lacks(&answer)
        .press("t")
        .shows(&answer);
    ui.press("Enter").think().shows("That is it.");
    for place in 1..4 {
        solve(ui.press("Enter"), Motif::Win, place);
    }
    ui.begin(settings()).shows("Puzzles     1 due").press("Down Down Enter").shows("Again: Wins");
    let turned = nth(Motif::Win, 0).turned(1).answer;
    assert_ne!(turned, nth(Motif::Win, 0).answer);
    ui.play(&turned.to_string()).think().shows("Solved!").press("Enter").shows("5 of 8");
    ui.press("Esc").lacks("due");
}

#[test]
fn to_see_the_answer_and_reopen_does_not_solve_a_puzzle() {
    let mut ui = introduced(Motif::Win);
    ui.press("Enter t t Esc Enter").shows("2 of 8");
    for place in 1..8 {
        ui.shows(&format!("{} of 8", place + 1)).press("t t n");
    }
    ui.press("Tab BackTab").shows("0/8");
}

#[test]
fn the_mixed_set_names_neither_theme_nor_goal() {
    let mut ui = introduced(Motif::Mixed);
    ui.press("Enter").shows("Find the best move").lacks("to play and");
}

#[test]
fn the_computer_defends_until_the_win_is_plain() {
    let mut ui = introduced(Motif::FourThree);
    solve(ui.press("Enter").shows("win in 3"), Motif::FourThree, 0);
    ui.shows("makes a four-three, and").shows("win in 2").press("t t Enter").think();
    ui.shows("makes an open four").shows("Enter next");
}

#[test]
fn a_wrong_try_is_refuted_on_the_board_and_can_be_tried_again_by_mouse() {
    let mut ui = introduced(Motif::Win);
    ui.click("Which end?").click("Enter start").play("a1").think();
    ui.shows("Not this one").shows("loses").shows("1 │ 1 ");
    ui.press("w").shows("After a1").press("Esc").click("•").lacks("1 │ 1 ");
    solve(&mut ui, Motif::WhichEnd, 0).shows("That is it");
}

#[test]
fn a_try_that_is_not_proved_to_fail_is_too_slow_and_does_not_count_as_wrong() {
    let mut ui = introduced(Motif::OpenFour);
    // Rapfi finds that this move wins in 18.
    ui.press("Enter").play("f9").think().shows("Too slow").shows("gives O time to answer");
    ui.press("w").shows("After f9").press("Esc Enter");
    solve(&mut ui, Motif::OpenFour, 0).shows("Solved!");
}

#[test]
fn a_missed_win_and_a_needless_loss_become_puzzles() {
    let mut ui = Harness::new(on_board(6, 4));
    ui.play("a1 a2 b1 b2 c1 c2 f6 d2").press("n Down Down Enter");
    assert!(ui.app.job().is_some());
    ui.think().press(&"Tab ".repeat(Motif::OwnGame as usize)).press("Enter");
    ui.shows("From your games, 1 of").shows(" against ").shows(", 2026-03-01");
    ui.press("v").think().shows("Review").shows("??").press("Esc").shows("From your games, 1 of");
    // They are kept, so no game is reviewed twice.
    assert_eq!(ui.begin(settings()).press("Down Down Enter Esc Down Down Enter").app.job(), None);
    ui.press("Esc s").lacks("Commonest mistake");
}

#[test]
fn three_wins_in_a_row_offer_the_next_level() {
    let first = Some(crate::game::First::Always(crate::game::Mark::X));
    let mut ui =
        Harness::new(Settings { computer: Some(Level::Beginner), first, ..on_board(3, 3) });
    let win = |ui: &mut Harness| {
        for (own, reply) in [("1", "a2"), ("2", "b2")] {
            ui.press(own).send(Event::Answer(Answer::Move(reply.parse().unwrap())));
        }
        ui.press("3").text().contains("3 wins!")
    };
    assert_eq!([win(&mut ui), win(ui.press("y"))], [false, false]);
    ui.press("y 1").think().press("x Right Enter").lacks("3 wins!");
    assert_eq!([(); 3].map(|()| win(ui.press("y"))), [false, false, true]);
    ui.click("Next level").shows("(easy)").shows("Current move: Ann");
}

const IGNORED_THREE: &str = "h8 h7 i9 g7 j8 i7 i8 f7 j7 e7";
/// X wastes a threat with 6. i7, and ignores one with 12. k6.
const WASTED_AND_IGNORED: &str =
    "h8 g9 g7 i9 h6 f8 h7 h9 f9 g8 i7 f7 i10 h10 e7 j8 k7 j7 h4 h5 j6 g11 k6 f12";

#[test]
fn a_retry_and_the_puzzle_from_it_put_the_same_question_on_every_square() {
    for (size, win, moves) in [(3, 3, "b2 b1 a1 c3 a3 a2 c1"), (15, 5, IGNORED_THREE)] {
        let mut retry = Harness::new(on_board(size, win));
        retry.play(moves).press("v").think();
        let (stored, _) = retry.app.model.store.database().own_puzzles().unwrap().pop().unwrap();
        for square in stored.game.empty_squares() {
            let job = retry.press("Enter").play(&square.to_string()).app.job();
            assert_eq!(job, Some(Job::Judge(stored.clone(), square)));
            retry.press("Esc");
        }
    }
}

#[test]
fn it_opens_on_the_commonest_lessons_and_a_key_practises_each() {
    let mut ui = Harness::new(on_board(15, 5));
    ui.play(WASTED_AND_IGNORED).press("n Down Down Enter").think();
    ui.shows("1 Ignored a threat").shows("2 Wasted a forcing move");
    ui.press("2")
        .shows("╭ Save your threats")
        .click("Ignored a threat")
        .shows("╭ Stop the open three");
    ui.press("Enter").shows("1 of 8").lacks("Solved").lacks("Commonest");
}
