//! The puzzles, and the offer of the next level.

use super::*;
use crate::computer::Level;
use crate::computer::coach::puzzle::{Motif, Puzzle, course};

fn nth(motif: Motif, place: usize) -> Puzzle {
    course().into_iter().filter(|puzzle| puzzle.motif == motif).nth(place).unwrap()
}

/// On the introduction to `motif`.
pub(super) fn introduced(motif: Motif) -> Harness {
    let mut ui = Harness::new(settings());
    ui.press("Down Enter").press(&"Tab ".repeat(motif as usize));
    ui
}

fn solve(ui: &mut Harness, motif: Motif, place: usize) -> &mut Harness {
    ui.play(&nth(motif, place).answer.to_string()).think()
}

#[test]
fn a_theme_opens_with_its_shape_and_goes_on_where_it_was_left() {
    let mut ui = introduced(Motif::Win);
    ui.shows("X X !").shows("8 to solve").press("Enter").shows("Wins on 3×3, 1 of 8");
    solve(&mut ui, Motif::Win, 0).shows("Solved!").shows("1/8");
    ui.press("Esc Enter").shows("2 of 8").press("n").shows("3 of 8");
    assert!(ui.games().is_empty());
    ui.begin(settings()).lacks("Continue").press("Down Enter").shows("2 of 8");
}

#[test]
fn a_hint_lights_marks_before_it_gives_the_square_and_that_puzzle_comes_round_again() {
    let mut ui = introduced(Motif::Win);
    let answer = format!("Play {}", nth(Motif::Win, 0).answer);
    ui.press("Enter 1").shows("is filled");
    ui.press("t").shows("the lit marks").lacks(&answer).press("t").shows(&answer);
    ui.press("Enter").think().shows("It counts").shows("0/8");
    for place in 1..8 {
        solve(ui.press("Enter"), Motif::Win, place);
    }
    ui.press("Enter").shows("1 of 8").press("t t Enter").think();
    solve(ui.press("Enter").shows("1 of 8"), Motif::Win, 0).shows("8/8");
    ui.press("Enter").shows("O has two in a row");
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
    ui.click("Only defences").click("Enter start").play("a1").think();
    ui.shows("Not this one").shows("loses").shows("1 │ 1 ");
    ui.press("w").shows("After a1").press("Esc").click("•").lacks("1 │ 1 ");
    solve(&mut ui, Motif::Defence, 0).shows("Solved!");
}

#[test]
fn a_missed_win_and_a_needless_loss_become_puzzles() {
    let mut ui = Harness::new(on_board(6, 4));
    ui.play("a1 a2 b1 b2 c1 c2 f6 d2").press("n Down Enter");
    assert!(ui.app.job().is_some());
    ui.think().click("From your games").press("Enter").shows("X to play and win");
    ui.play("d1").think().shows("Solved!").press("Enter").shows("From your games, 2 of");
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
    ui.press("y 1").think().press("xy").lacks("3 wins!");
    assert_eq!([(); 3].map(|()| win(ui.press("y"))), [false, false, true]);
    ui.click("Next level").shows("(easy)").shows("Current move: Ann");
}
