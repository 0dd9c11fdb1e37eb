//! One game: its moves, whose turn it is, and how it ended.

use super::rules::{DIRECTIONS, Direction};
use super::{Mark, Rules, Square};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This mark completed a line, or the other resigned.
    Win(Mark),
    /// Nobody did.
    Draw,
}

/// Why a move was refused. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The square already holds a mark.
    #[error("{0} is filled")]
    Filled(Square),
    /// The board has no such square.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

/// The number under which the move at `ply` is listed. The two players' moves share one, from 1.
pub(crate) fn move_number(ply: usize) -> usize {
    ply / 2 + 1
}

/// A game that legal moves can reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    starter: Mark,
    moves: Vec<Square>,
    /// The same facts as `moves`, in reading order, so that a square is looked up at once.
    board: Vec<Option<Mark>>,
    early_end: Option<EarlyEnd>,
}

/// How the players ended a game that the board had not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum EarlyEnd {
    DrawCalled,
    Resigned(Mark),
}

impl Game {
    /// An empty board with `starter` to move.
    pub fn new(rules: Rules, starter: Mark) -> Self {
        let board = vec![None; rules.square_count()];
        Self { rules, starter, moves: Vec::new(), board, early_end: None }
    }

    /// The size of the board and the length of a line.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The moves run together, as in `h8i7`.
    pub(crate) fn move_text(&self) -> String {
        self.moves.iter().map(Square::to_string).collect()
    }

    /// Whose turn it is, or would be if the game had not ended.
    pub fn turn(&self) -> Mark {
        self.mover(self.moves.len())
    }

    /// Who makes the move at `ply`, counted from 0.
    pub(crate) fn mover(&self, ply: usize) -> Mark {
        self.starter.mover_at(ply)
    }

    pub(crate) fn starter(&self) -> Mark {
        self.starter
    }

