//! The solver's board, which keeps each player's prospects up to date as marks come and go.

#![expect(clippy::indexing_slicing, reason = "the hot loop; it makes every index itself")]

use std::cmp::Reverse;

use super::prospects::Prospects;
use crate::computer::cell_set::Cell;
use crate::game::{Game, Mark, Rules, Square};

/// A square board looks the same under four rotations and their mirror images.
type Symmetric = [u64; 8];

/// The squares on which a player would complete a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Completions {
    None,
    One(Cell),
    Many,
}

struct Line {
    cells: Vec<Cell>,
    marks: [u8; 2],
    /// The XOR of the empty cells, which names the last of them without a scan.
    gaps: Cell,
}

pub(super) struct SolverBoard {
    rules: Rules,
    squares: Vec<Square>,
    lines: Vec<Line>,
    lines_through: Vec<Vec<usize>>,
    /// What one open line promises, by the marks in it.
    by_marks: Vec<Prospects>,
    keys: Vec<[Symmetric; 2]>,
    /// The game's last move, or else the centre.
    focus: Square,

    turn: Mark,
    is_empty: Vec<bool>,
    empty_count: usize,
    through: [Vec<Prospects>; 2],
    total: [Prospects; 2],
    /// For each player, a stack of the lines that came within two marks of a win, open or not.
    near: [Vec<usize>; 2],
    hashes: Symmetric,
}

impl SolverBoard {
    pub(super) fn new(game: &Game) -> Self {
        let rules = game.rules();
        let count = rules.square_count();
        let line = |squares: Vec<Square>| {
            let cells: Vec<_> =
                squares.into_iter().filter_map(|square| rules.index(square)).collect();
            Line { gaps: cells.iter().fold(0, |gaps, cell| gaps ^ cell), marks: [0; 2], cells }
        };
        let mut board = Self {
            rules,
            squares: rules.squares().collect(),
            lines: rules.lines().map(line).collect(),
            lines_through: vec![Vec::new(); count],
            by_marks: (0..=rules.win())
                .map(|marks| Prospects::of_line(marks, rules.win()))
                .collect(),
            keys: symmetric_keys(usize::from(rules.size())),
            focus: game.moves().last().copied().unwrap_or(rules.centre()),
            turn: game.starter(),
            is_empty: vec![true; count],
            empty_count: count,
            through: [(); 2].map(|()| vec![Prospects::default(); count]),
            total: Default::default(),
            near: Default::default(),
            hashes: Symmetric::default(),
        };
        for (index, line) in board.lines.iter().enumerate() {
            for &cell in &line.cells {
                board.lines_through[cell].push(index);
            }
            for (through, total) in board.through.iter_mut().zip(&mut board.total) {
                spread(board.by_marks[0], line, through, total);
            }
        }
        for cell in game.moves().iter().filter_map(|&square| rules.index(square)) {
            board.make_move(cell);
        }
        board
    }

    pub(super) fn win(&self) -> u8 {
        self.rules.win()
    }

    pub(super) fn turn(&self) -> Mark {
        self.turn
    }

    pub(super) fn square(&self, cell: Cell) -> Square {
        self.squares[cell]
    }

