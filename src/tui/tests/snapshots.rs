//! A picture of every screen, so that no change to one goes unseen.

use super::*;
use crate::coach::puzzle::Motif;

const LOST_TO_A_FOUR_THREE: &str = "h8 i8 i7 j6 h7 j7 h9 h6 i6 j5 j8 i5 g8 j4 j3 k3 g7 l2";

#[test]
fn every_screen() {
    let mut ui = Harness::new(settings());
    for (name, keys) in [
        ("menu", ""),
        ("help", "?"),
        ("scores_empty", "Esc s"),
        ("setup", "Esc Enter"),
        ("play", "Enter Enter Ann Tab Bob Enter 5281"),
        ("won", "93"),
        ("review", "v"),
        ("scores", "s"),
    ] {
        if ui.press(keys).app.job().is_some() {
            ui.think();
        }
        snapshot(name, &mut ui);
    }
}

#[test]
fn boards_of_every_kind() {
    for (name, settings, moves) in [
        ("7x7", on_board(7, 4), "d4 e4 e5 c5"),
        ("10x10", on_board(10, 5), "e5 f6"),
        ("15x15", on_board(15, 5), "h8 i7 i9 g7 h7"),
        ("20x20_won", on_board(20, 3), "k11 a1 l12 t20 m13"),
        ("ascii", in_ascii(on_board(3, 3)), "b2 a1"),
    ] {
        snapshot(name, Harness::new(settings).play(moves));
    }
}

#[test]
fn screens_of_the_history() {
    for (name, keys) in [
        ("setup_completing", "Enter Enter Enter c"),
        ("scores_card", "s"),
        ("scores_finding", "s /so"),
        ("scores_renaming", "s r"),
        ("games", "Down Down Down Enter"),
        ("games_of_one", "s Enter"),
    ] {
        snapshot(name, history::next_day(settings()).press(keys));
    }
    let elsewhere = Settings { local_table: "other/scores.txt".into(), ..settings() };
    snapshot("scores_earlier", history::next_day(settings()).press("s n Right Enter Left"));
    snapshot("next_player", history::next_day(on_board(3, 3)).press("14253 p"));
    snapshot("scores_elsewhere", history::next_day(elsewhere).press("s"));
    snapshot("games_unfinished", windows::two_unfinished_games().click("Games").press("d"));
    snapshot("games_empty", Harness::new(settings()).press("Down Down Down Enter"));
}

#[test]
fn hints_and_a_review_on_a_large_board() {
    snapshot("hint_3x3", Harness::new(on_board(3, 3)).press("1253t").think());
    let mut ui = Harness::new(on_board(15, 5));
    snapshot("hint_15x15", ui.play("h8 h9 i8 i9 j8 a1").press("t").think());
    let mut ui = Harness::new(on_board(15, 5));
    snapshot("review_15x15", ui.play(LOST_TO_A_FOUR_THREE).press("v").think());
    snapshot("story", ui.press("w Right Right"));
    snapshot("try_again", ui.press("Enter :a1 Enter").think());
}

#[test]
fn the_study_board() {
    snapshot("study", study::studying().press("2").think());
}

#[test]
fn screens_of_the_puzzles() {
    let mut ui = puzzles::introduced(Motif::FourThree);
    snapshot("puzzle_introduction", &mut ui);
    snapshot("puzzle", ui.press("Enter"));
    snapshot("puzzle_wrong", ui.play("c3").think());
    snapshot("puzzle_solved", puzzles::introduced(Motif::Fork).press("Enter t t Enter").think());
}

fn snapshot(name: &str, ui: &mut Harness) {
    for (width, height) in [(80, 24), (120, 40)] {
        insta::assert_snapshot!(
            format!("{name}_{width}x{height}"),
            ui.resize(width, height).text()
        );
    }
}
