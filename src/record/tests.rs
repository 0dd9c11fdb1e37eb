//! Each format as it is really written, and each thing that cannot be shown.

use std::collections::BTreeSet;

use super::*;
use crate::game::{ByMark, Outcome, Rules, Variations};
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
        "h8; i9;i8\n{a remark}\ng8",
        "h8\ni9\ni8\ng8",
        "1. h8 i9\n\n2. i8 g8",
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
fn one_game_opens_in_every_form_that_people_pass_around() {
    let sgf = "(;GM[4]SZ[15];B[hh];W[ig];B[gi];W[fj])";
    for text in [
        "1 h8 i9 2 g7 f6",
        "1 h8 2 i9 3 g7 4 f6",
        "1. h8 {the centre,\nas in h7} i9 2. g7 f6 White resigns",
        "Hello Bob,\n> 1. h8 i9\n> 2. g7 f6 1-0 (White lost on time)\nRegards",
        "1. h8 i9 2. g7 white 3. -- f6",
        "h8 i9 g7 f6 pass pass",
        "Round 1\n[Black \"Ann\"]\n{board 2}\n[White \"Bob\"]\nh8 i9 g7 f6\n---\nAnn, tel. 0123",
        "(;FF[3]GaMe[4]SiZe[15];B[hh];W[ig];B[gi];W[fj];W[])",
        "Hi Bob,\n1. h8 i9 2. g7 f6\nCheers, Ann\nwww.example.org",
        "h8 i9 g7 f6 1-0 https://www.gomocalc.com/#/h8i9g7f6 https://example.org/club",
        "My game:\nPiskvorky 15x15, 0:0, 0\n8,8,0\n9,9,0\n7,7,0\n6,6,0\n-1",
        "https://www.gomocalc.com/#/h8i9g7f6",
        "https://example.org/p1/?g=gm+h8i9g7f6#22",
        &format!("My game (;\n{sgf}\n-- \nAnn (from the club)"),
        &format!("{sgf}\n---\n(;GM[4]SZ[9])"),
        &format!("{sgf}\0"),
        "(;FF[3]GaMe[4]SiZe[15];B[hh];W[ig];Black[gi];W[fj])",
        "(;GM[4]SZ[15];B[hh];W[ig];B[gi];W[fj];B[];W[tt])",
        r"(;GM[4]SZ[15]C[try (;SZ[9\]) too];B[hh];W[ig];B[gi];W[fj])",
        "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,9,0\n7,7,0\n6,6,0\nSmith, Ann\n007\n-1",
        "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,9,0\n7,7,0\n6,6,0\nAnn\n-1",
        "AI1000\nBenjamin\n7,7,15\n8,8,640\n6,6,16\n5,5,641\n",
    ] {
        assert_eq!(open(text).game.move_text(), "h8i9g7f6", "{text}");
    }
}

#[test]
fn the_names_and_the_result_follow_a_change_of_colours() {
    let tags = "[Black \"Ann\"] [White \"Bob\"]\n[GameType \"61,19\"]\n[Result \"1-0\"]\n";
    let kept = open(&format!("{tags}1. h8 i9 2. g7 white 3. -- f6"));
    assert_eq!((kept.game.rules().size(), kept.players), (19, players("Ann", "Bob")));
    assert!(kept.notes.concat().contains("a win for X"));
    for moves in [
        "1. h8 i9 2. g7 black 3. f6",
        "h8 i9 g7 white f6",
        "1. h8 i9 2. g7 f6 3. -- e5 4. black a1",
    ] {
        let Record { players: named, notes, .. } = open(&format!("{tags}{moves}"));
        let has_swapped = moves.contains("g7 black");
        assert_eq!(named == players("Bob", "Ann"), has_swapped, "{moves}");
        assert_eq!(notes.concat().contains("a win for O"), has_swapped, "{moves}");
    }
}

#[test]
fn two_tagged_games_are_two() {
    let text = "[Black \"Ann\"]\n\n1. h8 i9\n\n[Black \"Cat\"]\n[Size \"19\"]\n1. a1 1-0";
    assert!(open(text).notes.concat().contains("the first of 2 games"));
    let second = read(text, Options { game: Some(2), ..Options::default() }).unwrap();
    assert_eq!((second.game, second.players), (game(19, 5, "a1"), players("Cat", "Player 2")));
    assert_eq!(open("h8 i9\n[Black \"Cat\"]\ng7").game.move_text(), "h8i9");
}

