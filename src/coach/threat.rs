//! What a mark on a square would threaten, with the marks and squares that show it. It needs no search.

use std::fmt;

use super::shape::Shape;
use crate::game::{DIRECTIONS, Direction, Game, Mark, Rules, Square};

/// Marks along one line that are so many short of a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    /// What it is by itself.
    pub shape: Shape,
    /// In order along the line.
    pub marks: Vec<Square>,
    /// Where it would win, or become the next stronger open shape.
    pub squares: Vec<Square>,
}

/// What a mark on `square` makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Threat {
    pub square: Square,
    pub shape: Shape,
    /// The strongest first.
    pub runs: Vec<Run>,
}

impl Threat {
    pub(super) fn marks(&self) -> impl Iterator<Item = Square> {
        self.runs.iter().flat_map(|run| &run.marks).copied()
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        self.runs.iter().flat_map(|run| &run.squares).copied()
    }

    /// The line that `run`, one of its own, is made from.
    pub(super) fn line(&self, run: &Run) -> LiveLine {
        LiveLine { marks: run.marks.iter().copied().filter(|&mark| mark != self.square).collect() }
    }

    /// The marks that are there before it is made.
    pub(super) fn basis(&self) -> Vec<Square> {
        self.marks().filter(|&mark| mark != self.square).collect()
    }
}

/// Marks of one player that could still be part of one winning line with a certain empty square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LiveLine {
    /// In order along the line.
    pub marks: Vec<Square>,
}

impl LiveLine {
    /// Its first mark and its last.
    pub(super) fn ends(&self) -> Option<(Square, Square)> {
        Some((*self.marks.first()?, *self.marks.last()?))
    }

    /// Whether `square` is on the row, column or diagonal on which `next` would lengthen it.
    pub(super) fn lines_up(&self, next: Square, square: Square) -> bool {
        let place = |at: Square| (i32::from(at.row()), i32::from(at.column()));
        self.marks.first().is_some_and(|&first| {
            let [first, next, other] = [first, next, square].map(place);
            (next.0 - first.0) * (other.1 - first.1) == (next.1 - first.1) * (other.0 - first.0)
        })
    }

    /// For a move that blocks it.
    pub(super) fn blocked(&self, owner: Mark) -> String {
        format!("blocks {owner}'s line {self}")
    }

    /// Whether `threat` is made from it.
    pub(super) fn is_in(&self, threat: &Threat) -> bool {
        threat.runs.iter().any(|run| self.marks.iter().all(|mark| run.marks.contains(mark)))
    }
}

/// Where it is, as in `from h6 to i7`.
impl fmt::Display for LiveLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.marks.as_slice() {
            [first, .., last] => write!(f, "from {first} to {last}"),
            marks => marks.iter().try_for_each(|mark| write!(f, "through {mark}")),
        }
    }
}

/// A board on which marks can be tried in any order.
#[derive(Clone)]
pub(crate) struct Sketch {
    rules: Rules,
    marks: Vec<Option<Mark>>,
}

impl Sketch {
    pub(crate) fn of(game: &Game) -> Self {
        let rules = game.rules();
        Self { rules, marks: rules.squares().map(|square| game.mark_at(square)).collect() }
    }

    pub(super) fn with(mut self, square: Square, mark: Mark) -> Self {
        if let Some(place) = self.rules.index(square).and_then(|index| self.marks.get_mut(index)) {
            *place = Some(mark);
        }
        self
    }

    pub(super) fn at(&self, square: Square) -> Option<Mark> {
        *self.marks.get(self.rules.index(square)?)?
    }

    /// What `mark` would make on `square`, if that is empty and the result has a name.
    pub(crate) fn threat(&self, square: Square, mark: Mark) -> Option<Threat> {
        if self.at(square).is_some() {
            return None;
        }
        let mut runs: Vec<_> =
            DIRECTIONS.iter().filter_map(|&step| self.run(square, mark, step)).collect();
        runs.sort_by_key(|run| std::cmp::Reverse(run.shape));
        let (first, second) = (runs.first()?.shape, runs.get(1).map(|run| run.shape));
        let (shape, count) = match (first, second) {
            (Shape::Four, Some(Shape::Four)) => (Shape::TwoFours, 2),
            (Shape::Four, Some(Shape::OpenThree)) => (Shape::FourThree, 2),
            (Shape::OpenThree, Some(Shape::OpenThree)) => (Shape::TwoThrees, 2),
            _ => (first, 1),
        };
        runs.truncate(count);
        Some(Threat { square, shape, runs })
    }

    /// Each move with which `mark` would win or make a double threat, the strongest first.
    pub(super) fn dangers(&self, mark: Mark) -> Vec<Threat> {
        let threats = self.rules.squares().filter_map(|square| self.threat(square, mark));
        let mut dangers: Vec<_> = threats
            .filter(|threat| threat.shape == Shape::Win || threat.shape.is_double())
            .collect();
        dangers.sort_by_key(|threat| std::cmp::Reverse(threat.shape));
        dangers
    }