    /// The mark on `square`, if it is on the board and filled.
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        *self.board.get(self.rules.index(square)?)?
    }

    /// The squares without a mark, in reading order.
    pub fn empty_squares(&self) -> impl Iterator<Item = Square> {
        self.rules.squares().filter(|&square| self.mark_at(square).is_none())
    }

    /// Puts the mark of the player to move on `square`.
    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let mark = self.turn();
        let place = self.place_mut(square).ok_or(MoveError::OffBoard(square))?;
        if place.is_some() {
            return Err(MoveError::Filled(square));
        }
        *place = Some(mark);
        self.moves.push(square);
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Square> {
        let square = self.moves.pop()?;
        *self.place_mut(square)? = None;
        self.early_end = None;
        Some(square)
    }

    /// The game after a move on `square`, if that is legal.
    pub(crate) fn after(&self, square: Square) -> Option<Self> {
        let mut game = self.clone();
        game.play(square).ok()?;
        Some(game)
    }

    /// The board after the first `plies` moves, before anyone resigned or called a draw.
    pub(crate) fn rewound_to(&self, plies: usize) -> Self {
        let mut game = Self { early_end: None, ..self.clone() };
        while game.moves.len() > plies {
            game.undo();
        }
        game
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let wins = |&last| DIRECTIONS.iter().any(|&step| self.winning_run(last, step).is_some());
        match self.early_end {
            Some(EarlyEnd::DrawCalled) => Some(Outcome::Draw),
            Some(EarlyEnd::Resigned(mark)) => Some(Outcome::Win(mark.opponent())),
            None if self.moves.last().is_some_and(wins) => {
                Some(Outcome::Win(self.turn().opponent()))
            }
            None => (self.moves.len() == self.board.len()).then_some(Outcome::Draw),
        }
    }

    /// The squares of every line that the winning move made, in reading order. Empty without a win.
    pub fn winning_squares(&self) -> Vec<Square> {
        let run = |(down, right): Direction| {
            let last = *self.moves.last()?;
            let (before, length) = self.winning_run(last, (down, right))?;
            let start = self.rules.ray(last, (-down, -right)).nth(before.into())?;
            Some(self.rules.ray(start, (down, right)).take(length.into()))
        };
        let mut squares: Vec<_> = DIRECTIONS.into_iter().filter_map(run).flatten().collect();
        squares.sort();
        squares.dedup();
        squares
    }

    /// Whether the game goes on although neither player can complete a line any more.
    pub(crate) fn is_dead(&self) -> bool {
        let empty = self.board.len() - self.moves.len();
        let can_complete = |line: &[Square], mark: Mark| {
            let moves_left = if mark == self.turn() { empty.div_ceil(2) } else { empty / 2 };
            let marks = || line.iter().map(|&square| self.mark_at(square));
            marks().all(|found| found != Some(mark.opponent()))
                && marks().filter(Option::is_none).count() <= moves_left
        };
        self.outcome().is_none()
            && !self
                .rules
                .lines()
                .any(|line| Mark::ALL.iter().any(|&mark| can_complete(&line, mark)))
    }

    /// Ends a [dead](Self::is_dead) game as a draw. Any other game stays as it is.
    pub(crate) fn call_draw(&mut self) {
        if self.is_dead() {
            self.early_end = Some(EarlyEnd::DrawCalled);
        }
    }

    /// Gives the game to the opponent of `mark`, unless it has ended already.
    pub(crate) fn resign(&mut self, mark: Mark) {
        if self.outcome().is_none() {
            self.early_end = Some(EarlyEnd::Resigned(mark));
        }
    }

    /// Who resigned, if that is how it ended.
    pub(crate) fn resigned(&self) -> Option<Mark> {
        match self.early_end? {
            EarlyEnd::Resigned(mark) => Some(mark),
            EarlyEnd::DrawCalled => None,
        }
    }

    fn place_mut(&mut self, square: Square) -> Option<&mut Option<Mark>> {
        self.board.get_mut(self.rules.index(square)?)
    }

    /// The winning run through the `last` move in one direction, as how many of its squares lie
    /// before that move and how many there are. A win ends the game, so no other move can have made one.
    #[inline(always)]
    fn winning_run(&self, last: Square, (down, right): Direction) -> Option<(u8, u8)> {
        let before = self.run_from(last, (-down, -right));
        let length = before + 1 + self.run_from(last, (down, right));
        (length >= self.rules.win()).then_some((before, length))
    }

    /// How many of the last mover's marks follow `start` without a break.
    #[inline(always)]
    fn run_from(&self, start: Square, (down, right): Direction) -> u8 {
        let (mark, size) = (Some(self.turn().opponent()), usize::from(self.rules.size()));
        let (mut row, mut column, mut count) =
            (usize::from(start.row()), usize::from(start.column()), 0);
        loop {
            // A step off the top or the left wraps round to far beyond the board.
            (row, column) =
                (row.wrapping_add_signed(down.into()), column.wrapping_add_signed(right.into()));
            if row >= size || column >= size || self.board.get(row * size + column) != Some(&mark) {
                return count;
            }
            count += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    #[test]
    fn a_draw_can_be_called_only_when_no_line_is_left() {
        let mut open = game(4, 4, "a1 b1 c2 a2 b3 d3 d4");
        open.call_draw();
        assert_eq!(open.outcome(), None);

        let mut dead = game(4, 4, "a1 b1 c2 a2 b3 d3 d4 c4 d1 b2 a3 a4");
        assert!(dead.is_dead());
        dead.call_draw();
        assert_eq!(dead.outcome(), Some(Outcome::Draw));
    }

    #[test]
    fn a_resignation_is_a_win_without_a_line_and_cannot_change_a_result() {
        let mut open = game(3, 3, "b2");
        open.resign(Mark::X);
        open.resign(Mark::O);
        assert_eq!((open.outcome(), open.winning_squares()), (Some(Outcome::Win(Mark::O)), vec![]));
        assert_eq!(open.play("a1".parse().unwrap()), Err(MoveError::GameOver));
        assert_eq!(open.rewound_to(1), game(3, 3, "b2"));
    }

    #[test]
    fn a_line_that_needs_more_moves_than_are_left_is_dead() {
        // Column c is open to X, who has one move left and needs two.
        assert!(game(3, 3, "a1 b1 c1 b2 a2 a3 b3").is_dead());
        // X is to move, and so gets the last square, which wins.
        assert!(!game(3, 3, "a1 b1 c1 a2 b2 c2 b3 a3").is_dead());
    }
}