#[test]
fn a_remark_under_the_moves_is_no_result_and_no_choice_of_colour() {
    let game = "[Black “Ann”] [White \"Bob\"] [Size \"15\"]\nh8 i9 g7";
    for remark in [
        "Black to move",
        "Resigning was an option",
        "Draw your own conclusions",
        "White lost the thread",
    ] {
        let notes = vec![format!("left out the text below the moves: {remark:?}")];
        assert_eq!(open(&format!("{game}\n{remark}")), Record { notes, ..open(game) });
    }
    for result in ["White resigns.", "Black won by resignation", "[Result \"B+R\"]"] {
        let record = open(&format!("{game}\n{result}"));
        assert_eq!(
            (record.game.resigned(), record.players),
            (Some(Mark::O), players("Ann", "Bob"))
        );
    }
}

#[test]
fn tags_are_read_in_a_quoted_mail_and_with_curly_quotes() {
    let record = open("> [Black “Ann”]\n> [White \"Bob\"] [Result \"W+R\"]\n> 1. h8 i9");
    assert_eq!((record.players, record.game.resigned()), (players("Ann", "Bob"), Some(Mark::X)));
}

#[test]
fn a_psq_result_counts_from_the_first_move_after_the_opening() {
    let note = |moves: &str| {
        open(&format!("Piskvorky 20x20, 11:11, 0\n{moves}A\nB\n-1\n1,Fastgame")).notes.concat()
    };
    assert!(note("8,8,0\n9,9,0\n7,7,15\n").contains("a win for X"));
    assert!(note("8,8,0\n9,9,31\n7,7,15\n").contains("a win for O"));
}

#[test]
fn tags_give_names_and_a_resignation_ends_the_game() {
    let tagged = "[Size \"15\"]\n[Black \"Ann\"]\n[White \"Bob\"]\n\n1.h8 2.i9 3.resign";
    for text in [tagged, "(;GM[4]SZ[15]PB[Ann]PW[Bob];B[hh];W[ig];B[resign])"] {
        let mut game = game(15, 5, "h8 i9");
        game.resign(Mark::X);
        assert_eq!(
            open(text),
            Record {
                game,
                variations: Vec::new(),
                players: players("Ann", "Bob"),
                is_board_assumed: false,
                notes: Vec::new()
            }
        );
    }
}

#[test]
fn an_sgf_file_is_in_the_encoding_that_it_names() {
    // The second byte of 能 in Shift JIS is a backslash.
    let text = "(;CA[Shift_JIS]SZ[15]PB[能];B[hh];W[ig]C[能];B[ih])";
    let record = read_file(&encoding_rs::SHIFT_JIS.encode(text).0, Options::default()).unwrap();
    assert_eq!(
        (record.players, record.game.move_text().as_str()),
        (players("能", "Player 2"), "h8i9i8")
    );
}

#[test]
fn each_game_has_its_own_encoding_and_a_damaged_one_hides_no_other() {
    let first = encoding_rs::GBK.encode("(;GM[4]CA[gb2312]SZ[15]PB[张三];B[hh])\n").0;
    let others = "(;GM[4]SZ[15];B[hh];W[i\n(;GM[4]SZ[15]DT[2024年04月25日]PB[李四];B[aa])";
    let file = [&first, others.as_bytes()].concat();
    let black = |game| {
        read_file(&file, Options { game: Some(game), ..Options::default() })
            .map(|record| record.players.get(Mark::X).to_string())
    };
    assert_eq!(
        [1, 2, 3].map(black),
        [Ok("张三".into()), Err(RecordError::DamagedSgf), Ok("李四".into())]
    );
}

#[test]
fn variations_are_read_and_one_that_cannot_be_played_is_named() {
    let record = open("(;GM[4]SZ[3];B[aa](;W[bb];B[cc])(;C[or]; W[ba](;B[ab])(;B[cb]))(;W[aa]))");
    assert_eq!(Vec::from_iter(record.variations.iter().map(Game::move_text)), ["a3b3a2", "a3b3c2"]);
    assert_eq!(record.notes, ["left out a variation: move 1 by O, a3, is illegal: a3 is filled"]);
}

