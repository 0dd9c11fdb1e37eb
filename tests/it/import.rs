//! The files of earlier releases, as they were written and as people have saved them since.

use std::thread;

use crate::pty::Pty;
use crate::saved_game::{continued, menu};
use crate::support::{HISTORY, Home, assert_has, data};

const SAVED: &str = "state/tictactoe/game.toml";
const OWED: &str = "state/tictactoe/owed.toml";
const PUZZLES: &str = "data/tictactoe/puzzles.toml";

fn sample(name: &str) -> String {
    data(&format!("formats/{name}")).unwrap()
}

fn history() -> String {
    sample("history-1.csv")
}

fn with(name: &str, contents: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    home.write(name, contents);
    home
}

fn games(home: &Home) -> String {
    home.run("games", "").stdout
}

/// Two games, without the columns that are `gone`.
fn without(gone: &[&str]) -> String {
    let rows = [
        "when,x,o,level,size,win,first,starter,moves,result,scores,id",
        "2026-12-23T19:02:11+01:00,Ann,Bob,,3.0,3.00,loser,X,a1 a2 b1 b2 c1,X,/club.txt,g1",
        "2026-12-23T19:05:40+01:00,Ann,Bob,,3,3,x,X,a1 a2 b1 b2 c1,X,/club.txt,g2",
    ];
    let row = |row: &str| {
        let cells = rows.first().unwrap().split(',').zip(row.split(','));
        let kept = cells.filter(|(column, _)| !gone.contains(column)).map(|(_, cell)| cell);
        Vec::from_iter(kept).join(",") + "\n"
    };
    rows.map(row).concat()
}

#[test]
fn each_history_comes_across_to_the_byte_and_is_kept() {
    for name in ["history-1.csv", "history-1-resigned.csv"] {
        let home = Home::with_history(sample(name));
        let run = home.run("games --csv", "");
        assert_eq!(
            (run.stdout, run.stderr, home.read(HISTORY)),
            (sample(name), "".into(), sample(name))
        );
    }
}

