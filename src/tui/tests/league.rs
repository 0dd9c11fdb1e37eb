//! Keeping the league on the scoreboard: its edits, their undo, and the seasons.

use super::*;

/// On the scoreboard, after Ann has beaten Bob and Cat has beaten Ann.
fn league() -> Harness {
    let mut ui = Harness::new(on_board(3, 3));
    ui.press("14253 p Cat Enter 14253 s Home");
    assert_eq!(ui.scores(), START);
    ui
}

const START: &str = "Ann 1\nCat 1\nBob 0\n";

#[test]
fn each_change_is_made_by_a_key_or_a_click_and_can_be_taken_back() {
    for (entry, keys, scores) in [
        ("a add", "Dan Enter ７ Enter", "Dan 7\nAnn 1\nCat 1\nBob 0\n"),
        ("e wins", "0 Enter", "Cat 1\nAnn 0\nBob 0\n"),
        ("r rename", "Eve Enter", "Eve 1\nCat 1\nBob 0\n"),
        ("r rename", "Cat Enter Right Enter", "Cat 2\nBob 0\n"),
        ("d remove", "Right Enter", "Cat 1\nBob 0\n"),
        ("n new season", "Right Enter", ""),
    ] {
        for by_mouse in [false, true] {
            let mut ui = league();
            let before = ui.text();
            let choose = |ui: &mut Harness, entry: &str| {
                if by_mouse {
                    ui.click(entry)
                } else {
                    ui.press(entry.split(' ').next().unwrap())
                };
            };
            choose(ui.lacks("u undo"), entry);
            assert_eq!(ui.press(keys).scores(), scores);
            choose(&mut ui, "u undo");
            assert_eq!(ui.shows("Took back").scores(), START);
            assert_eq!(ui.press("Down Home").text(), before, "{entry}");
            ui.press("Esc y").shows("Current move: Ann").shows("O  Cat");
        }
    }
}

#[test]
fn changes_are_taken_back_in_turn_until_a_game_is_counted() {
    let mut ui = league();
    ui.press("r Eve Enter r Cat Enter Right Enter e 9 Enter uuu");
    assert_eq!(ui.scores(), START);
    ui.press("Home e 5 Enter").beside(on_board(3, 3)).press("14253");
    ui.press("u").shows("Nothing can be taken back");
    assert!(ui.scores().starts_with("Ann 6"));
}

#[test]
fn a_bad_name_or_number_is_refused_in_place() {
    let mut ui = league();
    ui.press("a ann Enter")
        .shows("Ann is in the table already")
        .press("Esc e -1 Enter")
        .shows("whole number");
    assert_eq!(ui.scores(), START);
}

#[test]
fn each_season_has_its_dates_its_champion_and_its_own_cards() {
    let mut ui = league();
    ui.press("n Right Enter").shows("No scores yet").press("Esc y 14253 s");
    ui.shows("This season, since 2026-03-01")
        .shows("Ann leads with 1 win")
        .shows("beat Cat")
        .lacks("lost to");
    ui.click("‹ earlier")
        .shows("Champions: Ann and Cat, with 1 win")
        .shows("lost to Cat")
        .lacks("a add");
    ui.press("d e n").lacks("Wins of").press("Right").shows("This season");
}

#[test]
fn a_table_that_is_set_to_zero_or_deleted_by_hand_starts_a_season() {
    for text in ["Ann 0\nBob 0\nCat 0\n", ""] {
        let mut ui = league();
        ui.with_scores(text).press("Esc s").lacks("beat");
        ui.press("Esc y 14253 s").shows("beat Cat").lacks("beat Bob");
    }
}

#[test]
fn the_leader_stands_out_at_every_size() {
    let mut ui = league();
    ui.press("e 3 Enter Down");
    for (width, height) in [(60, 18), (80, 24), (120, 40)] {
        ui.resize(width, height)
            .shows("★ Ann leads with 3 wins")
            .shows("Head to head")
            .shows("Recent form");
    }
    ui.shows("█████████");
}

#[test]
fn taking_back_a_merge_leaves_every_game_with_whoever_played_it() {
    let mut ui =
        Harness::new(Settings { launch: Launch::Board(players("Jon", "Bob")), ..settings() });
    ui.press("14253")
        .begin(Settings { launch: Launch::Board(players("John", "Bob")), ..settings() });
    ui.press("14253 y 5 s Home r John Enter Right Enter Esc 1 s u")
        .begin(settings())
        .shows("John and Bob");

    let mut ui =
        Harness::new(Settings { launch: Launch::Board(players("Sam", "Bob")), ..settings() });
    ui.with_scores("Sam 2\nCat 1\nBob 0\n").press("14 s r Sam Space K Enter a Sam Enter Enter");
    ui.press("r Cat Enter Right Enter u Esc 253");
    assert!(ui.scores().starts_with("Sam K 3\n"), "{}", ui.scores());
}

#[test]
fn taking_back_a_new_season_takes_its_own_archive() {
    let mut ui = league();
    fs::write(ui.path("scores-2026-03-01-2.txt"), "Old 9\n").unwrap();
    assert_eq!(ui.press("n Right Enter u").scores(), START);
    assert!(ui.path("scores-2026-03-01-2.txt").exists());
}

#[test]
fn a_card_follows_a_rename_into_earlier_seasons_and_survives_an_undo() {
    let mut ui = league();
    ui.press("d Right Enter r Kit Enter d Right Enter uuu Home").shows("beat Bob");
    ui.press("n Right Enter Esc y 14253 s r Eve Enter Left Home").shows("╭ Ann").shows("beat Bob");
}

#[test]
fn an_edit_by_hand_shows_at_the_next_key_and_during_a_game_is_asked_about() {
    let mut ui = league();
    let edit = |ui: &Harness, text| {
        fs::write(ui.path("scores.txt"), text).unwrap();
        let file = fs::File::options().write(true).open(ui.path("scores.txt")).unwrap();
        file.set_modified(crate::testing::evening().timestamp().try_into().unwrap()).unwrap();
    };
    edit(&ui, "Ann 7\nCat 1\n");
    ui.press("Down").shows("Ann leads with 7").press("Esc y 14");
    edit(&ui, "Anna 7\nCat 1\n");
    ui.press("2").shows("Ann is no longer").press("Down Enter 253 s").shows("beat Bob");
    assert_eq!(ui.scores(), "Anna 8\nCat 1\n");
}
