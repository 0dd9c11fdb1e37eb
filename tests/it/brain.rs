//! The Gomocup protocol, as a manager speaks it.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use tictactoe::game::Square;

use crate::support::{Home, assert_has, finish, game};

/// The replies to `commands`, in which `;` ends a line.
fn replies(commands: &str) -> Vec<String> {
    let input = format!("INFO timeout_turn 0;{commands};").replace(';', "\r\n");
    let run = Home::new().run("brain", input);
    assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
    run.stdout.lines().map(String::from).collect()
}

/// The brain has four in column 3, which only `3,4` completes, and the opponent four in row 9.
const FOURS: &str = "3,0,1;3,1,1;3,2,1;3,3,1;0,9,2;1,9,2;2,9,2;3,9,2";

#[test]
fn it_takes_stones_in_any_order_and_counts_columns_first() {
    assert_eq!(replies(&format!("START 20;BOARD;{FOURS};DONE")), ["OK", "3,4"]);
    assert_eq!(replies(&format!("start 15;board;{FOURS};;3,4,2;done")), ["OK", "4,9"]);
}

#[test]
fn moves_can_be_taken_back_and_a_game_restarted() {
    let commands = format!("START 15;BOARD;{FOURS};DONE;TAKEBACK 3,4;TURN 3,4;RESTART;BEGIN");
    assert_eq!(replies(&commands), ["OK", "3,4", "OK", "4,9", "OK", "7,7"]);
}

#[test]
fn each_fault_gets_one_line_and_play_goes_on() {
    let full_board =
        String::from_iter((0..25).map(|n| format!("{},{},{};", n % 5, n / 5, n % 2 + 1)));
    for (commands, reply) in [
        ("BEGIN", "ERROR START must come first"),
        ("START 21", "ERROR the size must be from 5 to 20"),
        ("RECTSTART 15,20", "ERROR the board must be square"),
        (&format!("START 5;BOARD;{full_board}0,0,1;DONE"), "ERROR 0,0 is filled"),
        ("START 15;TURN 15,0", "ERROR \"15,0\" is not a point"),
        ("START 15;BEGIN;TURN 7,7", "ERROR 7,7 is filled"),
        ("START 15;TAKEBACK 1,1", "ERROR 1,1 is empty"),
        ("START 15;BOARD;1,1,3;2,2,1;DONE", "ERROR \"1,1,3\" is not x,y,1"),
        ("START 15;BOARD;1,1,1;DONE", "not my turn"),
        (&format!("START 15;BOARD;{FOURS};4,9,2;DONE"), "ERROR the game is over"),
        ("START 15;INFO rule 4;BEGIN;INFO rule 0", "ERROR I play only five or more in a row"),
        ("START 15;INFO max_memory 1000;BEGIN;INFO max_memory 0", "ERROR I need 25 MiB"),
        ("START 15;SWAP2BOARD;7,7;8,7;9,9;DONE", "UNKNOWN I play no opening rule"),
        ("\x1b[2J now", r"UNKNOWN \u{1b}[2J"),
    ] {
        let replies = replies(&format!("{commands};START 9;BEGIN;END;ABOUT"));
        let [.., fault, started, first_move] = replies.as_slice() else { unreachable!() };
        assert_has(fault, reply);
        assert_eq!([started, first_move], ["OK", "4,4"]);
    }
}

#[test]
fn a_square_board_may_be_given_by_both_sides_and_yixins_board_gets_no_reply() {
    let commands = format!("RECTSTART 15,15;start 15 15;yxboard;{FOURS};done;TURN 3,4");
    assert_eq!(replies(&commands), ["OK", "OK", "4,9"]);
}

#[test]
fn end_stops_a_search_that_would_take_a_day_and_gets_no_move() {
    let home = Home::new();
    let mut brain = home.spawn("brain");
    let mut input = brain.stdin.take().unwrap();
    writeln!(
        input,
        "START 15\nINFO timeout_turn 86400000\nINFO max_memory 50000000\nABOUT\nTURN 7,7"
    )
    .unwrap();
    let mut output = BufReader::new(brain.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_has(&output.nth(1).unwrap(), "tictactoe");
    // An END that comes with the command is a script's, which waits for the move.
    std::thread::sleep(std::time::Duration::from_secs(1));
    writeln!(input, "END").unwrap();
    assert!(brain.wait().unwrap().success() && output.next().is_none());
}

#[test]
fn end_in_the_same_batch_shortens_the_search_that_would_take_a_day() {
    let replies =
        replies("START 15;INFO timeout_turn 86400000;INFO max_memory 50000000;TURN 7,7;END");
    assert!(replies.last().unwrap().split(',').all(|number| number.parse::<u8>().is_ok()));
}

#[test]
fn a_turn_that_was_refused_can_be_sent_again() {
    let replies = replies("START 15;INFO rule 1;TURN 1,1;INFO rule 0;TURN 1,1");
    let is_error = Vec::from_iter(replies.iter().map(|reply| reply.starts_with("ERROR")));
    assert_eq!(is_error, [false, true, false]);
}

#[test]
fn a_copy_named_for_the_protocol_speaks_it() {
    let home = Home::new();
    let copy = home.link_binary("pbrain-ours");
    let run = finish(home.command(&copy).spawn().unwrap(), b"INFO folder C:\\Jos\xe9\r\nABOUT\r\n");
    assert_has(&run.stdout, "name=\"tictactoe\", version=\"");
    assert_has(&run.stdout, "five or more");
    assert_eq!(fs::read_dir(home.root()).unwrap().count(), 1);
}

#[test]
fn it_answers_each_turn_as_it_comes_and_beats_moves_in_reading_order() {
    let home = Home::new();
    let mut brain = home.spawn("brain");
    let mut input = brain.stdin.take().unwrap();
    let mut output = BufReader::new(brain.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "START 20\nINFO timeout_turn 10").unwrap();
    assert_eq!(output.next().unwrap(), "OK");
    let mut game = game(20, 5, "");
    while game.outcome().is_none() {
        let square = game.empty_squares().next().unwrap();
        game.play(square).unwrap();
        writeln!(input, "TURN {},{}", square.column(), square.row()).unwrap();
        let reply = output.next().unwrap();
        let (column, row) = reply.split_once(',').unwrap();
        game.play(Square::new(row.parse().unwrap(), column.parse().unwrap()).unwrap()).unwrap();
    }
    assert_eq!(game.moves().len() % 2, 0);
    writeln!(input, "END").unwrap();
    assert!(brain.wait().unwrap().success());
}
