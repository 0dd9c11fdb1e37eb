//! Each format as it is really written, and each thing that cannot be shown.

use super::*;
use crate::game::{ByMark, Outcome, Rules};
use crate::testing::{self, game, name, players};

fn open(text: &str) -> Record {
    read(text, Options::default()).unwrap()
}

fn refusal(text: &str) -> String {
    read(text, Options::default()).unwrap_err().to_string()
}

#[test]
fn move_text_reads_however_it_is_set_out() {
    for text in [
        "h8i9i8g8",
        "H8, I9, I8, G8.",
        "h8_i9_i8_g8",
        "h8，i9、i8 g8 *",
        "╭ Moves ───╮\n│ 1. h8 i9 2. i8 g8 │\n╰─ ?? big mistake  ? slip ╯",
        "+ Moves ---+\n| 1. h8 i9 2. i8 g8 |\n+---+",
        "h8-i9 i8–g8",
        "1. h8 i9 2. i8 g8 1-0",
        "1.h8 2.i9 3.i8 4.g8 1/2-1/2",
        "1) h8 1...i9!\r2) i8 2… g8\r0–1\r",
        "\u{feff}│ 1. h8    i9?? ┃\r\n│ 2.\u{a0}i8?  g8   │\r\n",
    ] {
        assert_eq!(open(text).game, game(15, 5, "h8 i9 i8 g8"), "{text}");
    }
}

#[test]
fn tags_give_names_and_a_resignation_ends_the_game() {
    let tagged = "[Event \"?\"]\n[Black \"Ann\"]\n[White \"Bob\"]\n\n1.h8 2.i9 3.resign";
    for text in [tagged, "(;SZ[15]PB[Ann]PW[Bob];B[hh];W[ig];B[resign])"] {
        let mut game = game(15, 5, "h8 i9");
        game.resign(Mark::X);
        assert_eq!(open(text), Record { game, players: players("Ann", "Bob"), notes: Vec::new() });
    }
}

#[test]
fn an_sgf_file_is_in_the_encoding_that_it_names() {
    // The second byte of 能 in Shift JIS is a backslash.
    let text = "(;CA[Shift_JIS]SZ[15]PB[能];B[hh];W[ig]C[能];B[ih])";
    assert_eq!(decode(&encoding_rs::SHIFT_JIS.encode(text).0), text);
}

#[test]
fn a_name_that_does_not_decode_is_left_out_and_the_moves_open() {
    // The second is a Japanese letter that ends in the byte of a backslash.
    for name in [&b"Jos\xe9"[..], b"\x94\x5c"] {
        let record = open(&decode(&[b"(;SZ[15]PW[Bob]PB[", name, b"];B[hh];W[ig])"].concat()));
        assert_eq!(record.game.move_text(), "h8i9");
        assert_eq!(record.players, players("Player 1", "Bob"));
        assert!(record.notes.concat().contains("not valid UTF-8"), "{:?}", record.notes);
    }
}

#[test]
fn bare_squares_get_the_smallest_usual_board() {
    for (text, size, win) in [("a1c3", 3, 3), ("a1d1", 15, 5), ("p1", 19, 5), ("h8a20", 20, 5)] {
        assert_eq!(open(text).game.rules(), Rules::new(size, win).unwrap());
    }
}

#[test]
fn a_psq_file_gives_its_size_moves_and_names() {
    let tournament = "Piskvorky 20x20, 11:11, 0\n20,1,0\n8,9,512\nANT.zip\nBEE.zip\n-1\n1,Fast\n";
    for line_end in ["\n", "\r\n", "\r"] {
        let Record { game: read, players: named, notes } =
            open(&tournament.replace('\n', line_end));
        assert_eq!((read, named), (game(20, 5, "t1 h9"), players("ANT.zip", "BEE.zip")));
        assert!(notes.is_empty());
    }
    assert_eq!(open(&tournament.replace(", 0", ", 1")).players, players("BEE.zip", "ANT.zip"));
    assert_eq!(open("Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n").players, Players::default());
}

#[test]
fn an_sgf_file_gives_its_main_line_whatever_game_it_claims() {
    for kind in ["", "GM[1]", "GM[4]", "GM[5]"] {
        let text = format!("(;{kind}SZ[15]PB[A\\]n\\\\]PW[ ]C[(;];B[hh](;W[ao];B[oa])(;W[aa]))");
        let record = open(&text);
        assert_eq!(record.game, game(15, 5, "h8 a1 o15"));
        assert_eq!(record.players, players("A]n\\", "Player 2"));
    }
}

