//! The playing search's board, which keeps the shape of every empty square up to date for both players.

#![expect(clippy::indexing_slicing, reason = "the hot loop; it makes every index itself")]

use super::eval::{GRAIN, ShapeWeights, Weights};
use super::pattern::{Pattern, ThreatLevel, open_runs, shape_of};
use crate::computer::cell_set::{Cell, CellSet, MOST_CELLS, ones};
use crate::game::{Game, Mark, Rules, Square};

/// The most rows, columns or diagonals in one direction, rounded up to a power of two.
const LINES: usize = 64;
/// Up to this line length, patterns are remembered in a table.
const LONGEST_IN_TABLE: u8 = 6;

/// What never changes about a cell.
struct Place {
    square: Square,
    /// For each direction, which line it is on and how far along.
    lines: [(u8, u8); 4],
    keys: [u64; 2],
    /// The cells that a mark here makes worth trying.
    around: CellSet,
}

/// What a mark on an empty cell would make.
#[derive(Clone, Copy, Default)]
struct Spot {
    /// A byte for each direction: X's pattern in its low half, and O's in its high half.
    patterns: u32,
    shapes: [u16; 2],
}

/// Sums over the empty cells, for one player.
#[derive(Clone, Copy, Default)]
struct Totals {
    value: [i32; 2],
    threats: [i16; ThreatLevel::COUNT],
    /// The cells that make a four or better.
    fours: CellSet,
}

/// What is cheaper to copy at each move than to undo.
#[derive(Clone, Copy, Default)]
struct State {
    totals: [Totals; 2],
    empty: CellSet,
    near: CellSet,
    hash: u64,
    last_moves: [Cell; 2],
    /// The length of the log.
    logged: usize,
}

pub(super) struct Position {
    rules: Rules,
    weights: &'static Weights,
    /// Gives the empty board the same score under all rules, however many squares it has.
    tempo: i32,
    /// With a long line any careful game is a draw. To avoid one, the player who is searching, given here with
    /// what their prospects were at the start, counts those twice.
    contempt: Option<(Mark, i32)>,
    places: Vec<Place>,
    /// From a cell to the next, in each direction.
    steps: [usize; 4],
    /// Both players' patterns for each stretch of a line, plus one. It is filled as it is used.
    known: Vec<u8>,

    turn: Mark,
    /// Each player's marks on each line, after `win - 1` bits of padding. Beyond the edge both are set.
    lines: [[[u64; 2]; LINES]; 4],
    spots: [Spot; MOST_CELLS],
    state: State,
    earlier: Vec<State>,
    /// The spots that moves have changed, as they were.
    log: Vec<(Cell, Spot)>,
}

impl Position {
    pub(super) fn new(game: &Game) -> Self {
        let rules = game.rules();
        let (size, win) = (usize::from(rules.size()), rules.win());
        let mut rng = fastrand::Rng::with_seed(u64::from(rules.size()) << 8 | u64::from(win));
        let mut position = Self {
            rules,
            weights: Weights::for_line(win),
            tempo: 0,
            contempt: None,
            places: rules.squares().map(|square| Place::new(square, rules, &mut rng)).collect(),
            steps: [1, size, size + 1, size - 1],
            known: vec![0; if win <= LONGEST_IN_TABLE { 1 << (4 * win - 2) } else { 0 }],
            turn: game.starter(),
            lines: [[[u64::MAX; 2]; LINES]; 4],
            spots: [Spot::default(); MOST_CELLS],
            state: State { empty: (0..rules.square_count()).collect(), ..State::default() },
            earlier: Vec::with_capacity(rules.square_count()),
            log: Vec::with_capacity(rules.square_count() * 32),
        };
        for cell in 0..rules.square_count() {
            for mark in Mark::ALL {
                position.toggle_bits(cell, mark);
            }
        }
        for cell in 0..rules.square_count() {
            let patterns =
                [0, 1, 2, 3].map(|direction| position.patterns(position.stretch(cell, direction)));
            position.spots[cell] = position.spot(u32::from_le_bytes(patterns));
            position.recount(cell, Spot::default(), position.spots[cell]);
        }
        position.tempo = position.weights.empty_board - position.balance();
        let cell = |square| rules.index(square);
        position.state.near =
            cell(rules.centre()).filter(|_| game.moves().is_empty()).into_iter().collect();
        position.state.last_moves = [cell(rules.centre()).unwrap_or(0); 2];
        for played in game.moves().iter().filter_map(|&square| cell(square)) {
            position.make_move(played);
        }
        position
    }

