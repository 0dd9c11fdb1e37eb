//! The study board.

use super::*;

/// After 2. c3 of a game that O went on to lose.
pub(super) fn studying() -> Harness {
    let launch = reviewing(crate::testing::game(3, 3, "a1 b2 c3 c1 a3 a2 b3"));
    let mut ui = Harness::new(Settings { launch, ..settings() });
    ui.think().press("Left a").think();
    ui
}

#[test]
fn it_lists_three_moves_with_their_proofs_and_then_does_nothing() {
    let mut ui = studying();
    assert_eq!(ui.text().matches("holds the draw").count(), 3);
    assert_eq!(ui.shows("Best for O").shows("c3 threatens a fork").app.job(), None);
    assert_eq!(ui.press("t 2").lacks("Best for").app.job(), None);
    ui.press("t").shows("thinking").think().shows("Best for X").lacks("thinking");
}

#[test]
fn another_move_makes_a_variation_and_one_key_returns_to_the_game() {
    let mut ui = studying();
    ui.press("2").shows("Variation from 2. b1").shows("b1+").press("8").shows("3. b3");
    ui.press("u n").shows("c1+").lacks("Variation").press("n r").shows("3. b3").shows("O to move");
    ui.press("g").lacks("Variation").shows("c3 threatens a fork").press("End").shows("X has won");
    assert!(ui.games().is_empty() && ui.scores().is_empty());
}

#[test]
fn it_works_by_mouse_on_an_empty_board_of_the_largest_size() {
    let mut ui = Harness::new(Settings { rules: Rules::new(20, 5).ok(), ..settings() });
    ui.press("Enter").click("[ Study board").shows("Study · 20 × 20").click("•").think_briefly();
    ui.shows("1. d4").shows("% chance");
    ui.click("% chance").shows("Best for X").click("u undo").shows("Best for O");
}

#[test]
fn an_export_has_the_review_and_the_users_own_lines() {
    let mut ui = studying();
    let sgf = export(ui.press("4"));
    assert!(sgf.contains("BM[2]") && sgf.contains("(\n;W[ab]"), "{sgf}");
}

#[test]
fn the_field_open_takes_moves_as_keys_and_keeps_them_after_a_refusal() {
    let mut ui = Harness::new(settings());
    ui.press("Down Down Down Enter").click("o open").press("h8i9h8 Enter").shows("move 2 by X, h8");
    ui.press("Backspace 7 Enter").shows("Review").shows("15 × 15, 5 in a row (assumed)");
}

#[test]
fn moves_beyond_the_end_of_the_game_can_be_stepped_into_again() {
    let launch = reviewing(crate::testing::game(3, 3, "a1 b2"));
    let mut ui = Harness::new(Settings { launch, ..settings() });
    ui.think().press("a 9").shows("Variation from 2. c3").press("g").lacks("Variation");
    ui.press("r").shows("Variation from 2. c3");
}

#[test]
fn nothing_is_exported_until_the_review_is_finished() {
    let launch = reviewing(crate::testing::game(3, 3, "a1 b2"));
    let mut ui = Harness::new(Settings { launch, ..settings() });
    ui.press("e").shows("not finished yet").press("a e").shows("not finished yet");
}

fn export(ui: &mut Harness) -> String {
    ui.think().app.update(Event::Key(KeyCode::Char('e').into()));
    let effects = ui.app.take_effects();
    let [Effect::Export(sgf)] = effects.as_slice() else { panic!("{effects:?}") };
    sgf.clone()
}

#[test]
fn a_games_variations_are_there_when_it_is_next_reviewed_and_can_be_deleted() {
    let mut ui = Harness::new(on_board(3, 3));
    let from_the_board = export(ui.press("14253 v Home Right a 97 uu 6"));
    assert_eq!(export(ui.press("Esc")), from_the_board);
    assert_eq!(
        export(ui.begin(settings()).click("Games").shows("1 of 1").press("Enter")),
        from_the_board
    );

    ui.press("Home Right a r n")
        .shows("Variation from 1. c3")
        .press("d")
        .shows("Delete the variation from 1. c3?");
    ui.press("Right Enter")
        .begin(settings())
        .click("Games")
        .press("Enter Home Right a r n")
        .shows("from 1. c2");
    ui.press("n")
        .lacks("Variation")
        .press("d")
        .shows("whole study")
        .press("Right Enter a")
        .lacks("a2+");
}

#[test]
fn a_study_of_an_empty_board_is_listed_once_it_has_a_move() {
    let mut ui = Harness::new(settings());
    ui.press("Enter").click("[ Study").begin(settings()).click("Games").shows("No games yet");
    ui.begin(settings()).press("Enter").click("[ Study").press("51 u 2").begin(settings());
    ui.click("Games")
        .shows("study")
        .shows("1 of 1")
        .press("Enter")
        .shows("a1+")
        .press("9")
        .lacks("Variation");
    ui.press("Esc d").shows("Delete this study").press("Right Enter").shows("No games yet");
}

#[test]
fn a_saved_file_opens_with_its_variations_and_is_listed_after_a_move() {
    let sgf = export(studying().press("4"));
    let mut ui = Harness::new(settings());
    ui.click("Games").send(Event::Paste(sgf.clone()));
    assert_eq!(export(&mut ui), sgf);
    ui.press("a").shows("c1+").press("Esc Esc").shows("No games yet");
    ui.send(Event::Paste(sgf)).press("a Home 9").begin(settings()).click("Games").shows("study");
    ui.press("Enter").shows("a1+").shows("c1+");
}

#[test]
fn a_record_that_is_opened_again_has_its_variations_and_is_listed_once() {
    let mut first = studying();
    first.press("2");
    let launch = reviewing(crate::testing::game(3, 3, "a1 b2 c3 c1 a3 a2 b3"));
    let mut second = first.beside(Settings { launch, ..settings() });
    second.think().press("Left a 4 n n").shows("2. b1");
    assert_eq!(second.app.model.store.database().own_studies().unwrap().len(), 1);
}
