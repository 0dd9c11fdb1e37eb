//! Which score file a run counts in, and who a series' players are once that file has changed.

use std::fs::File;

use super::*;

/// As if the program were started in this folder.
fn from(folder: &str) -> Settings {
    Settings { local_table: format!("{folder}/scores.txt").into(), ..settings() }
}

/// Ann has beaten Bob in the folder `a`, and `b` is empty. Ann starts every game.
fn after_a_win() -> Harness {
    let mut ui = Harness::new(settings());
    for folder in ["a", "b"] {
        fs::create_dir(ui.path(folder)).unwrap();
    }
    ui.begin(playing("Ann", "Bob", from("a"))).press("14253");
    ui
}

fn playing(x: &str, o: &str, settings: Settings) -> Settings {
    let first = Some(crate::game::First::Always(crate::game::Mark::X));
    Settings { launch: Launch::Board(players(x, o)), first, ..settings }
}

impl Harness {
    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.path(name)).ok()
    }

    fn move_file(&mut self, from: &str, to: &str) -> &mut Self {
        fs::rename(self.path(from), self.path(to)).unwrap();
        self
    }
}

#[test]
fn a_folder_without_a_table_goes_on_with_the_last_one() {
    let mut ui = after_a_win();
    ui.begin(from("b")).press("Enter 14253 n Enter").shows("a/scores.txt").press("Up Enter 14253");
    assert_eq!(
        (ui.read("a/scores.txt").unwrap().as_str(), ui.read("b/scores.txt")),
        ("Ann 3\nBob 0\n", None)
    );
    ui.press("s").shows("a/scores.txt").begin(from("a")).press("s").lacks("scores.txt");
}

#[test]
fn setup_can_start_a_table_here() {
    let mut ui = after_a_win();
    ui.begin(from("b")).press("Down Enter Up Up Right").shows("a new one in this folder");
    ui.press("Enter 14253 c").lacks("Score file");
    assert_eq!(
        [ui.read("a/scores.txt"), ui.read("b/scores.txt")].map(Option::unwrap),
        ["Ann 1\nBob 0\n"; 2]
    );
}

#[test]
fn a_table_that_has_moved_keeps_its_series_and_its_cards() {
    let renamed = Settings { given_table: Some("a/league.txt".into()), ..from("a") };
    for (moves, settings) in [
        (
            vec![
                ("a/scores.txt", "b/scores.txt"),
                ("a/scores.txt.counted", "b/scores.txt.counted"),
            ],
            from("b"),
        ),
        (
            vec![
                ("a/scores.txt", "a/league.txt"),
                ("a/scores.txt.counted", "a/league.txt.counted"),
            ],
            renamed,
        ),
        (vec![("a", "c")], from("c")),
    ] {
        let mut ui = after_a_win();
        for (from, to) in moves {
            ui.move_file(from, to);
        }
        ui.begin(settings).press("Enter").shows("This series now counts in").press("14253");
        assert_eq!((ui.scores().as_str(), ui.read("a/scores.txt")), ("Ann 2\nBob 0\n", None));
        ui.press("s").shows("W W");
    }
}

#[test]
fn a_game_of_another_table_is_under_games_and_counts_there() {
    let mut ui = after_a_win();
    ui.press("y 14");
    fs::write(ui.path("b/scores.txt"), "").unwrap();
    ui.begin(from("b"))
        .lacks("Continue")
        .click("Games")
        .shows("A win will go to")
        .shows("a/scores.txt");
    ui.press("Enter").shows("A win goes to").press("253");
    assert_eq!([ui.read("a/scores.txt").unwrap(), ui.scores()], ["Ann 2\nBob 0\n", ""]);
}

#[test]
fn a_win_for_a_table_that_is_gone_waits_until_it_is_taken_or_the_table_is_back() {
    for (answer, here, back) in
        [("Enter", None, "Ann 2"), ("Right Enter", Some("Ann 1\nBob 0\n"), "Ann 1")]
    {
        let mut ui = after_a_win();
        let lock = File::create(ui.path("a/scores.txt.lock")).unwrap();
        lock.lock().unwrap();
        ui.press("y 14253").move_file("a/scores.txt", "stick.txt");
        drop(lock);
        ui.begin(from("b")).shows("Count 1 result in").press(answer);
        assert_eq!((ui.read("a/scores.txt"), ui.read("b/scores.txt").as_deref()), (None, here));
        ui.move_file("stick.txt", "a/scores.txt").begin(from("b")).lacks("Count 1");
        assert!(ui.read("a/scores.txt").unwrap().starts_with(back));
    }
}

#[test]
fn a_series_asks_who_a_player_is_who_has_gone_from_the_table() {
    for (answer, scores) in
        [("Down Enter", "Lily 2\nBob 0\n"), ("Enter", "Lily 1\nLilly 1\nBob 0\n")]
    {
        let mut ui = Harness::new(playing("Lilly", "Bob", settings()));
        ui.press("14253").with_scores("Lily 1\nBob 0\n").begin(settings()).press("Enter");
        ui.shows("Lilly is no longer in the score table").press(answer);
        ui.begin(settings()).press("Enter 14253");
        assert_eq!(ui.scores(), scores);
    }
}

#[test]
fn it_asks_in_a_first_game_too_but_not_about_a_newcomer_or_after_a_new_season() {
    let mut ui = Harness::new(settings());
    ui.with_scores("Lilly 1\n").begin(playing("Lilly", "New", settings())).press("5");
    ui.begin(settings()).press("Enter").shows("Current move");
    ui.with_scores("Lily 1\n").begin(settings()).press("Enter").shows("Who plays X now?");
    ui.press("Down Enter s n Right Enter Esc").shows("Current move: New");
}

#[test]
fn when_its_two_players_are_merged_a_series_asks_for_the_other() {
    for (x, o, keys, seat) in [("Jon", "John", "Enter 9 6", "X"), ("John", "Jon", "Enter 3", "O")] {
        for restarts in [false, true] {
            let mut ui = Harness::new(settings());
            ui.with_scores("Jon 1\nJohn 1\nJohn 2 1\n")
                .begin(playing(x, o, settings()))
                .press("1425");
            ui.press("s Home r John Enter Right Enter Esc");
            if restarts {
                ui.begin(settings()).press("Enter");
            }
            ui.shows(&format!("Who plays {seat}?")).press("Eve").press(keys);
            assert_eq!(ui.scores(), "John 3\nJohn 2 1\nEve 0\n");
        }
    }
}

#[test]
fn a_merge_in_another_window_just_before_the_last_move_gives_the_win_to_the_one_player() {
    let mut ui = Harness::new(playing("Jon", "John", settings()));
    ui.with_scores("Jon 1\nJohn 1\nJohn 2 1\n").press("14259");
    ui.beside(settings()).press("s r John Enter Right Enter");
    ui.press("6");
    assert_eq!(ui.scores(), "John 3\nJohn 2 1\n");
}

#[test]
fn a_rename_does_not_touch_a_seat_that_is_taken_after_it() {
    let mut ui = Harness::new(settings());
    ui.with_scores("Sam 1\n").press("Enter Sam Enter Bob");
    ui.beside(settings()).press("s r Sam Space K Enter a Sam Enter Enter");
    ui.press("Enter 14253");
    assert_eq!(ui.scores(), "Sam K 1\nSam 1\nBob 0\n");
}
