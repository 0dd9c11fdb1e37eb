//! The commands `review` and `analyze`, as text.

use crate::support::{Home, assert_has};

const EXAMPLE: &str = "h8 i8 i7 j6 h7 j7 h9 h6 i6 j5 j8 i5 g8 j4 j3 k3 g7 l2";

#[test]
fn without_a_terminal_the_review_is_text_and_always_the_same() {
    let run = || Home::new().run(&format!("review --size 15 --win 5 {EXAMPLE}"), "");
    let first = run();
    assert_eq!(
        (first.code, first.stderr.as_str(), first.stdout.lines().count()),
        (Some(0), "", 19)
    );
    assert_has(
        &first.stdout,
        "\n7. j4! O makes a four-three, from j4 to j7 and from j4 to h6. That begins a forced win.\n",
    );
    assert_has(&first.stdout, ". Better: ");
    assert_has(
        first.stdout.lines().next_back().unwrap(),
        "O won: X was in trouble from move 5 on.",
    );
    assert_eq!(run().stdout, first.stdout);
}

#[test]
fn in_the_text_every_sign_and_the_summary_have_a_lesson() {
    let text = Home::new().run("review h8g7i7g6g9j6h6g5g4j5h5h7i6j7i9j4j3j8", "").stdout;
    let (summary, moves) = Vec::from_iter(text.lines())
        .split_last()
        .map(|(last, rest)| (*last, rest.to_vec()))
        .unwrap();
    for line in &moves {
        assert_eq!(line.contains("? "), line.contains(" Lesson: "), "{line}");
    }
    assert_has(&text, "Lesson: Wasted a forcing move. ");
    assert_has(summary, "Lesson from 8. i9: Ignored a threat. X: 0 good moves, 2 mistakes.");
}

#[test]
fn only_a_player_with_a_defence_that_holds_has_resigned_too_early() {
    let summary = |moves| Home::new().run(&format!("review {moves} resign"), "").stdout;
    assert_has(&summary("h8i8i7j6h7j7h9h6i6j5"), "\nO won: ");
    assert_has(&summary("h8i8i7j6"), "X resigned too early");
}

#[test]
fn a_win_in_one_and_a_forced_block_need_no_time() {
    for flags in ["--time 0 --best", "--time 5 --best", "--time 0", "--time 5"] {
        for (moves, square) in
            [("t16 t15 t17 a1 t18 c1 t19", "t20"), ("t16 t15 t17 a1 t18 c1 t19 e1", "t20")]
        {
            let output =
                Home::new().run(&format!("analyze --size 20 --win 5 {flags} {moves}"), "").stdout;
            let best = output.lines().find_map(|line| line.strip_prefix("best: "));
            assert_eq!(best.unwrap_or(output.trim_end()), square, "{flags} {moves}");
        }
    }
}

#[test]
fn analyze_reports_the_search_only_when_asked() {
    let run = |flags| {
        Home::new()
            .run(&format!("analyze --size 15 --win 5 --best {flags} h8a1i8a3j8a5"), "")
            .stdout
    };
    assert_eq!(run(""), "g8\n");
    let info = run("--info");
    assert!(
        info.starts_with("g8\ndepth: 3\nnodes: ")
            && info.ends_with("\nscore: win 3\nline: g8 k8 f8\n"),
        "{info}"
    );
}
