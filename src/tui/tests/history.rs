//! What the history gives: Setup as it was, past games, cards, and practice.

use super::*;
use crate::computer::Level;
use crate::testing::name;

/// Ann beats Bob twice and loses to Cat; Solo loses to the computer at gomoku.
pub(super) fn next_day(settings: Settings) -> Harness {
    let mut ui = Harness::new(super::settings());
    for (x, o, keys) in [("Ann", "Bob", "14253 y 142596"), ("Cat", "Ann", "14253")] {
        ui.begin(Settings { launch: Launch::Board(players(x, o)), ..super::settings() })
            .press(keys);
    }
    let solo = Launch::Board(players("Solo", "Computer"));
    ui.begin(Settings { launch: solo, computer: Some(Level::Hard), ..on_board(15, 5) });
    for (own, reply) in (1..=5).map(|n| (format!("a{}", 2 * n), format!("h{}", n + 5))) {
        ui.play(&own).send(Event::Answer(Answer::Move(reply.parse().unwrap())));
    }
    // The menu opens on Continue, and Play is below it.
    ui.begin(settings).press("Down");
    ui
}

#[test]
fn setup_opens_as_it_was_unless_flags_or_the_config_say_otherwise() {
    next_day(settings()).press("Enter").shows("X  Solo").shows("15 × 15").shows("computer, hard");
    let names = ByMark { x: None, o: Some(name("Dan")) };
    let mut ui = next_day(Settings { rules: Rules::new(4, 3).ok(), names, ..settings() });
    ui.press("Enter").shows("X  Solo").shows("O  Dan").shows("4 × 4").shows("a person");
}

#[test]
fn a_name_field_completes_known_names_and_points_out_new_ones() {
    let mut ui = next_day(settings());
    ui.press("Enter Enter Enter c")
        .shows("X  cat")
        .shows("Tab complete")
        .press("Tab")
        .shows("X  Cat");
    ui.lacks("new name").press("z").shows("Catz is a new name");
    ui.press("Backspace Backspace Enter Enter").shows("Current move: Ca (X)");
}

#[test]
fn games_are_listed_newest_first_and_open_their_review() {
    let mut ui = next_day(settings());
    ui.click("Games")
        .shows("1 of 4")
        .shows("Computer won")
        .shows("15 × 15")
        .shows("15×15")
        .shows("3×3");
    ui.press("Down").shows("Cat won").press("End Enter").shows("Review").shows("3. c1");
    ui.press("Esc").click("Cat").shows("2 of 4").click("Cat").shows("Review");
}

#[test]
fn a_card_has_the_record_against_each_opponent_and_level() {
    let mut ui = next_day(settings());
    ui.press("s").shows("People                2  0  1 ").shows("W W L");
    ui.shows(" Bob                  2  0  0 ").shows(" Cat                  0  0  1 ");
    ui.press("Enter").shows("Games of Ann").shows("1 of 3");
    ui.press("Esc /SO").shows("╭ Solo").shows("People                0  0  0 ");
    ui.shows("Computer              0  0  1 ").shows(" hard                 0  0  1 ");
    ui.press("x").shows("No such name").press("Backspace Enter Enter").shows("Games of Solo");
}

#[test]
fn practice_is_not_scored_and_its_undo_stops_where_it_began() {
    let launch = reviewing(crate::testing::game(3, 3, "a1 a2 b1 b2"));
    let mut ui = Harness::new(Settings { launch, computer: Some(Level::Easy), ..settings() });
    ui.press("Enter").shows("Practice").lacks("Scores").lacks("undo").lacks("resign");
    ui.press("3")
        .shows("Player 1 wins!")
        .press("uuuu")
        .shows("2. b1 b2")
        .lacks("3. ")
        .lacks("undo");
    assert!(ui.games().is_empty() && ui.scores().is_empty());
}

#[test]
fn practice_keeps_the_computer_and_its_level() {
    let mut ui = next_day(settings());
    ui.click("Games").press("Enter Home Right Enter").shows("Computer (hard)").shows("Thinking");
}

#[test]
fn the_scoreboard_renames_a_player_and_asks_before_it_merges_two() {
    let mut ui = next_day(settings());
    ui.press("s r").shows("Rename Ann to:").press("=1 Enter").shows("A name cannot have =");
    ui.press("Esc r Anna Enter").shows("Renamed Ann (2 wins) to Anna").shows("╭ Anna");
    ui.press("m").shows("Renamed Ann to Anna in 3 past games").press("Esc");
    ui.press("Down r bob Enter").shows("bob is a player already").press("n");
    assert_eq!(ui.scores(), "Anna 2\nCat 1\nBob 0\n");
    ui.press("r Bob Enter Right Enter").shows("Merged Cat (1 win) into Bob");
    assert_eq!(ui.scores(), "Anna 2\nBob 1\n");
    ui.press("x").shows("╭ Bob").shows("People                1  0  2 ");
}

#[test]
fn a_long_list_of_games_is_read_as_far_as_it_is_scrolled() {
    let mut ui = Harness::new(settings());
    let line = |number| format!("P{number},Bob,3,3,X,a1a2b1b2c1\n");
    let history = "x,o,size,win,starter,moves,level\n".to_owned()
        + &String::from_iter((1..=1200).map(line)).replace('\n', ",\n");
    fs::write(ui.folder.path().join("games.csv"), history).unwrap();
    ui.begin(settings()).click("Games").shows("P1200 won").press("End").shows("P1 won");
    for _ in 0..40 {
        ui.press("PageUp").shows(" won");
    }
    ui.shows("P761 won").shows("440 of 1200");
}
