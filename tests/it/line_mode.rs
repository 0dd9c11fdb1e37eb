//! Line mode through the binary: the transcripts, the course rules, and awkward input.

use crate::support::{BINARY, Home, X_WINS, assert_has, data, finish, series};

const PICK: &str = "Pick a spot (row col)\n";
/// In the classic dialect.
const STARTER_WINS: &str = "0 0 1 0 0 1 1 1 0 2 ";
const DRAW: &str = "0 0 0 1 0 2 1 1 1 0 1 2 2 1 2 0 2 2 ";

fn menu(input: impl AsRef<[u8]>) -> String {
    Home::new().run("--line", input).stdout
}

fn classic(flags: &str, input: &str) -> String {
    Home::new().run(&format!("--line=classic {flags}"), input).stdout
}

/// Who moved first in each game of a classic run.
fn starters(output: &str) -> String {
    output
        .split("(y/n)")
        .filter_map(|game| game.split_once("Current move: Player ")?.1.get(..1))
        .collect()
}

#[test]
fn every_transcript_is_reproduced_byte_for_byte() {
    for (name, args) in [
        ("classic-size4", "--line=classic --size 4"),
        ("classic-three-games", "--line=classic"),
        ("menu-one-line", "--line"),
        ("menu-size10-win3", "--line=menu --size 10 --win 3"),
        ("menu-win", ""),
    ] {
        let file = |kind| data(&format!("transcripts/{name}.{kind}"));
        let input = file("in").unwrap();
        for input in [format!("\u{feff}{}", input.trim_end().replace('\n', "\r\n")), input] {
            let home = file("scores-before").map_or_else(Home::new, Home::with_scores);
            let run = home.run(args, input);
            assert_eq!((run.code, Some(run.stdout)), (Some(0), file("out")), "{name}");
            assert_eq!(
                home.path("scores.txt").exists().then(|| home.read("scores.txt")),
                file("scores-after")
            );
        }
    }
}

#[test]
fn a_filled_square_is_refused_and_the_same_player_goes_again() {
    let output = classic("", "1 1 1 1 0 0");
    assert_has(
        &output,
        "Player 2 \nEnter row: Enter column: That space is filled. Choose another.\nEnter row: ",
    );
    assert_has(&output, " O |   |   \n---+---+---\n   | X |   \n");
    assert_has(&Home::new().run("--line", "1 A B 1 1 1 1").stderr, "row 1, column 1 is filled");
}

#[test]
fn a_win_is_declared_at_once_in_the_fixed_words() {
    let output = classic("", STARTER_WINS);
    assert_eq!(output.matches("\n Current move: Player ").count(), 5);
    assert_has(&output, "\n **** Player 1 wins! **** \nWould you like");
}

#[test]
fn a_full_board_is_a_draw_in_the_fixed_words() {
    assert_has(&classic("", DRAW), "\n **** The game has ended in a draw **** \n");
}

#[test]
fn play_again_is_asked_until_it_is_answered() {
    let output = classic("", &format!("{DRAW} maybe Y {DRAW} N {DRAW}"));
    assert_eq!((output.matches("(y/n): ").count(), output.matches("draw").count()), (3, 2));
    let output = menu(format!("1 A B {X_WINS} not now\ny {X_WINS} 7 0"));
    assert_eq!((output.matches("Play again?").count(), output.matches("EXIT").count()), (3, 2));
}

#[test]
fn the_loser_starts_and_after_a_draw_the_second_mover() {
    let input = format!("{STARTER_WINS} y {DRAW} y {DRAW} y {STARTER_WINS} y");
    assert_eq!(starters(&classic("", &input)), "12121");
    assert_eq!(starters(&classic("--first x", &input)), "11111");
    assert_eq!(starters(&classic("--first o", &input)), "22222");
}

#[test]
fn x_is_first_in_every_menu_game_unless_told_otherwise() {
    let input = series("A", "B", 1) + "1";
    assert_has(&menu(&input), "yes\nIt's X's turn!");
    assert_has(&Home::new().run("--line --first loser", &input).stdout, "yes\nIt's O's turn!");
}

#[test]
fn rows_and_columns_count_from_zero_on_any_size() {
    let output = classic("--size 20", "20 -1 19 0");
    assert_eq!(output.matches("Enter a number from 0 to 19.\n").count(), 2);
    assert_has(&output, &format!("\n X {}\n\n Current move: Player 2 \n", "|   ".repeat(19)));
}

