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
    ui.begin(settings);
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
    ui.press("s")
        .shows("2 won  0 drawn  1 lost")
        .shows("Last five  W W L")
        .shows("games played here");
    ui.shows("Bob               2   0   0").shows("Cat               0   0   1");
    ui.press("Enter").shows("Games of Ann").shows("1 of 3");
    ui.press("Esc /SO").shows("╭ Solo").shows("hard              0   0   1");
    ui.press("x").shows("No such name").press("Backspace Enter Enter").shows("Games of Solo");
}

#[test]
fn an_empty_scoreboard_offers_the_file_of_the_last_game() {
    let mut ui = next_day(Settings { scores: "/elsewhere/scores.txt".into(), ..settings() });
    ui.press("s")
        .shows("The last game went to /league/scores.txt")
        .press("u")
        .lacks("No scores")
        .shows("Cat");
    ui.press("Esc Enter Enter Enter Enter Enter");
    assert_eq!(ui.app.model.session.scores, settings().scores);
}

#[test]
fn practice_says_so_and_is_not_scored() {
    let mut ui = Harness::new(on_board(3, 3));
    ui.press("14253 v Home Right Right Right Right Enter").shows("Practice").lacks("Scores");
    ui.press("96").shows("Bob wins!").press("y").shows("Current move: Ann").shows("2. b1 b2");
    ui.press("Esc")
        .shows("Review")
        .press("Esc")
        .shows("Ann wins!")
        .shows("O  Bob                 0");
    assert_eq!((ui.games.len(), ui.standings.table.get(&name("Bob")).unwrap().wins), (1, 0));
}

#[test]
fn in_practice_undo_stops_where_it_began() {
    let mut ui = Harness::new(on_board(3, 3));
    ui.press("14253 v Home Right Right Right Right Enter").lacks("undo").lacks("resign");
    ui.press("96").shows("Bob wins!").press("uuuu").shows("2. b1 b2").lacks("3. ").lacks("undo");
}

#[test]
fn practice_keeps_the_computer_and_its_level() {
    let mut ui = next_day(settings());
    ui.click("Games").press("Enter Home Right Enter").shows("Computer (hard)").shows("Thinking");
}