#[test]
fn so_does_one_that_a_spreadsheet_has_saved() {
    let plain = history().replace('\u{feff}', "").replace("\"Zoë, Jr.\"", "Zoë");
    let expected = games(&Home::with_history(&plain));
    let reversed = |line: &str| Vec::from_iter(line.rsplit(',')).join(",") + ",my note\n";
    let utf16 = format!("\u{feff}{}", plain.replace(',', "\t"));
    let sorted = [0, 3, 1, 2].map(|line| plain.lines().nth(line).unwrap());
    for saved in [
        format!("sep=;\n{}", plain.replace(',', ";")).replace('\n', "\r\n").into_bytes(),
        plain.replace('\n', "\r").into_bytes(),
        String::from_iter(plain.lines().map(reversed)).into_bytes(),
        sorted.join("\n").into_bytes(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        let run = Home::with_history(saved).run("games", "");
        assert_eq!(run.stdout, expected);
        assert!(run.stderr.lines().all(|line| line.contains("your own column")), "{}", run.stderr);
    }
}

#[test]
fn only_the_columns_that_replay_a_game_are_needed_and_deleting_one_later_doubles_nothing() {
    let home = Home::with_history(without(&[]));
    let whole = games(&home);
    assert_eq!(whole.matches("Ann won  tictactoe review a1a2b1b2c1").count(), 2);
    for gone in ["id", "scores", "first", "result"] {
        let run = Home::with_history(without(&[gone])).run("games", "");
        assert_eq!((&run.stdout, run.stderr.as_str()), (&whole, ""));
        home.write(HISTORY, without(&[gone]));
        assert_eq!(games(&home), whole);
    }
    let run = Home::with_history(without(&["when", "x", "level"])).run("games", "");
    assert_has(&run.stdout, "Player 1 won");
    assert_has(&run.stderr, "no column `x`");
    assert_has(&run.stderr, "no column `level`, so the computer is taken for a person");
    assert!(!run.stderr.contains("Mend it"));
}

#[test]
fn two_games_with_one_id_both_come_and_one_game_on_two_lines_comes_once() {
    let copied = without(&[]).replace("g2", "g1");
    assert_eq!(games(&Home::with_history(&copied)).matches("review").count(), 1);
    let changed = copied.replacen("Bob", "Cat", 1);
    assert_eq!(games(&Home::with_history(changed)).matches("review").count(), 2);
}

#[test]
fn a_damaged_line_is_named_once_and_mending_it_doubles_no_game() {
    let one_id = without(&[]).replace("g2", "g1").replacen("b2 c1", "c3 c1", 1);
    let no_ids = without(&["id"]).replacen("Ann", "Cat", 1);
    for (damaged, cause, count) in [
        (one_id.replacen("c3", "c9", 1), "c9 is off the board", 1),
        (history().replace("c1,X", "c1,O"), "line 2: left out", 2),
        (history() + "2026-12-25,\"Zo", "line 5: left out", 3),
        (without(&[]).replace("g2", "g2,more"), "one cell for each", 1),
        (without(&[]).replace(",g2", ""), "one cell for each", 1),
        (no_ids.replacen("c1", "c9", 1), "c9 is off the board", 1),
    ] {
        let home = Home::with_history(damaged);
        let first = home.run("games", "");
        assert_has(&first.stderr, cause);
        assert_has(&first.stderr, "keep it for those lines");
        assert_eq!(first.stdout.matches("review").count(), count, "{cause}");
        home.write(HISTORY, no_ids.replace("Ann", "Anna"));
        let second = home.run("games", "");
        assert_eq!((second.stdout, second.stderr.as_str()), (first.stdout, ""));
    }
}

#[test]
fn a_history_that_cannot_be_read_as_a_whole_comes_across_once_it_is_mended() {
    let latin = history().chars().filter_map(|c| u8::try_from(c).ok()).collect();
    for (damaged, cause) in [
        (latin, "line 3 is not UTF-8; save the file as UTF-8"),
        (history().replace(",x,o,", ",Black,White,").into_bytes(), "one called `Black`"),
        (without(&["moves"]).into_bytes(), "it has no column `moves`"),
    ] {
        let home = Home::with_history(damaged);
        for _ in 0..2 {
            assert_has(&home.run("games", "").stderr, cause);
        }
        home.write(HISTORY, history());
        assert_eq!(games(&home), games(&Home::with_history(history())));
    }
}

#[test]
fn a_column_of_the_users_own_is_named() {
    let home = Home::with_history(history().replacen('\n', ",notes\n", 1));
    let run = home.run("games", "");
    assert_has(&run.stderr, "your own column `notes` is not imported, so keep the file");
    assert_eq!(run.stdout.matches("review").count(), 3);
}

#[test]
fn junk_gets_ten_warnings_and_a_count() {
    let run = Home::with_history(history() + &"x\n".repeat(25_000)).run("games", "");
    assert_eq!((run.stdout.lines().count(), run.stderr.lines().count()), (4, 12));
    assert_has(&run.stderr, "line 14: left out");
    assert_has(&run.stderr, "the like for 24990 more lines");
}

#[test]
fn the_saved_series_keeps_its_names_rules_tally_and_moves() {
    let text = continued(&with(SAVED, sample("game-1.toml")), "exec \"$0\"").text();
    for part in [
        "Current move: Mary Jane (X)",
        "4 × 4, 3 in a row",
        "Game 7",
        "Computer (hard)",
        "1. d4 a1",
        "2. d1",
    ] {
        assert_has(&text, part);
    }
}

#[test]
fn a_saved_game_that_had_ended_is_not_offered() {
    let home = with(SAVED, sample("game-1.toml"));
    home.write("state/tictactoe/ended.txt", sample("ended-1.txt"));
    assert!(!menu(&home).contains("Continue"));
}

#[test]
fn a_series_of_two_names_that_differ_in_their_spaces_still_opens() {
    let home = with(
        SAVED,
        sample("game-1.toml").replace("Computer", "Mary  Jane").replace("computer =", "# ="),
    );
    Pty::start(&home, "").wait_for("game 7").press("\r").wait_for("Who plays O?");
}

#[test]
fn owed_games_are_delivered_where_they_say_however_many_programs_start_at_once() {
    let home = &with(OWED, sample("owed-1.toml"));
    home.write(HISTORY, without(&["id"]));
    home.write("league.txt", "");
    thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| assert_eq!(games(home).matches("review").count(), 4));
        }
    });
    Pty::start(home, "--scores league.txt").wait_for("Mary Jane and Bob: game 3");
    assert_eq!(home.read("league.txt"), "Mary Jane 0\nBob 0\n");
    assert_has(&games(home), "2026-12-23 19:02  Mary Jane  Bob  Mary Jane won");
    assert_has(&games(home), "2026-12-23 19:05  Mary Jane  Bob  draw");
    assert_eq!(home.read(OWED), sample("owed-1.toml"));
}

#[test]
fn a_damaged_or_newer_file_is_named_and_stops_no_other() {
    let saved = sample("game-1.toml");
    for (name, damaged, cause) in [
        (
            SAVED,
            saved.replace("version = 1", "version = 2"),
            "game.toml: it is from a newer version",
        ),
        (SAVED, saved.replace("d1", "d4"), "d4 is filled"),
        (SAVED, saved.replace("Mary Jane", "\\u001b[2J"), "game.toml: it is damaged"),
        (OWED, "version = 1\n[[game]]\nwhen".into(), "owed.toml: it is damaged"),
        (PUZZLES, "solved = [".into(), "puzzles.toml: it is damaged"),
    ] {
        let home = with(name, &damaged);
        home.write(HISTORY, history());
        let run = home.run("games", "");
        assert_has(&run.stderr, cause);
        assert_eq!((run.stdout.lines().count(), home.read(name)), (4, damaged));
        home.write(SAVED, &saved);
        assert_has(&continued(&home, "exec \"$0\"").text(), "Game 7");
    }
}