#[test]
fn names_are_asked_for_until_valid_and_pieces_are_told() {
    let output = menu(b"1\n\n  Mary Jane \n\x1b[31m\n\xff\nMARY JANE\nBob\n");
    assert_eq!(output.matches("Player 2, enter your name: ").count(), 4);
    assert_has(&output, "\nMary Jane, you'll be X's\nBob, you'll be O's\n\n");
}

#[test]
fn show_scores_lists_the_top_ten_by_wins() {
    let scores: String = (1..=12).map(|wins| format!("P{wins} {wins}\n")).collect();
    let top: String = (3..=12).rev().map(|wins| format!("P{wins}: {wins}\n")).collect();
    assert_has(
        &Home::with_scores(scores).run("--line", "2").stdout,
        &format!("**HIGH SCORES**\n{top}\n***"),
    );
}

#[test]
fn commas_and_brackets_separate_numbers() {
    assert_eq!(menu("1 A B 1,1 (2, 1) (1,2) 2 ,2 1\n3"), menu(format!("1 A B {X_WINS}")));
}

#[test]
fn each_bad_move_is_one_refusal() {
    let bad: [&[u8]; 6] =
        [b"one 1 1", b"1 two 2 2", b"\xff 1", b"99999999999999999999 1", b"0 1", b"-1\n257"];
    for line in bad {
        assert!(
            menu([b"1 A B\n", line, b"\n"].concat()).ends_with(&format!("-\n{PICK}{PICK}")),
            "{line:?}"
        );
    }
}

#[test]
fn input_may_end_only_at_the_menu_or_at_play_again() {
    for (args, input, code) in [
        ("--line", "", 0),
        ("--line", &series("A", "B", 1), 0),
        ("--line=classic", DRAW, 0),
        ("--line", "1\nAnn\n", 1),
        ("--line", "1 A B 1", 1),
        ("--line=classic", "", 1),
    ] {
        let run = Home::new().run(args, input);
        assert_eq!(
            (run.code, run.stderr.lines().count()),
            (Some(code), code as usize),
            "{input:?}"
        );
    }
}

#[test]
fn a_line_over_a_mebibyte_ends_the_run() {
    let line = |length: usize| " ".repeat(length - 1) + "0\r\n";
    assert_eq!(Home::new().run("--line", line(1 << 20)).code, Some(0));
    let run = Home::new().run("--line", line((1 << 20) + 1));
    assert_eq!(
        (run.code, run.stderr.as_str()),
        (Some(1), "tictactoe: a line of input is longer than 1 MiB\n")
    );
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    for args in ["--line", "--line=classic", "man", "completions bash", "--help", "scores"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let home = Home::new();
        let child = home.command(BINARY).args(args.split(' ')).stdout(writer).spawn().unwrap();
        let run = finish(child, "2 ".repeat(100_000));
        assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""), "{args}");
    }
}

#[test]
fn the_config_and_flags_for_looks_change_nothing() {
    let home = Home::new();
    home.write("config/tictactoe/config.toml", "size = 9\nbroken");
    assert_eq!(home.run("--line --ascii --no-mouse", "1 A B").stdout, menu("1 A B"));
}

#[test]
fn the_computer_asks_for_one_name_announces_its_moves_and_keeps_no_score() {
    let home = Home::new();
    let run = home.run("--line --computer hard", "1\nAnn\n1 1 1 2 3 3 0 0");
    assert_has(
        &run.stdout,
        "Player 1, enter your name: \nAnn, you'll be X's\nComputer, you'll be O's\n",
    );
    let said = |output: &str| {
        Vec::from_iter(output.lines().filter_map(|line| line.strip_prefix("Computer plays ")))
            .join("; ")
    };
    assert_eq!(said(&run.stdout), "row 2, column 2; row 1, column 3; row 3, column 1");
    assert_eq!(
        (run.code, run.stdout.matches("O has won!").count(), home.files().len()),
        (Some(0), 1, 0)
    );

    let output = classic("--computer hard", "0 0 0 1 2 2 n");
    assert_eq!(said(&output), "row 1, column 1; row 0, column 2; row 2, column 0");
    assert_has(&output, " **** Player 2 wins! **** ");
    assert_has(
        &classic("--computer beginner --first o", ""),
        "Current move: Player 2 \nComputer plays",
    );
}