#[test]
fn a_link_needs_no_scheme_and_may_have_one_move() {
    for (link, moves) in
        [("gomocalc.com/#/h8i9g7", "h8 i9 g7"), ("https://www.gomocalc.com/#/h8", "h8")]
    {
        assert_eq!(
            super::open(link.as_ref(), Options::default()).unwrap().game,
            game(15, 5, moves)
        );
    }
}

#[test]
fn any_number_of_tags_may_share_a_line() {
    assert_eq!(open(&("[A \"b\"] ".repeat(40_000) + "h8")).game.move_text(), "h8");
}

#[test]
fn a_large_file_that_is_no_sgf_is_refused_before_it_is_decoded() {
    let binary = vec![0x80; TEXT_LIMIT as usize + 1];
    assert_eq!(read_file(&binary, Options::default()), Err(RecordError::TextTooLarge));
}

#[test]
fn a_name_that_does_not_decode_is_left_out_and_the_moves_open() {
    // The second is a Japanese letter that ends in the byte of a backslash.
    for name in [&b"Jos\xe9"[..], b"\x94\x5c"] {
        let record = read_file(
            &[b"(;SZ[15]PW[Bob]PB[", name, b"];B[hh];W[ig])"].concat(),
            Options::default(),
        )
        .unwrap();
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
        let Record { game: read, players: named, notes, .. } =
            open(&tournament.replace('\n', line_end));
        assert_eq!((read, named), (game(20, 5, "t1 h9"), players("ANT.zip", "BEE.zip")));
        assert_eq!(notes, ["the record seems to call it a win for O, though play could go on"]);
    }
    assert_eq!(open(&tournament.replace(", 0", ", 1")).players, players("BEE.zip", "ANT.zip"));
    assert_eq!(open("Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n").players, Players::default());
    assert_eq!(
        open("Piskvorky 15x15, 0:0, 0\n8,8,0\nSmith, Ann\n007\n0").players,
        players("Smith, Ann", "007")
    );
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
        ("(;GM[4];B[hh])", "gives no size, and is read as 15x15"),
        ("(;B[hh];W[pa])", "read as 19x19"),
        ("c3 c4 d3 d4 e3 e4 f3", "is read as 15x15 with 5 in a row"),
        ("Ann\nBob\n7,7,0", "is read as 20x20"),
        ("(;SZ[11];B[aa])", "does not say which game it is"),
        ("(;GM[4]SZ[15]RU[renju];B[aa])", "forbidden moves are not known"),
        ("[Rule \"Renju\"]\nh8", "forbidden moves are not known"),
        ("(;SZ[15];B[hh])(;SZ[9];B[aa])", "the first of 2 games"),
        ("(;SZ[15]PB[\x1b[2JAnn];B[hh])", r#"left out the name "\u{1b}[2JAnn""#),
        (
            "(;SZ[3]RE[W+F];B[aa];W[ab];B[ba];W[bb];B[ca])",
            "a win for O, so it may have had other rules",
        ),
        ("1. h8 i9 0-1", "a win for O, though play could go on"),
        ("[Result \"1-0\"]\nh8 i9 Black resigns", "results, which disagree"),
        ("h8 i9 1-0 White wins", "results, which disagree"),
        ("[Result \"Ann\"]\nh8 i9", "left out the result \"Ann\""),
        ("(;GM[4]SZ[15]RE[Ann];B[hh])", "left out the result \"Ann\""),
        ("h8 i9\ngg", "left out the text below the moves: \"gg\""),
        ("hB\ni9 g7", "left out the text above the moves: \"hB\""),
        ("+h8 i9+\ng7 f6", "left out the text above"),
        ("[Black Ann]\nh8", "left out the text above"),
        ("h8 i9\n---\na1 b2", "the first of 2 games"),
        ("https://example.org/game/e4f5a12b3", "is read as the moves e4f5a12b3"),
        ("│ 1. h8 i9 │", "who began, is missing, so it is taken for X"),
        ("h8 i9 0.5-0.5", "a draw, though play could go on"),
        ("a1 a9 b1 b9 c1 c9 e1 e9 f1 g9 d1", "ends in six or more in a row"),
        ("(;SZ[15]PB[Ann]PW[ann])", "left out the names"),
    ] {
        let notes = Vec::from_iter(
            open(text).all_notes().into_iter().map(|note| crate::text::printable(&note.text)),
        );
        assert!(notes.concat().contains(note), "{text}: {notes:?}");
    }
    assert_eq!(open("(;GM[4]SZ[15]PB[Ann\nLee];B[hh])").players, players("Ann Lee", "Player 2"));
}