    /// The same for a search that chooses a move, and so with a long line must avoid a draw.
    pub(super) fn for_playing(game: &Game) -> Self {
        let mut position = Self::new(game);
        if game.rules().win() > 5 {
            position.contempt =
                Some((position.turn, position.state.totals[position.turn as usize].value[1]));
            // Its scores then hold for this search alone.
            position.state.hash = position.hash().rotate_left(1);
        }
        position
    }

    pub(super) fn turn(&self) -> Mark {
        self.turn
    }

    /// The last mark that the opponent placed, and the mover's. The centre stands in for a first.
    pub(super) fn last_moves(&self) -> [Cell; 2] {
        self.state.last_moves
    }

    pub(super) fn square(&self, cell: Cell) -> Square {
        self.places[cell].square
    }

    pub(super) fn cell(&self, square: Square) -> Option<Cell> {
        self.rules.index(square)
    }

    /// It tells who is to move, since either mark may have started.
    pub(super) fn hash(&self) -> u64 {
        if self.turn == Mark::X { self.state.hash } else { !self.state.hash }
    }

    /// What a mark on `cell` adds to the hash.
    pub(super) fn key(&self, cell: Cell, mark: Mark) -> u64 {
        self.places[cell].keys[mark as usize]
    }

    /// The hash after a move on `cell`, or after a pass if there is none.
    pub(super) fn hash_after(&self, cell: Option<Cell>) -> u64 {
        !self.hash() ^ cell.map_or(0, |cell| self.key(cell, self.turn))
    }

    pub(super) fn empty(&self) -> CellSet {
        self.state.empty
    }

    /// The empty cells that are close to a mark.
    pub(super) fn near(&self) -> CellSet {
        self.state.near.intersection(self.state.empty)
    }

    /// The number of the shape that `mark` would make on the empty `cell`. That of a dead cell is 0.
    #[inline(always)]
    pub(super) fn shape_number(&self, cell: Cell, mark: Mark) -> u16 {
        self.spots[cell].shapes[mark as usize]
    }

    #[inline(always)]
    pub(super) fn shape(&self, cell: Cell, mark: Mark) -> &ShapeWeights {
        self.weights.shape(self.shape_number(cell, mark))
    }

    /// The kind of the empty `cell`, as the mover sees it and as the opponent does.
    #[inline(always)]
    pub(super) fn kinds(&self, cell: Cell) -> [usize; 2] {
        [self.turn, self.turn.opponent()].map(|mark| self.shape(cell, mark).kind.into())
    }

    /// What a network sees: the kinds of all the empty cells that are close to a mark.
    #[inline(always)]
    pub(super) fn near_kinds(&self) -> impl Iterator<Item = [usize; 2]> {
        self.near().iter().map(|cell| self.kinds(cell))
    }

    /// Whether either player could still complete a line through the empty `cell`.
    pub(super) fn is_live(&self, cell: Cell) -> bool {
        self.spots[cell].patterns != 0
    }

    #[inline(always)]
    pub(super) fn threat(&self, cell: Cell, mark: Mark) -> ThreatLevel {
        self.shape(cell, mark).threat
    }

    /// On how many cells `mark` would make `threat`, which is a real one.
    pub(super) fn threats(&self, mark: Mark, threat: ThreatLevel) -> u16 {
        self.state.totals[mark as usize].threats[threat as usize] as u16
    }

    /// The cells on which `mark` would make a four or better.
    pub(super) fn fours(&self, mark: Mark) -> CellSet {
        self.state.totals[mark as usize].fours
    }

    /// The cells on which `mark` would make exactly `threat`.
    pub(super) fn cells_with(&self, mark: Mark, threat: ThreatLevel) -> impl Iterator<Item = Cell> {
        let cells = if threat >= ThreatLevel::Four { self.fours(mark) } else { self.empty() };
        let found = cells.iter().filter(move |&cell| self.threat(cell, mark) == threat);
        found.take(self.threats(mark, threat).into())
    }

