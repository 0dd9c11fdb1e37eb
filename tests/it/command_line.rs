//! Flags, the config file and the commands, through the binary.

use crate::support::{BINARY, Home, assert_has, finish};

#[test]
fn a_bad_flag_or_value_exits_2_and_says_what_is_allowed() {
    for (args, advice) in [
        ("--size 2", "from 3 to 20"),
        ("--size 999", "from 3 to 20"),
        ("--size -4", "from 3 to 20"),
        ("--size 4 --win 5", "from 3 to the board size (4)"),
        ("--first y", "loser, x, o, alternate"),
        ("--computer genius", "beginner, easy, medium, hard, expert"),
        ("--line=modern", "menu, classic"),
        ("--line classic", "--line=classic"),
        ("--sise 4", "--size"),
        ("--line -x Ann", "-x and -o do not apply"),
        ("analyze a1 b2 a1", "move 2 by X, a1, is illegal: a1 is filled"),
        ("analyze d1", "d1 is off the board; for gomoku, add --size 15 --win 5"),
        ("analyze a1 a2 b1 b2 c1 c2", "c2, is illegal: the game is over"),
        ("analyze 11", "such as b2"),
        ("analyze a1bb2", "\"bb2\" is not a square"),
        ("review --sgf --ascii a1", "`review --sgf` does not use the flag '--ascii'"),
        ("scores --all reset", "--all is for printing"),
        ("review a1a1", "a1 is filled"),
        ("scores --config nowhere.toml", "nowhere.toml"),
    ] {
        let run = Home::new().run(args, "");
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), ""), "{args}");
        assert_has(&run.stderr, advice);
    }
}

#[test]
fn an_argument_is_never_echoed_as_an_escape_sequence() {
    let home = Home::new();
    let run =
        finish(home.command(BINARY).args(["-x", "\x1b]0;title\x07\u{202e}"]).spawn().unwrap(), "");
    assert_has(&run.stderr, "control");
    assert!(!run.stderr.contains(['\x1b', '\x07', '\u{202e}']));
}