#[test]
fn any_game_of_a_collection_can_be_picked() {
    let pick = |game| read("(;SZ[15])(;SZ[9];B[ai])", Options { game, ..Options::default() });
    assert_eq!(pick(Some(2)).unwrap().game, game(9, 5, "a1"));
    assert_eq!(pick(Some(3)), Err(RecordError::NoSuchGame { wanted: 3, count: 2 }));
}

#[test]
fn what_cannot_be_shown_is_refused_with_its_move_and_cause() {
    let six = "a1 a9 b1 b9 c1 c9 e1 e9 f1 g9 d1";
    for (text, message) in [
        ("(;SZ[15]AB[aa][bb];W[hh])", "set up or taken off before move 1 by X"),
        ("(;GM[4]SZ[15];B[hh];AW[aa])", "set up or taken off before move 1 by O"),
        ("(;SZ[15];B[hh];W[];B[aa])", "move 1 by O is a pass"),
        ("(;GM[4];B[hh];W[tt];B[aa])", "move 1 by O is a pass"),
        ("h8 i9 pass g7", "move 2 by X is a pass"),
        ("(;SZ[15];B[hh];B[ii])", "move 1 by O is missing, since the other player moves twice"),
        ("(;SZ[15];B[hh];W[pp])", "move 1 by O, \"pp\", is not a square"),
        ("(;SZ[21];B[hh])", "\"21x21\", and ours are square, from 3x3 to 20x20"),
        ("(;SZ[15:12];B[hh])", "\"15x12\""),
        ("Piskvorky 400x400, 0:0, 0", "\"400x400\""),
        ("(;GM[3];B[hh])", "another game: it says GM[3]"),
        ("(;SZ[15];B[hh];W[i", "damaged or cut short"),
        ("(;SZ[15];B[hh];W[aa];Bii];W[ca];B[jj])", "damaged"),
        ("(;SZ[15];B[hh];w[aa])", "damaged"),
        ("(;SZ[15];B[hh][ii])", "move 1 by X, \"hh ii\", is not"),
        ("(;SZ[300];B[hh])", "\"300\""),
        ("Piskvorky 15x15, 0:0, 0 8,8,0 9,7,0 -1", "line breaks are lost"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n99\n7,7,0\n0", "move 1 by O, \"99\", is not"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n1O,9,0\nAnn\nBob\n0", "move 1 by O, \"1O,9,0\""),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9;9;0\n7;7;0\n0", "move 1 by O, \"9;9;0\""),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,1", "move 1 by O, \"9,1\""),
        ("1. h8 i9 3. j10 k11", "move 2 by X is numbered 3"),
        ("1. h8 2. i8 g8", "\"g8\" has no number"),
        ("h8 i9 g7\n\nk10 k11 j12", "line 3: \"k10\" follows a blank line"),
        ("h8 i9 g7 … k10 k11 k12", "dots stand in place of move 2 by O"),
        ("h8 i9 g7 . . . k10", "dots stand in place of move 2 by O"),
        ("h8 i9\n___\nk10 k11", "follows a blank line"),
        ("G1\nh8\ni9", "stands alone"),
        ("{\"moves\":[\"h8\",\"i9\"]}", "it has no moves"),
        ("[Moves \"h8 i9\"]", "it has no moves"),
        ("[h8 \"i9\"]", "is not a square"),
        ("h8 i9 g7... k10", "dots stand in place of move 2 by X"),
        ("\nG1\nh8 i9 g7", "line 2: \"G1\" stands alone above the moves"),
        ("G1\n1. h8 i9", "line 1: \"G1\" stands alone"),
        ("Game G1\n1. h8 i9", "line 1: it is not moves"),
        ("1. h8 i9 ; j7", "\";\" is not a square"),
        ("1. h8 i9; j7", "\"j7\" has no number"),
        ("[\"h8\",\"i9\"]", "is not a square"),
        ("h8 g7 {a\nb}\ni9 oops", "line 3: move 2 by O: \"oops\""),
        ("1. h8 2. i9 4. i8", "move 2 by X is numbered 4"),
        ("1. ... h8 2. i9", "dots stand in place of move 1 by X"),
        ("(;SZ[15]PW[Bob;B[hh];W[ig])", "a bracket is missing"),
        ("(;SZ[15];B[hh];W[ig];Bgi;W[fj])", "a bracket is missing"),
        ("(;SZ[15];B[hh];W[ig] Nice ;B[gi])", "other text has got into it"),
        ("(;SZ[15];B[hh];W[ig] Nice B[gi])", "other text has got into it"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,9,0\n7 7 0\n-1", "move 2 by X, \"7 7 0\""),
        ("h8 i9 *\na1 b2", "has ended, and then \"a1\" follows"),
        ("h8 i9 {first g7 f6 {second} e5", "has no } to end it"),
        ("[Black \"Ann\" h8 i9 [White \"Bob\"] g7 f6", "is not a square"),
        ("[FEN \"h8\"]\ni9", "set up or taken off"),
        ("(;SZ[15];B[hh];W[ig]);\nBlack [gi])", "damaged"),
        ("h8 i9\ng7 f6\n1,0", "line 3: move 3 by X is numbered 1"),
        ("1O,7,1\n8 8 1\n9,9,1\n7,7,1", "is not a square"),
        ("https://www.gomocalc.com/#/h8i9g7...", "has been shortened"),
        ("h8 i9 1-0 g7-f6", "then \"g7-f6\" follows"),
        ("h8 i9 1-0 2)g7", "then \"2)g7\" follows"),
        ("https://example.org/#h8i9+g7", "more than one list of moves"),
        ("h8 i9 1-0 https://example.org/#g7f6", "differ from the record's"),
        ("(;SZ[15];B[hh]);W[ig])", "damaged"),
        ("h8 i9 g7 -- f6", "move 2 by O is a pass"),
        ("h8 {i9 g7", "has no } to end it"),
        ("https://example.org/p1/game/123", "the link has no moves in it"),
        ("My game", "not moves, SGF, .psq or .rec"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\nx,9,0\n7,7,0\n", "move 1 by O, \"x,9,0\", is not"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,", "move 1 by O, \"9,\", is not"),
        ("7. h8 i9", "move 1 by X is numbered 7"),
        ("1. h8 i9 1-0 1. h8", "has ended, and then \"h8\" follows"),
        ("h8 i9 swap", "move 2 by X: \"swap\" is not a square"),
        ("h8 i9 h8", "move 2 by X, h8, is illegal: h8 is filled"),
        (&format!("{six} h8"), "move 6 by X, d1, makes six or more in a row and play goes on"),
        ("a1 a9 b1 b9 c1 c9 d1 d9 e1 h8", "move 5 by O, h8, is illegal: the game is over"),
    ] {
        assert!(refusal(text).contains(message), "{}", refusal(text));
    }
    assert_eq!(open(six).game.outcome(), Some(Outcome::Win(Mark::X)));
}