    /// The cells on which `mark` would be at most so many marks `short` of a line. With long lines
    /// and more than three marks short, it has some more.
    pub(super) fn cells_near_five(&self, mark: Mark, short: u8) -> CellSet {
        let weakest = match short {
            ..=1 => return self.fours(mark),
            2 => Pattern::Three,
            3 => Pattern::Two,
            _ => Pattern::One,
        };
        // Shapes are numbered by their strongest pattern first.
        let first = shape_of([0, 0, 0, weakest as usize]) as u16;
        self.empty().iter().filter(|&cell| self.shape_number(cell, mark) >= first).collect()
    }

    /// The first cell on which `mark` would win.
    #[inline(always)]
    pub(super) fn five(&self, mark: Mark) -> Option<Cell> {
        (self.threats(mark, ThreatLevel::Five) > 0)
            .then(|| self.cells_with(mark, ThreatLevel::Five).next())?
    }

    /// Where `mark` could win once it has marked `cell`.
    pub(super) fn completions(&self, cell: Cell, mark: Mark) -> impl Iterator<Item = Cell> {
        let (win, patterns) = (self.rules.win(), self.spots[cell].patterns >> (4 * mark as u32));
        let is_four =
            move |direction: &usize| patterns >> (8 * direction) & 15 >= Pattern::Four as u32;
        (0..4).filter(is_four).flat_map(move |direction| {
            let stretch = self.stretch(cell, direction);
            let runs = open_runs(stretch[mark as usize], stretch[mark.opponent() as usize], win);
            let gaps = runs.filter(|gaps| gaps.is_power_of_two()).fold(0, |all, gaps| all | gaps);
            ones(gaps).map(move |place| self.along(cell, direction, place))
        })
    }