    pub(super) fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.is_empty.iter().enumerate().filter_map(|(cell, &is_empty)| is_empty.then_some(cell))
    }

    /// How many more moves `mark` gets if the board fills up.
    pub(super) fn moves_left(&self, mark: Mark) -> usize {
        (self.empty_count + usize::from(mark == self.turn)) / 2
    }

    /// The prospects of `mark` on the whole board.
    pub(super) fn total(&self, mark: Mark) -> Prospects {
        self.total[mark as usize]
    }

    /// The prospects of `mark` on the lines through `cell`.
    pub(super) fn through(&self, cell: Cell, mark: Mark) -> Prospects {
        self.through[mark as usize][cell]
    }

    /// The same for all eight images of a position.
    pub(super) fn hash(&self) -> u64 {
        self.hashes.into_iter().fold(u64::MAX, u64::min)
    }

    /// A guess at how good `cell` is for the player to move: what it builds plus what it blocks.
    pub(super) fn promise(&self, cell: Cell) -> u64 {
        Mark::ALL.into_iter().map(|mark| self.through(cell, mark).evaluate(self.win())).sum()
    }

    /// Sorts the most promising cell first. On a large board many tie, so the nearer one goes first.
    pub(super) fn precedence(&self, cell: Cell) -> (Reverse<u64>, u8) {
        let square = self.square(cell);
        let rows = square.row().abs_diff(self.focus.row());
        let columns = square.column().abs_diff(self.focus.column());
        (Reverse(self.promise(cell)), rows.max(columns))
    }

    pub(super) fn completes(&self, cell: Cell, mark: Mark) -> bool {
        self.through(cell, mark).within(1)
    }

    pub(super) fn completions(&self, mark: Mark) -> Completions {
        let mut gaps = self.open_lines(&self.near[mark as usize], mark, 1).map(|line| line.gaps);
        match gaps.next() {
            None => Completions::None,
            Some(first) if gaps.all(|gap| gap == first) => Completions::One(first),
            Some(_) => Completions::Many,
        }
    }

    /// The cells where `mark` would threaten to win, once for each line.
    pub(super) fn threat_cells(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        let lines = self.open_lines(&self.near[mark as usize], mark, 2);
        lines.flat_map(|line| &line.cells).copied().filter(|&cell| self.is_empty[cell])
    }

    /// Whether `mark` on `cell` would threaten to win on two different squares.
    pub(super) fn forks(&self, cell: Cell, mark: Mark) -> bool {
        let mut lines = self.open_lines(&self.lines_through[cell], mark, 2);
        self.through(cell, mark).lacking(2) >= 2
            && lines.next().is_some_and(|first| lines.any(|line| line.gaps != first.gaps))
    }

    pub(super) fn has_fork(&self, mark: Mark) -> bool {
        self.total(mark).lacking(2) >= 2
            && self.threat_cells(mark).any(|cell| self.forks(cell, mark))
    }

    /// Those of `lines` that are open to `mark` and lack exactly `lacking`.
    fn open_lines(&self, lines: &[usize], mark: Mark, lacking: u8) -> impl Iterator<Item = &Line> {
        let mut marks = [0; 2];
        marks[mark as usize] = self.win() - lacking;
        lines.iter().map(|&line| &self.lines[line]).filter(move |line| line.marks == marks)
    }

    pub(super) fn make_move(&mut self, cell: Cell) {
        self.toggle::<true>(cell);
        self.empty_count -= 1;
        self.turn = self.turn.opponent();
    }

    /// Takes back the last move, which was on `cell`.
    pub(super) fn unmake_move(&mut self, cell: Cell) {
        self.turn = self.turn.opponent();
        self.empty_count += 1;
        self.toggle::<false>(cell);
    }

    fn toggle<const PLACE: bool>(&mut self, cell: Cell) {
        let (own, other) = (self.turn as usize, self.turn.opponent() as usize);
        let change = |without: Prospects, with| if PLACE { with - without } else { without - with };
        for &index in &self.lines_through[cell] {
            let line = &mut self.lines[index];
            let ours = line.marks[own] - u8::from(!PLACE);
            line.marks[own] = ours + u8::from(PLACE);
            line.gaps ^= cell;
            let (ours, theirs) = (usize::from(ours), usize::from(line.marks[other]));
            if theirs == 0 {
                let grown = change(self.by_marks[ours], self.by_marks[ours + 1]);
                spread(grown, line, &mut self.through[own], &mut self.total[own]);
                match (ours + 3 == usize::from(self.rules.win()), PLACE) {
                    (true, true) => self.near[own].push(index),
                    (true, false) => drop(self.near[own].pop()),
                    (false, _) => {}
                }
            }
            if ours == 0 {
                let closed = change(self.by_marks[theirs], Prospects::default());
                spread(closed, line, &mut self.through[other], &mut self.total[other]);
            }
        }
        self.is_empty[cell] = !PLACE;
        for (hash, key) in self.hashes.iter_mut().zip(self.keys[cell][own]) {
            *hash ^= key;
        }
    }
}

fn spread(change: Prospects, line: &Line, through: &mut [Prospects], total: &mut Prospects) {
    for &cell in &line.cells {
        through[cell] += change;
    }
    *total += change;
}

/// Zobrist keys for each cell and mark, under each symmetry.
fn symmetric_keys(size: usize) -> Vec<[Symmetric; 2]> {
    let mut rng = fastrand::Rng::with_seed(0);
    let keys: Vec<_> = (0..size * size).map(|_| [rng.u64(..), rng.u64(..)]).collect();
    let images = |cell: Cell| {
        let (top, left) = (cell / size, cell % size);
        let (bottom, right) = (size - 1 - top, size - 1 - left);
        let rows = [top, top, bottom, bottom, left, left, right, right];
        let columns = [left, right, left, right, top, bottom, top, bottom];
        [0, 1].map(|side| {
            std::array::from_fn(|image| keys[rows[image] * size + columns[image]][side])
        })
    };
    (0..size * size).map(images).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    #[test]
    fn prospects_are_what_the_lines_add_up_to_after_any_make_or_unmake() {
        let (mut game, mut rng) = (game(7, 4, ""), fastrand::Rng::with_seed(3));
        let (mut board, rules) = (SolverBoard::new(&game), game.rules());
        for _ in 0..300 {
            if (game.outcome().is_some() || rng.u8(..3) == 0)
                && let Some(square) = game.undo()
            {
                board.unmake_move(rules.index(square).unwrap());
            } else {
                let square = rng.choice(Vec::from_iter(game.empty_squares())).unwrap();
                game.play(square).unwrap();
                board.make_move(rules.index(square).unwrap());
            }
            for mark in Mark::ALL {
                let count = |line: &[Square], mark| {
                    line.iter().filter(|&&at| game.mark_at(at) == Some(mark)).count()
                };
                let mut total = Prospects::default();
                for line in rules.lines().filter(|line| count(line, mark.opponent()) == 0) {
                    total += Prospects::of_line(count(&line, mark) as u8, rules.win());
                }
                assert_eq!(
                    (board.total(mark), board.hash()),
                    (total, SolverBoard::new(&game).hash())
                );
            }
        }
    }
}
