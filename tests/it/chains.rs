//! Chains of fours on 15×15 with five in a row, judged by a naive search of their own.

use std::collections::BTreeSet;

use tictactoe::computer::{Level, choose};
use tictactoe::game::{Game, Mark, Outcome, Square};

use crate::support::{after, data, game};

/// The lines of five, and the marks on them.
struct Naive {
    lines: Vec<Vec<Square>>,
    attacker: BTreeSet<Square>,
    defender: BTreeSet<Square>,
}

impl Naive {
    /// With the player to move as the attacker.
    fn new(game: &Game) -> Self {
        let line = |start: Square, (down, right): (i8, i8)| {
            let at = |step| {
                let (row, column) =
                    (start.row() as i8 + down * step, start.column() as i8 + right * step);
                Square::new(row as u8, column as u8).filter(|_| row < 15 && column < 15)
            };
            (0..5).map(at).collect::<Option<Vec<_>>>()
        };
        let lines = game
            .rules()
            .squares()
            .flat_map(|start| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|step| line(start, step)));
        let marks = |mark| {
            game.rules().squares().filter(|&square| game.mark_at(square) == Some(mark)).collect()
        };
        Self {
            lines: lines.flatten().collect(),
            attacker: marks(game.turn()),
            defender: marks(game.turn().opponent()),
        }
    }

    /// The empty squares of the open lines on which `own` has `count` marks.
    fn gaps(
        &self,
        own: &BTreeSet<Square>,
        other: &BTreeSet<Square>,
        count: usize,
    ) -> BTreeSet<Square> {
        let has = |line: &[Square], marks: &BTreeSet<Square>| {
            line.iter().filter(|square| marks.contains(square)).count()
        };
        let lines =
            self.lines.iter().filter(|line| has(line, own) == count && has(line, other) == 0);
        lines.flatten().copied().filter(|square| !own.contains(square)).collect()
    }

    fn must_block(&self) -> BTreeSet<Square> {
        self.gaps(&self.defender, &self.attacker, 4)
    }

    /// Whether the attacker wins with at most `fours` fours.
    fn has_chain(&mut self, fours: u8) -> bool {
        let must_block = self.must_block();
        let tries = self.gaps(&self.attacker, &self.defender, 3);
        let mut tries = tries
            .into_iter()
            .filter(|square| fours > 0 && must_block.iter().all(|block| block == square));
        tries.any(|square| {
            self.attacker.insert(square);
            let mut threats = self.gaps(&self.attacker, &self.defender, 4);
            let block = threats.pop_first().unwrap();
            self.defender.insert(block);
            let wins = !threats.is_empty() || self.has_chain(fours - 1);
            self.defender.remove(&block);
            self.attacker.remove(&square);
            wins
        })
    }
}

fn hard(game: &Game) -> Game {
    after(game, choose(game, Level::Hard, 0, &|| false).unwrap())
}

/// Each line of the file is a game in which X, to move, has a chain of eight fours and none shorter.
fn positions() -> Vec<String> {
    let games = Vec::from_iter(data("chains-of-eight.txt").unwrap().lines().map(str::to_owned));
    assert_eq!(games.len(), 8);
    games
}

#[test]
fn hard_wins_by_a_chain_of_eight_fours() {
    for moves in positions() {
        let mut game = game(15, 5, &moves);
        assert!(Naive::new(&game).has_chain(8) && !Naive::new(&game).has_chain(7), "{moves}");
        // Eight fours, their eight answers, and the five.
        for _ in 0..17 {
            if game.outcome().is_none() {
                game = hard(&game);
            }
        }
        assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)), "{moves}");
    }
}

#[test]
fn hard_stops_a_chain_of_eight_fours() {
    let mut stopped = 0;
    for moves in positions() {
        // O's last move is played again, this time by the computer.
        let mut game = game(15, 5, &moves);
        game.undo();
        game = hard(&game);
        // Fours of its own only put the question off, unless they win.
        while let (None, Some(block)) = (game.outcome(), Naive::new(&game).must_block().first()) {
            game = hard(&after(&game, *block));
        }
        if game.outcome() != Some(Outcome::Win(Mark::O)) {
            assert!(!Naive::new(&game).has_chain(10), "{moves}");
            stopped += 1;
        }
    }
    assert!(stopped >= 4, "only {stopped} positions called for a defence");
}