#[test]
fn help_manual_and_completions_know_every_flag() {
    for command in ["--help", "man", "completions bash", "completions zsh", "completions fish"] {
        let output = Home::new().run(command, "").stdout.replace('\\', "");
        for word in
            ["size", "win", "first", "computer", "seed", "scores", "ascii", "no-mouse", "analyze"]
        {
            assert_has(&output, word);
        }
    }
    assert_has(&Home::new().run("--help", "").stdout, "Examples:");
    assert_eq!(
        Home::new().run("--version", "").stdout,
        format!("tictactoe {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn analyze_prints_the_value_and_every_square() {
    let expected = "to move: O\nvalue: draw\nbest: b1\nb1 draw\nc1 loss 4\na2 draw\nc2 draw\na3 loss 4\nb3 draw\n";
    let home = Home::new();
    home.write("config/tictactoe/config.toml", "size = 9");
    assert_eq!(home.run("analyze --time 60000 a1 b2 c3", "").stdout, expected);
    assert_eq!(home.run("analyze --time 60000 a1B2 c3", "").stdout, expected);
    assert_eq!(home.run("analyze --time 60000 --best a1 b2 c3", "").stdout, "b1\n");
}

#[test]
fn analyze_prints_the_result_of_a_finished_game() {
    assert_eq!(Home::new().run("analyze a1 a2 b1 b2 c1", "").stdout, "result: X wins\n");
    assert_eq!(Home::new().run("analyze a1 b1 c1 b2 a2 c2 b3 a3 c3", "").stdout, "result: draw\n");
}

#[test]
fn analyze_calls_unknown_what_it_cannot_prove() {
    let output = Home::new().run("analyze --size 15 --win 5 --time 20", "").stdout;
    assert_has(&output, "value: unknown\n");
    assert_eq!(output.matches(" unknown\n").count(), 1 + 225);
}

#[test]
fn a_mistake_in_the_config_is_named_with_its_line_and_the_file_is_kept() {
    for (setting, advice) in [
        ("sise = 4", "unknown field `sise`"),
        ("size = 300", "from 3 to 20"),
        ("win = 4", "from 3 to the board size (3)"),
        ("first = 'y'", "loser, x, o, alternate"),
        ("o = 'ANN'", "different names"),
        ("x_color = '#ff0000'", "red, green"),
        ("mouse = 'yes'", "expected a boolean"),
        ("ascii", "expected `=`"),
        (r#"scores = "C:\temp\new.txt""#, "single quotes"),
        (r#"scores = "C:\Users\a.txt""#, "single quotes"),
    ] {
        let (home, config) = (Home::new(), format!("\u{feff}x = 'Ann'\r\n\r\n{setting}\r\n"));
        home.write("my.toml", &config);
        let run = home.run("scores --config my.toml", "");
        assert_eq!(run.code, Some(2));
        assert_has(&run.stderr, &format!("my.toml, line 3: `{setting}`"));
        assert_has(&run.stderr, advice);
        assert_eq!(home.read("my.toml"), config);
    }
}

#[test]
fn the_printed_config_is_a_valid_one() {
    let home = Home::with_scores("Ann 1\n");
    home.write("config/tictactoe/config.toml", home.run("config", "").stdout);
    assert_eq!(home.standings(), ["Ann 1"]);
}

#[cfg(unix)]
#[test]
fn the_config_names_the_score_file_and_the_flag_wins() {
    let home = Home::with_scores("Ann 1\n");
    home.write("league.txt", "Bob 2\n");
    home.write(
        "config/tictactoe/config.toml",
        crate::support::data("formats/config-1.toml").unwrap(),
    );
    assert_eq!(home.standings(), ["Bob 2"]);
    assert_has(&home.run("scores --scores scores.txt", "").stdout, "Ann");
}

#[test]
fn no_message_echoes_more_than_a_line() {
    let (home, long) = (Home::new(), "z".repeat(5000));
    home.write("a.toml", format!("{long} = 1"));
    home.write("b.toml", format!("first = '{long}'"));
    for args in [
        &format!("analyze {long}"),
        &format!("-x {long}"),
        &long,
        "scores --config a.toml",
        "scores --config b.toml",
    ] {
        let run = home.run(args, "");
        assert_eq!(run.code, Some(2));
        assert!(run.stderr.len() < 400, "{}", run.stderr);
    }
}

#[test]
fn a_command_lists_and_takes_the_flags_that_it_uses_and_refuses_the_others_by_name() {
    let flags = "--size=3 --win=3 --first=x --computer=easy --seed=1 --scores=s --config=c --ascii \
        --no-mouse -xAnn -oBob --line=menu";
    for (command, used) in [
        ("games", "--size --win --computer"),
        ("analyze", "--size --win --first"),
        (
            "review",
            "--size --win --first --computer --seed --scores --config --ascii --no-mouse -x -o",
        ),
        ("scores", "--scores --config"),
        ("scores reset", "--scores --config"),
        ("brain", ""),
        ("config", ""),
        ("man", ""),
    ] {
        let home = Home::new();
        home.write("c", "");
        let help = home.run(&format!("{command} --help"), "").stdout;
        for flag in flags.split_whitespace() {
            let name = flag.split(['=', 'A', 'B']).next().unwrap();
            let is_used = used.split(' ').any(|word| word == name);
            assert_eq!(help.contains(&format!("  {name} ")), is_used, "{name}: {help}");
            for args in [format!("{command} {flag}"), format!("{flag} {command}")] {
                let run = home.run(&args, "");
                assert_eq!(run.code, Some(if is_used { 0 } else { 2 }), "{args}: {run:?}");
                assert!(is_used || run.stderr.contains(&format!("'{name}")), "{args}: {run:?}");
            }
        }
    }
}

#[test]
fn a_flag_has_its_effect_before_or_after_its_command() {
    let home = Home::new();
    for args in [
        "--scores a scores add Ann 1",
        "scores --scores a add Bob 2",
        "scores add Cat 3 --scores a",
    ] {
        home.run(args, "");
    }
    assert_eq!(home.read("a"), "Cat 3\nBob 2\nAnn 1\n");
    assert_has(&home.run("--size 4 analyze --win 3 d4", "").stdout, "to move: O");
}

#[test]
fn a_long_line_by_default_is_pointed_out_from_size_10() {
    let warning = |flags| Home::new().run(&format!("analyze --time 1 {flags}"), "").stderr;
    assert_has(&warning("--size 10"), "10 in a row to win; for gomoku, add --win 5");
    assert_eq!([warning("--size 9"), warning("--size 15 --win 15")], ["", ""]);
}