#[test]
fn what_is_assumed_or_left_out_is_noted() {
    for (text, note) in [
        ("(;GM[5];B[hh])", "gives no size, and is read as 15x15"),
        ("(;B[hh];W[pa])", "read as 19x19"),
        ("(;SZ[15];B[hh])(;SZ[9];B[aa])", "the first of 2 games"),
        ("(;SZ[15]PB[\x1b[2JAnn];B[hh])", r#"left out the name "\u{1b}[2JAnn""#),
        (
            "(;SZ[3]RE[W+F];B[aa];W[ab];B[ba];W[bb];B[ca])",
            "a win for O, so it may have had other rules",
        ),
        ("1. h8 i9 0-1", "a win for O, though play could go on"),
        ("h8 i9 0.5-0.5", "a draw, though play could go on"),
        ("a1 a9 b1 b9 c1 c9 e1 e9 f1 g9 d1", "ends in six or more in a row"),
        ("(;SZ[15]PB[Ann]PW[ann])", "left out the names"),
    ] {
        let notes = open(text).notes;
        assert!(matches!(notes.as_slice(), [only] if only.contains(note)), "{notes:?}");
    }
}

#[test]
fn any_game_of_a_collection_can_be_picked() {
    let pick = |game| read("(;SZ[15])(;SZ[9];B[ai])", Options { game, ..Options::default() });
    assert_eq!(pick(Some(2)).unwrap().game, game(9, 5, "a1"));
    assert_eq!(pick(Some(3)), Err(RecordError::NoSuchGame { wanted: 3, games: 2 }));
}

#[test]
fn what_cannot_be_shown_is_refused_with_its_move_and_cause() {
    let six = "a1 a9 b1 b9 c1 c9 e1 e9 f1 g9 d1";
    for (text, message) in [
        ("(;SZ[15]AB[aa][bb];W[hh])", "set up or taken off before move 1"),
        ("(;GM[4]SZ[15];B[hh];AW[aa])", "set up or taken off before move 2"),
        ("(;SZ[15];B[hh];W[])", "move 2 is a pass"),
        ("(;GM[4];B[hh];W[tt])", "move 2 is a pass"),
        ("h8 i9 pass", "move 3 is a pass"),
        ("(;SZ[15];B[hh];B[ii])", "move 2 is by the player who has just moved"),
        ("(;SZ[15];B[hh];W[pp])", "move 2, \"pp\", is not a square"),
        ("(;SZ[21];B[hh])", "\"21x21\", and ours are square, from 3x3 to 20x20"),
        ("(;SZ[15:12];B[hh])", "\"15x12\""),
        ("Piskvorky 400x400, 0:0, 0", "\"400x400\""),
        ("(;GM[3];B[hh])", "another game: it says GM[3]"),
        ("(;SZ[15];B[hh];W[i", "damaged, cut short"),
        ("(;SZ[15];B[hh];W[aa];Bii];W[ca];B[jj])", "damaged"),
        ("(;SZ[15];B[hh];w[aa])", "damaged"),
        ("(;SZ[15];B[hh][ii])", "move 1, \"hh ii\", is not"),
        ("(;SZ[300];B[hh])", "\"300\""),
        ("Piskvorky 15x15, 0:0, 0 8,8,0 9,7,0 -1", "line breaks are lost"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n99\n7,7,0\n0", "move 2, \"99\", is not"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n1O,9,0\nAnn\nBob\n0", "move 2, \"1O,9,0\""),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9;9;0\n7;7;0\n0", "move 2, \"9;9;0\""),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,1", "move 2, \"9,1\""),
        ("1. h8 i9 3. j10 k11", "move 3 is numbered 3"),
        ("1. h8 2. i8 g8", "move 2 is numbered 2"),
        ("1. h8 2. i9 4. i8", "move 3 is numbered 4"),
        ("1. ... h8 2. i9", "move 1 is left out"),
        ("My game", "not moves, SGF or .psq"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\nx,9,0\n7,7,0\n", "move 2, \"x,9,0\", is not"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,", "move 2, \"9,\", is not"),
        ("7. h8 i9", "move 1 is numbered 7"),
        ("1. h8 i9 1-0 1. h8", "after move 2 the game's result is given, and \"1.\" follows"),
        ("h8 i9 swap", "move 3: \"swap\" is not a square"),
        ("h8 i9 h8", "move 3, h8, is illegal: h8 is filled"),
        (&format!("{six} h8"), "move 11, d1, makes six or more in a row and play goes on"),
        ("a1 a9 b1 b9 c1 c9 d1 d9 e1 h8", "move 10, h8, is illegal: the game is over"),
    ] {
        assert!(refusal(text).contains(message), "{}", refusal(text));
    }
    assert_eq!(open(six).game.outcome(), Some(Outcome::Win(Mark::X)));
}

#[test]
fn a_very_deep_tree_does_not_overflow_the_stack() {
    let deep = format!("(;SZ[15];B[hh]{})", ";".repeat(500_000));
    assert_eq!(open(&deep).game, game(15, 5, "h8"));
    assert_eq!(read(&format!("{deep}(()"), Options::default()), Err(RecordError::DamagedSgf));
    assert_eq!(read(&format!("{deep}B[aa]"), Options::default()), Err(RecordError::DamagedSgf));
}

#[test]
fn every_kind_of_game_reads_back_from_sgf() {
    let mut rng = fastrand::Rng::with_seed(19);
    let names = ByMark { x: name(r"A\]:[n\"), o: name("太郎 (2);") };
    for round in 0..200 {
        let size = rng.u8(3..=20);
        let rules = Rules::new(size, rng.u8(3..=size)).unwrap();
        let mut game = Game::new(rules, rng.choice(Mark::ALL).unwrap());
        let mut squares = Vec::from_iter(rules.squares());
        rng.shuffle(&mut squares);
        for square in squares.into_iter().take(rng.usize(1..500)) {
            _ = game.play(square);
        }
        if round % 2 == 0 {
            game.call_draw();
            game.resign(rng.choice(Mark::ALL).unwrap());
        }
        let players = testing::players(names.x.as_str(), names.o.as_str());
        let written = sgf::write(&game, &names, Some("2026-01-31"));
        assert!(written.contains(&format!("SZ[{size}]")));
        assert_eq!(open(&written), Record { game, players, notes: Vec::new() });
    }
}
