//! A group that takes turns, and the tally that each pair keeps.

use super::*;

const STARTER_WINS: &str = "14253";
const SECOND_WINS: &str = "142596";
const DRAW: &str = "123546879";

impl Harness {
    /// Such as `Ann 2 Bob 0, O starts`.
    fn seats(&self) -> String {
        let Session { players, series, .. } = &self.app.model.session;
        let (ByMark { x, o }, wins) = (players.names(), series.tally().wins);
        format!("{x} {} {o} {}, {} starts", wins.x, wins.o, series.game.starter())
    }
}

fn at_two_nil() -> Harness {
    let mut ui = Harness::new(on_board(3, 3));
    ui.press(STARTER_WINS).press("y").press(SECOND_WINS);
    ui
}

#[test]
fn the_same_two_keep_their_tally_and_their_turn_to_start() {
    for (changes, seats) in [
        ("Up Enter", "Ann 2 Bob 0, O starts"),
        ("Right Right Up Enter", "Ann 2 Bob 0, O starts"),
        ("bob Enter Ann Enter", "bob 0 Ann 2, X starts"),
        ("Up Up Right Enter", "Ann 2 Bob 0, X starts"),
        ("Cat Enter Enter", "Cat 0 Bob 0, X starts"),
    ] {
        assert_eq!(at_two_nil().press("c").press(changes).seats(), seats, "{changes}");
    }
}

#[test]
fn a_round_of_four_is_p_and_enter_once_everyone_has_played() {
    let mut ui = Harness::new(on_board(3, 3));
    ui.with_scores("Zed 9\n").press(STARTER_WINS);
    for (keys, seats, game) in [
        ("p Cat Enter", "Ann 0 Cat 0, O starts", STARTER_WINS),
        ("p Dan Enter", "Dan 0 Cat 0, X starts", DRAW),
        ("p Enter", "Dan 0 Bob 0, O starts", DRAW),
        ("p Enter", "Ann 1 Bob 0, O starts", STARTER_WINS),
        ("p Enter", "Cat 0 Bob 0, X starts", STARTER_WINS),
        ("p Enter", "Cat 0 Dan 0, X starts", ""),
    ] {
        assert_eq!(ui.press(keys).seats(), seats);
        ui.press(game);
    }
    ui.shows("Game 2");
    assert_eq!(ui.scores(), "Zed 9\nCat 2\nAnn 1\nBob 1\nDan 0\n");
}

#[test]
fn the_list_has_the_rest_of_the_table_and_enter_takes_a_name_as_it_is_typed() {
    let mut ui = Harness::new(on_board(3, 3));
    ui.with_scores("Daniel 2\nEve 1\n").press(STARTER_WINS).press("p").shows("▶ Daniel");
    ui.press("ann Enter").shows("need different names").press("Esc p dan").shows("new player");
    ui.shows("▶ dan").lacks("Eve").click("Daniel");
    assert_eq!(ui.seats(), "Ann 0 Daniel 0, O starts");
}

#[test]
fn a_pair_keeps_its_tally_through_a_rename() {
    let mut ui = at_two_nil();
    ui.press("p Cat Enter s End r Rob Enter Esc").press(SECOND_WINS).press("p Enter");
    assert_eq!(ui.seats(), "Ann 2 Rob 0, O starts");
}

#[test]
fn the_scores_beside_the_board_always_have_both_players() {
    let mut ui = Harness::new(on_board(3, 3));
    ui.with_scores(&(String::from_iter((0..20).map(|number| format!("P{number} 2\n"))) + "Bob 0"));
    for (width, height) in [(60, 18), (80, 24), (120, 40)] {
        ui.resize(width, height).shows("21 Bob").shows(" - Ann");
    }
    ui.press(DRAW).resize(60, 18).shows("21 Ann").shows("21 Bob");
}

#[test]
fn turns_go_on_after_a_quit_and_a_mistyped_newcomer_can_be_changed() {
    let mut ui = Harness::new(on_board(3, 3));
    ui.press(SECOND_WINS).begin(settings()).press("Enter p").shows("Bob stays");
    ui.press("Zeo Enter p").shows("Bob stays").press("Zoe Enter").begin(settings());
    assert_eq!(ui.shows("Zoe and Bob").press("Enter").seats(), "Zoe 0 Bob 0, X starts");
}

#[test]
fn of_two_who_sat_down_together_the_second_stays_after_a_draw() {
    let mut ui = Harness::new(settings());
    ui.press("Enter Ann Enter Enter").press(DRAW).press("p").shows("Player 2 stays");
}
