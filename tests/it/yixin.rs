//! Whole games under Yixin-Board, with the commands in the order in which its `main.c` sends them.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout};
use std::thread;
use std::time::Duration;

use tictactoe::game::{Game, Mark, Outcome, Square};

use crate::support::{Home, game};

/// The board's side of the pipes. A person moves first, and the engine second.
struct Board {
    engine: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    game: Game,
    /// The engine must be given the whole position with the next move.
    needs_restart: bool,
}

impl Board {
    /// A level is only a limit on nodes, which is -1 by default.
    fn start(home: &Home, max_node: i32) -> Self {
        let mut engine = home.command(home.link_binary("engine")).spawn().unwrap();
        let input = engine.stdin.take().unwrap();
        let output = BufReader::new(engine.stdout.take().unwrap()).lines();
        let mut board = Self { engine, input, output, game: game(15, 5, ""), needs_restart: false };
        board.send("info show_detail 1;yxshowinfo;START 15 15");
        board.send(&format!(
            "INFO max_node {max_node};INFO timeout_match 100000000;INFO time_left 100000000"
        ));
        board.send("INFO timeout_turn 2000000;INFO max_depth 225;INFO time_increment 0;INFO caution_factor 1");
        board.send("INFO thread_num 1;INFO hash_size 524288;INFO pondering 0;INFO vcthread 0");
        board.query_database();
        board
    }

    /// A `;` ends a line.
    fn send(&mut self, commands: &str) {
        writeln!(self.input, "{}", commands.replace(';', "\n")).unwrap();
    }

    /// The stones, each with what `owner` makes of how many came after it.
    fn stones(&self, owner: impl Fn(usize) -> &'static str) -> String {
        let moves = self.game.moves().iter().rev().enumerate().rev();
        moves.map(|(age, at)| format!("{},{}{};", at.row(), at.column(), owner(age))).collect()
    }

    fn query_database(&mut self) {
        self.send(&format!("yxquerydatabaseall;{}done", self.stones(|_| "")));
    }

    fn set_up(&mut self, command: &str) {
        let stones = self.stones(|age| if age % 2 == 0 { ",2" } else { ",1" });
        self.send(&format!("start 15 15;{command};{stones}done"));
    }

    /// The person is no match for the engine, and takes the first empty square.
    fn click(&mut self) {
        let square = self.game.empty_squares().next().unwrap();
        self.game.play(square).unwrap();
        self.send("INFO time_left 100000000");
        if std::mem::take(&mut self.needs_restart) {
            self.set_up("board");
        } else {
            self.send(&format!("turn {},{}", square.row(), square.column()));
        }
        self.query_database();
    }

    fn stop(&mut self) {
        self.send("yxstop");
        self.query_database();
    }

    /// Any line but `OK` and a move would show as a fault in the board's log.
    fn read_move(&mut self) -> Square {
        let line = self.output.by_ref().map(Result::unwrap).find(|line| line != "OK").unwrap();
        let (row, column) = line.split_once(',').unwrap_or_else(|| panic!("{line}"));
        Square::new(row.parse().unwrap(), column.parse().unwrap()).unwrap()
    }

    /// Takes back the person's move while the engine thinks. Its answer is awaited, and dropped.
    fn undo(&mut self) {
        self.game.undo();
        self.needs_restart = true;
        self.set_up("yxboard");
        self.send("yxshowforbid");
        self.query_database();
        self.stop();
        self.read_move();
    }

    fn play_to_the_end(mut self, after_each_click: impl Fn(&mut Self)) -> Option<Outcome> {
        while self.game.outcome().is_none() {
            self.click();
            after_each_click(&mut self);
            let square = self.read_move();
            self.game.play(square).unwrap();
            self.query_database();
        }
        self.send("end");
        assert!(self.engine.wait().unwrap().success() && self.output.next().is_none());
        self.game.outcome()
    }
}

#[test]
fn at_the_lowest_level_it_moves_by_itself_and_wins() {
    let home = Home::new();
    let outcome = Board::start(&home, 10_000).play_to_the_end(|_| {});
    assert_eq!(outcome, Some(Outcome::Win(Mark::O)));
}

#[test]
fn with_the_default_of_unlimited_time_it_moves_on_stop_and_gives_way_to_undo() {
    let home = Home::new();
    let mut board = Board::start(&home, -1);
    board.click();
    board.undo();
    assert_eq!(board.play_to_the_end(Board::stop), Some(Outcome::Win(Mark::O)));
}

#[test]
fn a_new_game_at_another_level_ends_a_search_that_has_no_limit() {
    let home = Home::new();
    let mut board = Board::start(&home, -1);
    board.click();
    // A new game that comes with the move is a script's, which waits for the answer.
    thread::sleep(Duration::from_millis(500));
    (board.game, board.needs_restart) = (game(15, 5, ""), true);
    board.send("INFO max_node 10000");
    board.click();
    let [_dropped, answer] = [(); 2].map(|()| board.read_move());
    board.game.play(answer).unwrap();
    assert_eq!(board.play_to_the_end(|_| {}), Some(Outcome::Win(Mark::O)));
}