#[test]
fn a_very_deep_tree_does_not_overflow_the_stack() {
    let deep = format!("(;SZ[15];B[hh]{})", ";".repeat(500_000));
    assert_eq!(open(&deep).game, game(15, 5, "h8"));
    assert_eq!(refusal(&deep.replace(";;", ";;;;;")), RecordError::GameTooLarge.to_string());
}

#[test]
fn every_kind_of_game_reads_back_from_sgf() {
    let mut rng = fastrand::Rng::with_seed(19);
    let names = ByMark { x: name(r"A\]:[n\"), o: name("太郎 (2);B[hh") };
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
        let record = Record {
            game,
            variations: Vec::new(),
            players,
            is_board_assumed: false,
            notes: Vec::new(),
        };
        assert_eq!(open(&written), record);

        // No variation, even one that goes on beyond the end, becomes part of the game.
        if round < 20 {
            let (game, mut variations) = (&record.game, Variations::new(record.game.clone()));
            for plies in [0, game.moves().len() / 2, game.moves().len()] {
                let start = game.rewound_to(plies);
                for other in start.empty_squares().take(2).filter_map(|square| start.after(square))
                {
                    variations.add(other);
                }
            }
            let annotated = open(&sgf::write_annotated(&variations, None, &names));
            let lines = |games: &[Game]| BTreeSet::from_iter(games.iter().map(Game::move_text));
            assert_eq!(
                lines(&annotated.variations),
                lines(&Vec::from_iter(variations.lines().skip(1).cloned()))
            );
            assert_eq!(Record { variations: Vec::new(), ..annotated }, record);
        }
    }
}