    /// The lines from which `mark` could make a threat with one move, each with the strongest of those.
    /// Where three in a row win, that is true of any mark, so there are none.
    pub(super) fn open_lines(&self, mark: Mark) -> Vec<(LiveLine, Threat)> {
        let squares = self.rules.squares().filter(|_| self.rules.win() > 3);
        let mut threats = Vec::from_iter(squares.filter_map(|square| self.threat(square, mark)));
        // A threat without a gap comes first, since its square is also one that blocks the line.
        let span = |run: &Run| {
            let (first, last) = run.marks.first().zip(run.marks.last())?;
            Some(first.row().abs_diff(last.row()).max(first.column().abs_diff(last.column())))
        };
        threats.sort_by_key(|threat| {
            (std::cmp::Reverse(threat.shape), threat.runs.first().and_then(span))
        });
        let mut lines: Vec<(LiveLine, Threat)> = Vec::new();
        for threat in &threats {
            for run in threat.runs.iter().filter(|run| run.shape >= Shape::OpenThree) {
                let line = threat.line(run);
                if lines.iter().all(|(known, _)| *known != line) {
                    lines.push((line, threat.clone()));
                }
            }
        }
        lines
    }

    /// The same lines without their threats.
    pub(super) fn lines_to_block(&self, mark: Mark) -> impl Iterator<Item = LiveLine> {
        self.open_lines(mark).into_iter().map(|(line, _)| line)
    }

    /// Those of them that the mark on `square` is part of.
    pub(super) fn open_lines_through(
        &self,
        square: Square,
        mark: Mark,
    ) -> impl Iterator<Item = LiveLine> {
        self.lines_to_block(mark).filter(move |line| line.marks.contains(&square))
    }

    /// Whether the other player's mark on `square` leaves `owner` no threat to make from `line`.
    pub(super) fn blocks(&self, square: Square, line: &LiveLine, owner: Mark) -> bool {
        let after = self.clone().with(square, owner.opponent());
        let Some(&first) = line.marks.first() else { return false };
        let along = || DIRECTIONS.into_iter().flat_map(|step| self.reach(first, owner, step));
        let is_left = |at| {
            let threats = after.threat(at, owner).into_iter().flat_map(|threat| threat.runs);
            let mut runs = threats.filter(|run| run.shape >= Shape::OpenThree);
            runs.any(|run| line.marks.iter().all(|mark| run.marks.contains(mark)))
        };
        along().any(|at| at == square) && !along().any(is_left)
    }

    /// The first of the open lines of `owner` that the other player's mark on `square` blocks.
    pub(super) fn line_blocked_by(&self, square: Square, owner: Mark) -> Option<LiveLine> {
        self.lines_to_block(owner).find(|line| self.blocks(square, line, owner))
    }

    /// Whether `square` touches no mark, and has no part in anyone's line.
    pub(super) fn is_far(&self, square: Square) -> bool {
        !self.is_close(square)
            && Mark::ALL.iter().all(|&mark| self.live_lines(square, mark).is_empty())
    }

    /// Whether a mark is next to `square`.
    pub(super) fn is_close(&self, square: Square) -> bool {
        let steps = DIRECTIONS.into_iter().flat_map(|step| [step, (-step.0, -step.1)]);
        steps.filter_map(|step| self.rules.neighbour(square, step)).any(|at| self.at(at).is_some())
    }

    /// The lines of `mark` that a mark on the empty `square` would lengthen, the longest first.
    /// To count, a line needs as many marks as an open two has.
    pub(super) fn live_lines(&self, square: Square, mark: Mark) -> Vec<LiveLine> {
        let win = usize::from(self.rules.win());
        let own = |window: &[Square]| {
            Vec::from_iter(window.iter().copied().filter(|&at| self.at(at) == Some(mark)))
        };
        let line = |step| {
            let marks =
                self.stretch(square, mark, step).windows(win).map(own).max_by_key(Vec::len)?;
            (marks.len() >= (win - 3).max(1) && self.at(square).is_none())
                .then_some(LiveLine { marks })
        };
        let mut lines = Vec::from_iter(DIRECTIONS.into_iter().filter_map(line));
        lines.sort_by_key(|line| std::cmp::Reverse(line.marks.len()));
        lines
    }

    /// The lines of the threat that `mark` would make on `square`, or else the two longest there.
    pub(super) fn main_lines(&self, square: Square, mark: Mark) -> Vec<LiveLine> {
        match self.threat(square, mark).filter(|threat| threat.shape >= Shape::OpenThree) {
            Some(threat) => threat.runs.iter().map(|run| threat.line(run)).collect(),
            None => self.live_lines(square, mark).into_iter().take(2).collect(),
        }
    }

    /// How many winning lines through `square` one player or the other could still complete.
    pub(super) fn open_windows(&self, square: Square) -> usize {
        let lacks = |line: &[Square], mark| line.iter().all(|&at| self.at(at) != Some(mark));
        let through = self.rules.lines().filter(|line| line.contains(&square));
        through.filter(|line| lacks(line, Mark::X) || lacks(line, Mark::O)).count()
    }