    /// How many king's moves lie between two cells.
    pub(super) fn distance(&self, one: Cell, other: Cell) -> u8 {
        let (one, other) = (self.square(one), self.square(other));
        one.row().abs_diff(other.row()).max(one.column().abs_diff(other.column()))
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn marks(&self) -> usize {
        self.earlier.len()
    }

    /// What the shapes are worth to the player to move, before the network's correction.
    pub(super) fn sum_of_values(&self) -> i32 {
        let contempt = self.contempt.map_or(0, |(mark, at_the_start)| {
            let gain = self.state.totals[mark as usize].value[1] - at_the_start;
            if mark == self.turn { gain } else { -gain }
        });
        (self.tempo + self.balance() + contempt) / GRAIN
    }

    fn balance(&self) -> i32 {
        let value = |mark: Mark, side: usize| self.state.totals[mark as usize].value[side];
        value(self.turn, 0) - value(self.turn.opponent(), 1)
    }

    pub(super) fn make_move(&mut self, cell: Cell) {
        self.state.logged = self.log.len();
        self.earlier.push(self.state);
        self.recount(cell, self.spots[cell], Spot::default());
        self.toggle_bits(cell, self.turn);
        self.state.empty.toggle(cell);
        self.state.near = self.state.near.union(self.places[cell].around);
        self.state.hash ^= self.places[cell].keys[self.turn as usize];
        self.state.last_moves = [cell, self.state.last_moves[0]];
        self.turn = self.turn.opponent();

        let (reach, mask) = (usize::from(self.rules.win() - 1), self.stretch_mask());
        for (direction, (line, along)) in self.places[cell].lines.into_iter().enumerate() {
            let [x, o] = self.lines[direction][usize::from(line) % LINES];
            for place in ones(!(x | o) >> along & mask) {
                let start = usize::from(along) + place - reach;
                let patterns = self.patterns([x >> start & mask, o >> start & mask]);
                self.update(self.along(cell, direction, place), direction, patterns);
            }
        }
    }

    /// Gives the turn away. A second pass takes the first back.
    pub(super) fn pass(&mut self) {
        self.turn = self.turn.opponent();
        self.state.last_moves.reverse();
    }

    /// Takes back the last move, which was on `cell`.
    pub(super) fn unmake_move(&mut self, cell: Cell) {
        self.turn = self.turn.opponent();
        self.toggle_bits(cell, self.turn);
        self.state = self.earlier.pop().unwrap_or_default();
        for (cell, spot) in self.log.drain(self.state.logged..) {
            self.spots[cell] = spot;
        }
    }

    #[inline(always)]
    fn update(&mut self, cell: Cell, direction: usize, patterns: u8) {
        let old = self.spots[cell];
        let patterns =
            old.patterns & !(0xff << (8 * direction)) | u32::from(patterns) << (8 * direction);
        if patterns != old.patterns {
            let new = self.spot(patterns);
            self.log.push((cell, old));
            self.spots[cell] = new;
            self.recount(cell, old, new);
        }
    }

    /// Moves the totals from the `old` spot at `cell` to the `new`. The default spot counts for nothing.
    #[inline(always)]
    fn recount(&mut self, cell: Cell, old: Spot, new: Spot) {
        let (weights, [x, o]) = (self.weights, &mut self.state.totals);
        x.exchange(cell, weights.shape(old.shapes[0]), weights.shape(new.shapes[0]));
        o.exchange(cell, weights.shape(old.shapes[1]), weights.shape(new.shapes[1]));
    }

    #[inline(always)]
    fn spot(&self, patterns: u32) -> Spot {
        let (x, o) = (patterns & 0x0f0f_0f0f, patterns >> 4 & 0x0f0f_0f0f);
        let shapes =
            [self.weights.number((x | x >> 12) as u16), self.weights.number((o | o >> 12) as u16)];
        Spot { patterns, shapes }
    }

    /// Both players' patterns at the middle of a stretch.
    #[inline(always)]
    fn patterns(&mut self, [x, o]: [u64; 2]) -> u8 {
        let key = (x << (2 * self.rules.win() - 1) | o) as usize;
        match self.known.get(key) {
            Some(&known @ 1..) => known - 1,
            _ => self.classify(key, [x, o]),
        }
    }

    #[inline(never)]
    fn classify(&mut self, key: usize, [x, o]: [u64; 2]) -> u8 {
        let win = self.rules.win();
        let patterns =
            Pattern::classify(x, o, win) as u8 | (Pattern::classify(o, x, win) as u8) << 4;
        if let Some(known) = self.known.get_mut(key) {
            *known = patterns + 1;
        }
        patterns
    }

    /// Each player's marks within reach of `cell` in one direction.
    fn stretch(&self, cell: Cell, direction: usize) -> [u64; 2] {
        let (line, along) = self.places[cell].lines[direction];
        self.lines[direction][usize::from(line) % LINES]
            .map(|marks| marks >> along & self.stretch_mask())
    }

    fn stretch_mask(&self) -> u64 {
        (1 << (2 * self.rules.win() - 1)) - 1
    }

    /// The cell at `place` in the stretch around `cell`.
    #[inline(always)]
    fn along(&self, cell: Cell, direction: usize, place: usize) -> Cell {
        cell + place * self.steps[direction]
            - usize::from(self.rules.win() - 1) * self.steps[direction]
    }

    #[inline(always)]
    fn toggle_bits(&mut self, cell: Cell, mark: Mark) {
        for (lines, (line, along)) in self.lines.iter_mut().zip(self.places[cell].lines) {
            lines[usize::from(line) % LINES][mark as usize] ^= 1 << (along + self.rules.win() - 1);
        }
    }
}

impl Totals {
    #[inline(always)]
    fn exchange(&mut self, cell: Cell, old: &ShapeWeights, new: &ShapeWeights) {
        self.value[0] += i32::from(new.value[0]) - i32::from(old.value[0]);
        self.value[1] += i32::from(new.value[1]) - i32::from(old.value[1]);
        if old.threat != new.threat {
            self.threats[old.threat as usize] -= 1;
            self.threats[new.threat as usize] += 1;
            if (old.threat >= ThreatLevel::Four) != (new.threat >= ThreatLevel::Four) {
                self.fours.toggle(cell);
            }
        }
    }
}

impl Place {
    fn new(square: Square, rules: Rules, rng: &mut fastrand::Rng) -> Self {
        let (row, column) = (square.row(), square.column());
        let steps = (-3..=3_i8).flat_map(|down| (-3..=3_i8).map(move |right| (down, right)));
        let is_near = |&(down, right): &(i8, i8)| {
            down.abs().max(right.abs()) < 3 || down % 3 == 0 && right % 3 == 0
        };
        Self {
            square,
            lines: [
                (row, column),
                (column, row),
                (row + rules.size() - column, row),
                (row + column, row),
            ],
            keys: [rng.u64(..), rng.u64(..)],
            around: steps
                .filter(is_near)
                .filter_map(|step| rules.index(rules.neighbour(square, step)?))
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests;
