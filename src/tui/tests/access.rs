//! Playing with a screen reader, which follows the terminal's cursor, or with another keyboard layout.

use crossterm::event::KeyModifiers;

use super::*;

impl Harness {
    /// The text from the terminal's cursor to the end of its row starts with `words`.
    #[track_caller]
    fn points_at(&mut self, words: &str) -> &mut Self {
        let Position { x, y } = self.app.draw().1.position;
        let text = self.text();
        let rest = String::from_iter(text.lines().nth(y.into()).unwrap().chars().skip(x.into()));
        assert!(rest.starts_with(words), "the cursor is at {rest:?} in:\n{text}");
        self
    }
}

#[test]
fn the_cursor_is_on_the_chosen_entry_row_or_field_and_visible_only_in_a_field() {
    let mut ui = history::next_day(settings());
    ui.points_at("▶  Play").press("Down Down").points_at("▶  Puzzles");
    ui.press("Enter").points_at("▶Wins on 3×3").press("Down").points_at("▶Blocks on 3×3");
    ui.press("Esc s").points_at("▶   1 Ann").press("Down").points_at("▶   2 Cat");
    ui.press("r Bob Enter").points_at("Bob is a player already");
    ui.press("n Enter")
        .shows("Games of")
        .points_at("▶ ")
        .press("Esc ?")
        .points_at("On the scoreboard");
    ui.press("Esc Esc Up Up Enter").points_at("[ Gomoku").press("Down").points_at("▶ Opponent");
    assert!(!ui.app.draw().1.is_visible);
    assert!(ui.press("Down").app.draw().1.is_visible);
    ui.press("Up Up Up").points_at("[ Start").resize(20, 3).points_at("Window too small");
}

#[test]
fn the_cursor_follows_a_game_from_the_square_to_the_result_and_its_review() {
    let mut ui = Harness::new(on_board(15, 5));
    ui.play("h8 i8").points_at("O]").press("Left").points_at("X]O");
    ui.press("x")
        .points_at("Resign, so that")
        .press("Right")
        .points_at("[ Resign")
        .press("Enter")
        .points_at("[ Review")
        .shows("O has won. Last");
    ui.press("Left").points_at("[ Next player");
    let mut ui = Harness::new(on_board(15, 3));
    ui.play("h8 a1 i8 a3 j8").points_at("Ann wins!");
    ui.press("v Home Right Right").points_at("O · · ·");
}

#[test]
fn the_square_under_the_cursor_and_the_last_move_are_named_in_words() {
    let mut ui = Harness::new(on_board(20, 3));
    ui.shows("k11 is empty.").lacks("Last move");
    ui.play("t20 t19").shows("t19 has an O. Last move: O at t19.").shows("20 × 20, 3 in a row");
    ui.press("Down").shows("t20 has an X. Last move: O at t19.");
    ui.play("s20 a1 r20").shows("Last move: X at r20.").lacks("has an");
    Harness::new(on_board(3, 3))
        .resize(40, 20)
        .press("1")
        .shows("a1 has an X. Last move: X at a1.");
}

#[test]
fn letters_work_on_russian_ukrainian_and_greek_layouts_but_stay_text_in_a_field() {
    for (left, undo, redo, scores) in
        [("р", "г", "к", "ы"), ("Р", "Г", "К", "і"), ("η", "θ", "ρ", "σ")]
    {
        let mut ui = Harness::new(on_board(3, 3));
        ui.press(left).press("Enter").shows("1. a2").press(undo).lacks("1. a2");
        ui.press(redo).shows("1. a2").press(scores).shows("High scores");
    }
    // Shift gives it on the keys for both `w` and `s`.
    Harness::new(on_board(3, 3)).press("Σ").lacks("High scores");
    Harness::new(on_board(15, 5)).press("Ж р8 Enter").shows("1. h8");
    let mut ui = Harness::new(settings());
    ui.press("Enter Enter Enter Гоша").shows("X  Гоша");
    // Windows names the key of Ctrl-C by its letter in the layout.
    assert!(ui.send(Event::Key(KeyEvent::new(KeyCode::Char('с'), KeyModifiers::CONTROL))).has_quit);
}

#[test]
fn full_width_forms_act_as_the_plain_ones() {
    Harness::new(on_board(15, 5)).press("：k3 Enter ：Ｈ８ Enter").shows("1. k3  h8");
    Harness::new(on_board(3, 3)).press("５ ²").shows("1. b2").shows("Current move: Bob");
}