    /// The squares along `step` that `mark` could use in a winning line with `square`, but for that one.
    fn reach(&self, square: Square, mark: Mark, step: Direction) -> impl Iterator<Item = Square> {
        let side = move |step| {
            let ray = self.rules.ray(square, step).skip(1).take(usize::from(self.rules.win()) - 1);
            ray.take_while(move |&at| self.at(at) != Some(mark.opponent()))
        };
        side(step).chain(side((-step.0, -step.1)))
    }

    /// The same with `square`, in order. Steps run in reading order, and so does this.
    fn stretch(&self, square: Square, mark: Mark, step: Direction) -> Vec<Square> {
        let mut stretch = Vec::from_iter(self.reach(square, mark, step).chain([square]));
        stretch.sort();
        stretch
    }

    fn run(&self, square: Square, mark: Mark, step: Direction) -> Option<Run> {
        let win = usize::from(self.rules.win());
        let is_own = |at: &Square| *at == square || self.at(*at) == Some(mark);
        // Most lines are empty.
        self.reach(square, mark, step).find(is_own)?;
        let stretch = self.stretch(square, mark, step);
        let own = |window: &[Square]| window.iter().filter(|at| is_own(at)).count();
        let most = stretch.windows(win).map(own).max().filter(|&most| most >= 2)?;

        let fullest: Vec<_> = stretch.windows(win).filter(|window| own(window) == most).collect();
        let gaps =
            |window: &[Square]| Vec::from_iter(window.iter().copied().filter(|at| !is_own(at)));
        // If two windows differ in only one gap, the same marks advance both, so the run is open.
        let (mut marks, mut shared) = (Vec::new(), Vec::new());
        for (one, other) in fullest.iter().zip(fullest.iter().skip(1)) {
            let mut both = gaps(one);
            both.retain(|gap| other.contains(gap));
            if both.len() + 1 == win - most {
                marks.extend(one.iter().chain(*other).copied().filter(is_own));
                shared.extend(both);
            }
        }
        let is_open = !marks.is_empty();
        if win - most <= 1 {
            marks = fullest.concat().into_iter().filter(is_own).collect();
            shared = fullest.iter().flat_map(|window| gaps(window)).collect();
        }
        let [marks, squares] = [marks, shared].map(|mut squares| {
            squares.sort();
            squares.dedup();
            squares
        });
        let shape = match (win - most, is_open) {
            (0, _) => Shape::Win,
            (1, false) => Shape::Four,
            (1, true) if marks.len() == most => Shape::OpenFour,
            (1, true) => Shape::TwoFours,
            (2, true) => Shape::OpenThree,
            (3, true) => Shape::OpenTwo,
            _ => return None,
        };
        Some(Run { shape, marks, squares })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    /// What X makes at the `*`, on the top row of a gomoku board.
    fn made(row: &str) -> Option<Shape> {
        let (mut sketch, mut square) = (Sketch::of(&game(15, 5, "")), None);
        for (at, sign) in Rules::new(15, 5).unwrap().squares().zip(row.chars()) {
            match sign {
                'X' => sketch = sketch.with(at, Mark::X),
                'O' => sketch = sketch.with(at, Mark::O),
                '*' => square = Some(at),
                _ => {}
            }
        }
        Some(sketch.threat(square?, Mark::X)?.shape)
    }

    #[test]
    fn shapes_along_a_line_have_their_usual_meanings() {
        for (row, shape) in [
            ("XX*XX", Some(Shape::Win)),
            (".XXX*.", Some(Shape::OpenFour)),
            ("X.X*X.X", Some(Shape::TwoFours)),
            ("XXX*.", Some(Shape::Four)),
            (".XX.*X", Some(Shape::Four)),
            ("..XX*..", Some(Shape::OpenThree)),
            ("O.X.X*.O", Some(Shape::OpenThree)),
            ("O.XX*.O", None),
            ("X..X*..X", None),
            ("..X*..", Some(Shape::OpenTwo)),
            ("OXX*XO", None),
            ("....*....", None),
        ] {
            assert_eq!(made(row), shape, "{row}");
        }
    }

    #[test]
    fn a_line_of_one_mark_has_the_direction_of_its_next_square() {
        let [mark, next] = ["b4", "c3"].map(|square| square.parse().unwrap());
        let line = LiveLine { marks: vec![mark] };
        assert_eq!(["e1", "e3"].map(|at| line.lines_up(next, at.parse().unwrap())), [true, false]);
    }

    #[test]
    fn a_double_threat_has_the_marks_and_squares_of_both_lines() {
        let sketch = Sketch::of(&game(15, 5, "h8 i8 i7 j6 h7 j7 h9 h6 i6 j5 j8 i5 g8"));
        let threat = sketch.threat("j4".parse().unwrap(), Mark::O).unwrap();
        let names =
            |squares: Vec<Square>| Vec::from_iter(squares.iter().map(Square::to_string)).join(" ");
        assert_eq!(threat.shape, Shape::FourThree);
        assert_eq!(names(threat.basis()), "j5 j6 j7 i5 h6");
        assert_eq!(names(threat.squares().collect()), "j3 k3 g7");
    }
}
