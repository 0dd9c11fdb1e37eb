//! What keys and clicks must do on every screen alike.

use crossterm::event::KeyModifiers;

use super::*;
use crate::testing::{Sweep, sweep_test};

/// The keys that lead from the menu to each screen, and whether letters are text there.
const SCREENS: [(&str, bool); 26] = [
    ("", false),
    ("?", false),
    ("Enter", false),
    ("Enter :", true),
    ("Enter x", false),
    ("Enter 253", false),
    ("Enter 253 p", true),
    ("Enter 253 u m", false),
    ("Enter 253 v", false),
    ("Enter 253 v w", false),
    ("Enter 253 v Enter", false),
    ("Enter 253 v a", false),
    ("Down Enter", true),
    ("Down Enter Up", true),
    ("s", false),
    ("s /", true),
    ("s a", true),
    ("s e", true),
    ("s d", false),
    ("s n", false),
    ("s r Dan Enter", false),
    ("Up Up Up Enter", false),
    ("Up Up Up Enter d", false),
    ("Up Up Up Enter o", true),
    ("Down Down Down Enter", false),
    ("Down Down Down Enter Enter", false),
];

fn screens(sweep: Sweep) -> impl Iterator<Item = (&'static str, bool)> {
    SCREENS.into_iter().step_by(sweep.of(6, 1))
}

/// Goes there, with two players in the scores and two unfinished games.
fn reach(keys: &str) -> Harness {
    let mut ui =
        Harness::new(Settings { launch: Launch::Board(players("Cat", "Dan")), ..settings() });
    ui.with_scores("Cat 2\nDan 1\n").press("5").begin(on_board(3, 3)).press("14").begin(settings());
    for key in keys.split_whitespace() {
        ui.press(key).think();
    }
    ui
}

sweep_test!(q_quits_unless_it_is_text_and_ctrl_c_always);
fn q_quits_unless_it_is_text_and_ctrl_c_always(sweep: Sweep) {
    for (keys, takes_text) in screens(sweep) {
        for q in ["q", "ｑ", "й"] {
            assert_eq!(reach(keys).press(q).has_quit, !takes_text, "{q} after {keys}");
        }
        let ctrl_c = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
        assert!(reach(keys).send(Event::Key(ctrl_c)).has_quit, "{keys}");
    }
}

sweep_test!(typed_text_destroys_nothing);
fn typed_text_destroys_nothing(sweep: Sweep) {
    let texts = [
        "Andy Space vs Space Bob Enter",
        "dl Enter dy Enter d Tab Enter",
        "Roxy Enter xl Enter",
        "rDan Enter y Enter",
    ];
    for ((keys, _), text) in screens(sweep).flat_map(|screen| texts.map(|text| (screen, text))) {
        let mut ui = reach(keys);
        let unfinished = ui.press(text).app.model.store.database().unfinished_games().unwrap();
        let is_played_out = |past: &PastGame| past.game.resigned().is_none();
        assert!(ui.games().iter().all(is_played_out), "{text} after {keys}");
        assert!(unfinished.len() + ui.games().len() >= 2, "{text} after {keys}");
        // A rename needs only letters and Enter, but it can be taken back.
        while ui.app.model.store.can_undo(&ui.app.model.standings.table) {
            ui.app.model.store.order(crate::store::Order::Undo);
            ui.app.save();
        }
        assert!(ui.scores().starts_with("Cat 2\nDan 1\n"), "{text} after {keys}");
    }
}

sweep_test!(the_second_click_of_a_double_click_does_nothing_on_a_new_screen);
fn the_second_click_of_a_double_click_does_nothing_on_a_new_screen(sweep: Sweep) {
    let heading = |text: &str| text.lines().next().unwrap().rsplit("  ").next().unwrap().to_owned();
    let mut new_screens = 0;
    for (keys, _) in screens(sweep) {
        let before = reach(keys).text();
        for words in [
            "[ Start",
            "[ Study",
            "[ Play again",
            "[ Menu",
            "[ Resign",
            "Continue",
            "Scores",
            "Esc ",
            "Enter ",
        ] {
            if before.contains(words) {
                let mut ui = reach(keys);
                let place = ui.find(words);
                let after = ui.send(Event::Click(place)).text();
                if heading(&after) != heading(&before) || words.starts_with('[') {
                    assert_eq!(
                        ui.send(Event::SecondClick(place)).text(),
                        after,
                        "{words} after {keys}"
                    );
                    new_screens += 1;
                }
            }
        }
    }
    assert!(new_screens > sweep.of(3, 25), "{new_screens}");
}

#[test]
fn a_double_click_steps_twice_and_opens_a_row_but_marks_a_square_once() {
    let twice = |keys, words| {
        let mut ui = reach(keys);
        let place = ui.find(words);
        ui.send(Event::Click(place)).send(Event::SecondClick(place)).text()
    };
    assert!(twice("Down Enter", "›").contains("5 × 5"));
    assert!(twice("s", "2 Dan").contains("Games of Dan"));
    let marked = twice("Enter", " 9 ");
    assert!(marked.contains("2. c3") && !marked.contains("filled"), "{marked}");
}

sweep_test!(a_click_on_a_key_in_the_bar_does_what_that_key_does);
fn a_click_on_a_key_in_the_bar_does_what_that_key_does(sweep: Sweep) {
    let named = [
        ("←", "Left"),
        ("↑", "Up"),
        ("↓", "Down"),
        ("→", "Right"),
        ("PgUp", "PageUp"),
        ("PgDn", "PageDown"),
    ];
    let same = ["Enter", "Esc", "Tab", "Home", "End", "?"].map(|key| (key, key));
    for (keys, _) in screens(sweep) {
        let text = reach(keys).resize(160, 24).text();
        for (label, key) in named.into_iter().chain(same) {
            let Some((left, _)) = text.lines().last().unwrap().split_once(label) else { continue };
            let click = Event::Click(Position::new(text::width(left), 23));
            let [mut clicked, mut pressed] = [(); 2].map(|()| reach(keys));
            pressed.resize(160, 24).app.draw();
            clicked.resize(160, 24).send(click);
            assert_eq!(clicked.text(), pressed.press(key).text(), "{key} after {keys}");
        }
    }
}

#[test]
fn the_help_opens_on_a_page_that_names_every_letter_of_the_key_bar() {
    for (keys, _) in SCREENS {
        let mut ui = reach(keys);
        let bar = ui.resize(160, 40).text().lines().last().unwrap().to_owned();
        if bar.contains("? help") {
            let help = ui.press("？").shows("Help").text();
            for letter in bar.split(' ').filter(|word| word.len() == 1 && *word != "?") {
                assert!(
                    help.contains(&format!(" {letter} ")),
                    "{letter} after {keys} is not in:\n{help}"
                );
            }
        }
    }
}
