//! Records through the binary: files, standard input, a paste, and the history as SGF.

use std::fs::File;

use crate::support::{HISTORY, Home, assert_has, data};

/// Ann has four in a row from h8 to k8, and Bob is to move.
const SGF: &str = "(;GM[4]SZ[15]PB[Ann]PW[Bob];B[hh];W[gh];B[ih];W[aa];B[jh];W[ca];B[kh])";
const ROW: &str = "(;GM[4]SZ[3]PB[José]PW[Bob];B[aa];W[ab];B[ba];W[bb];B[ca])";

#[test]
fn a_record_comes_from_a_file_or_from_standard_input() {
    let home = Home::new();
    home.write("game", SGF);
    for (args, input) in [("game", ""), ("-", SGF), ("--size 15 --win 5 -", "h8g8i8a1j8c1k8")] {
        let run = home.run(&format!("analyze --time 1 --best {args}"), input);
        assert_eq!((run.stdout.as_str(), run.stderr.as_str()), ("l8\n", ""));
    }
}

#[test]
fn a_file_does_not_hide_the_square_that_it_is_named_like() {
    let home = Home::new();
    home.write("b2", ROW);
    assert_has(&home.run("analyze b2", "").stdout, "to move: O");
    for name in ["./b2", "draw_2024.sgf", "resigned", "h8_1-0_final.sgf"] {
        home.write(name, ROW);
        assert_eq!(home.run(&format!("analyze {name}"), "").stdout, "result: X wins\n");
    }
}

#[test]
fn a_review_has_the_records_names_in_any_encoding_unless_flags_give_others() {
    let home = Home::new();
    let utf16 = "\u{feff}".encode_utf16().chain(ROW.encode_utf16()).flat_map(u16::to_le_bytes);
    for bytes in [ROW.into(), Vec::from_iter(utf16)] {
        assert_has(&home.run("review -", bytes).stdout, "José won");
    }
    assert_has(&home.run("-x Kim review -", ROW).stdout, "Kim won");
}

#[test]
fn squares_beyond_three_by_three_are_reviewed_as_gomoku() {
    let review = |args| Home::new().run(args, "").stdout;
    assert_has(&review("review h8i9"), "1. i9 O");
    assert_eq!(review("review 1. h8 i9 1-0"), review("review --size 15 --win 5 h8i9"));
}

#[test]
fn analyze_takes_the_position_after_so_many_moves() {
    let analyze = |args: &str| Home::new().run(&format!("analyze {args}"), "").stdout;
    assert_has(&analyze("--move 3 a1 b2 c3 c1 a3"), "to move: O\nvalue: draw\nbest: b1\n");
}

#[test]
fn a_review_as_sgf_has_signs_comments_and_better_lines_and_reads_back() {
    let (home, moves) = (Home::new(), "a1 b2 c3 c1 a3 a2 b3");
    let sgf = home.run(&format!("review --sgf {moves}"), "").stdout;
    assert_has(&sgf, "(\n;W[cc]BM[2]C[2. c1?? O ");
    assert_has(&sgf, ")(\n;W[bc]C[O threatens to win at b3.]");
    assert_eq!(home.run("review -", sgf).stdout, home.run(&format!("review {moves}"), "").stdout);
}

#[test]
fn any_of_ten_thousand_games_opens() {
    let home = Home::new();
    home.write(
        "all.sgf",
        format!("{}{ROW}", SGF.replace("PB", &format!("C[{}]PB", "x".repeat(200))).repeat(9_999)),
    );
    assert_eq!(home.run("analyze --game 10000 all.sgf", "").stdout, "result: X wins\n");
}

#[test]
fn a_record_that_cannot_be_read_is_a_usage_error_that_names_it() {
    let home = Home::new();
    home.write("pass.sgf", "(;SZ[15];B[hh];W[];B[aa])");
    File::create(home.path("large.sgf")).unwrap().set_len((128 << 20) + 1).unwrap();
    for (args, message) in [
        ("review pass.sgf", "pass.sgf: move 1 by O is a pass"),
        ("review large.sgf", "large.sgf: it is too large for a file of records (over 128 MiB)"),
        ("review missing.psq", "cannot read missing.psq"),
        ("analyze --move 2 b2", "the record has 1 single move"),
        ("analyze -", "standard input: it is empty"),
        ("analyze --game 2 b2", "there is no game 2"),
    ] {
        let run = home.run(args, "");
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""));
        assert_has(&run.stderr, message);
    }
}

#[test]
#[cfg(unix)]
fn past_games_read_back_from_sgf() {
    let home = Home::new();
    assert_eq!(home.run("games --sgf", "").stdout, "");
    home.write(HISTORY, data("formats/history-1.csv").unwrap());
    let (table, sgf) = (home.run("games", "").stdout, home.run("games --sgf", "").stdout);
    assert_eq!(sgf.lines().count(), 3);
    for (number, row) in (1..).zip(table.lines().skip(1)) {
        let moves = |args: &str, input| {
            let review = home.run(args, input).stdout;
            review.trim_end().rsplit_once('\n').unwrap().0.to_owned()
        };
        let (_, command) = row.split_once("tictactoe ").unwrap();
        assert_eq!(moves(&format!("review --game {number} -"), &*sgf), moves(command, ""));
    }
}

#[cfg(unix)]
mod on_the_screen {
    use super::*;
    use crate::pty::Pty;

    #[test]
    fn a_piped_record_opens_and_the_keys_work() {
        let home = Home::new();
        home.write("game.sgf", ROW);
        let mut pty = Pty::shell(&home, "cat game.sgf | \"$0\" review -");
        assert_eq!(pty.wait_for("José won").press("q").finish(), 0);
        assert_eq!(pty.left_changed(), [""; 0]);
    }

    #[test]
    fn an_export_never_replaces_a_file_and_opens_by_its_path() {
        let home = Home::new();
        let mut pty = Pty::start(&home, "review a1 b2");
        pty.wait_for("no mistake").press("e").wait_for("-1.sgf").press("ae").wait_for("-2.sgf");
        let name = home.files().into_iter().find(|name| name.ends_with("-2.sgf")).unwrap();
        let mut pty = Pty::start(&home, "");
        pty.wait_for("Games").press("jjj\ro").press(&name).press("\r").wait_for("no mistake");
    }

    #[test]
    fn a_paste_on_the_games_screen_opens_its_review_or_says_why_not() {
        let (home, paste) = (Home::new(), |text| format!("\x1b[200~{text}\x1b[201~"));
        let mut pty = Pty::start(&home, "");
        pty.wait_for("Games").press("jjj\r").wait_for("o open");
        pty.press(&paste("h8 \x1b[2J")).wait_for("move 1 by O");
        pty.press(&paste(ROW)).wait_for("José won");
    }
}

/// The limit is on address space, in KiB.
#[test]
#[cfg(target_os = "linux")]
fn a_large_file_is_read_or_refused_within_512_mib() {
    let home = Home::new();
    let game = SGF.replace("PB", &format!("C[{}]PB", "x".repeat(60_000))).into_bytes();
    let large = |piece: &[u8], mebibytes: usize| piece.repeat((mebibytes << 20) / piece.len());
    for (bytes, code) in [(large(&[0x80], 100), 2), (large(&game, 127), 0)] {
        home.write("large", bytes);
        let script = "ulimit -v 524288; exec \"$0\" analyze --time 1 --best large";
        let run = home.command("sh").args(["-c", script, crate::support::BINARY]).output().unwrap();
        assert_eq!(run.status.code(), Some(code));
    }
}
