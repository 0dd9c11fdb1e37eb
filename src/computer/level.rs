//! The computer as an opponent: how each level chooses its move.

use std::fmt;

use fastrand::Rng;

use super::Verdict;
use super::board::{Board, Cell};
use super::proof::Style;
use super::search::{Budget, Search, node_budget};
use super::survey::Survey;
use crate::game::{Game, Square};

/// Well inside the promised half second, since a budget in nodes only estimates time.
const HARD_MILLISECONDS: u64 = 200;
/// The nodes for judging one reply when counting traps.
const TRAP_NODES: u64 = 400;
/// How many of the most promising squares a random move is drawn from.
const NEARBY: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

/// The move that `level` makes, always the same for one seed and game. `None` if the game is over.
pub fn choose(
    game: &Game,
    level: Level,
    seed: u64,
    cancelled: &dyn Fn() -> bool,
) -> Option<Square> {
    // Each move of a game gets dice of its own.
    let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ game.moves().len() as u64);
    let by_rule = match level {
        Level::Easy => easy,
        Level::Medium => medium,
        Level::Hard => {
            return hard(game, &node_budget(game.rules(), HARD_MILLISECONDS, cancelled), &mut rng);
        }
    };
    let board = game.outcome().is_none().then(|| Board::new(game))?;
    let mut cells: Vec<_> = board.empty_cells().collect();
    rng.shuffle(&mut cells);
    cells.sort_by_key(|&cell| board.precedence(cell));
    let win = cells.iter().copied().find(|&cell| board.completes(cell, board.turn()));
    win.or_else(|| by_rule(&board, &cells, &mut rng)).map(|cell| board.square(cell))
}

/// The best move that `budget` can find. `None` if the game is over.
pub(crate) fn best_square(game: &Game, budget: Budget) -> Option<Square> {
    let mut survey = Survey::new(Search::new(game, budget)?);
    let cell = best_cells(&mut survey).into_iter().min()?;
    Some(survey.search.board.square(cell))
}

/// Plays somewhere near the action, and blocks only by luck. `cells` come most promising first.
fn easy(_: &Board, cells: &[Cell], rng: &mut Rng) -> Option<Cell> {
    rng.choice(cells.iter().take(NEARBY)).copied()
}

/// Blocks, forks, and stops a fork, but looks no further. `cells` come most promising first.
fn medium(board: &Board, cells: &[Cell], rng: &mut Rng) -> Option<Cell> {
    let (mover, opponent) = (board.turn(), board.turn().opponent());
    let first =
        |is_wanted: &dyn Fn(Cell) -> bool| cells.iter().copied().find(|&cell| is_wanted(cell));
    let good_enough = board.promise(*cells.first()?) * 3 / 4;
    first(&|cell| board.completes(cell, opponent))
        .or_else(|| first(&|cell| board.forks(cell, mover)))
        .or_else(|| first(&|cell| board.forks(cell, opponent)))
        .or_else(|| {
            let good = cells.iter().take_while(|&&cell| board.promise(cell) >= good_enough).count();
            rng.choice(cells.iter().take(good.min(NEARBY))).copied()
        })
}

fn hard(game: &Game, budget: Budget, rng: &mut Rng) -> Option<Square> {
    let mut survey = Survey::new(Search::new(game, budget)?);
    // The guess takes the first of equal moves, so this is what varies it.
    rng.shuffle(&mut survey.candidates);
    survey.candidates.sort_by_key(|candidate| survey.search.board.precedence(candidate.cell));
    let mut cells = best_cells(&mut survey);
    rng.shuffle(&mut cells);
    let search = &mut survey.search;
    search.stage(1.0);
    let cell = match cells.as_slice() {
        &[only] => only,
        _ => cells
            .into_iter()
            .max_by_key(|&cell| (losing_replies(search, cell), search.board.promise(cell)))?,
    };
    Some(search.board.square(cell))
}

/// The moves that are equally good as far as the budget can tell.
fn best_cells(survey: &mut Survey) -> Vec<Cell> {
    // With this many squares left a proof is unlikely, and the budget is better spent on the guess.
    let is_large = survey.candidates.len() > 36;
    survey.prove_value(if is_large { 0.3 } else { 0.9 });
    match survey.value() {
        None => return survey.guess().into_iter().collect(),
        Some(Verdict::Draw) => survey.prove_squares(0.6),
        Some(Verdict::Loss) if is_large => return survey.guess().into_iter().collect(),
        Some(Verdict::Loss) => {
            survey.search.stage(0.9);
            survey.measure(u64::MAX);
        }
        Some(Verdict::Win) => {
            for (style, share) in [(Style::Threats, 0.3), (Style::Any, 0.9)] {
                survey.search.stage(share);
                let _ = survey.find_fastest_win(style);
            }
        }
    }
    survey.best_by_length()
}

/// How many of the opponent's replies to `cell` would lose.
fn losing_replies(search: &mut Search, cell: Cell) -> usize {
    let mover = search.board.turn();
    if search.stage_is_over() || search.board.completes(cell, mover) {
        return 0;
    }
    search.after(cell, |search| {
        let board = &search.board;
        let replies: Vec<_> =
            board.empty_cells().filter(|&reply| !board.completes(reply, board.turn())).collect();
        let loses = |&reply: &Cell| {
            search.after(reply, |search| search.settle(mover, TRAP_NODES)) == Some(true)
        };
        replies.into_iter().filter(loses).count()
    })
}
