//! The computer as an opponent: how each level chooses its move.

use std::fmt;

use fastrand::Rng;

use super::analysis::{choose_best, forced_move, is_solvable};
use super::cell_set::Cell;
use super::engine::Engine;
use super::limits::node_budget;
use super::manner::Manner;
use super::movepick::defences;
use super::position::Position;
use super::score::Score;
use super::solver::{RootMoves, Solver, Verdict};
use crate::game::{Game, Square};

/// A budget in nodes only estimates time, so expert's is well inside its second.
const EXPERT_MILLISECONDS: u64 = 400;
const HARD_MILLISECONDS: u64 = 200;
/// The nodes for judging one reply when counting traps.
const TRAP_NODES: u64 = 400;
/// For this many plies expert follows its fancy a little, so that its games differ.
const OPENING_PLIES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Its move, or `None` if the game is over. Only expert draws on what `engine` remembers.
    pub fn choose(
        self,
        engine: &mut Engine,
        game: &Game,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<Square> {
        if game.outcome().is_some() {
            return None;
        }
        // Each move of a game gets dice of its own.
        let rng = &mut Rng::with_seed(Rng::with_seed(seed).u64(..) ^ game.moves().len() as u64);
        let is_solved = is_solvable(game) || game.rules().win() < 5;
        match self {
            Self::Expert if is_solved || game.moves().len() >= OPENING_PLIES => {
                best(engine, game, EXPERT_MILLISECONDS, rng, stop)
            }
            Self::Hard if is_solved => {
                best(&mut Engine::default(), game, HARD_MILLISECONDS, rng, stop)
            }
            Self::Hard => {
                // It never passes up a VCF, and allows one only if every move does.
                let budget = node_budget(game.rules(), HARD_MILLISECONDS, stop);
                let mut roots = RootMoves::new(Solver::for_vcfs(game, &budget)?);
                let _ = roots.prove_vcfs();
                let win =
                    roots.best_by_length().pop().filter(|_| roots.value() == Some(Verdict::Win));
                let open = roots.open().map(|root| root.cell).collect();
                let win = win.map(|cell| roots.solver.board.square(cell));
                win.or_else(|| self.manner(game).choose(game, Some(open), rng, stop))
            }
            _ => self.manner(game).choose(game, None, rng, stop),
        }
    }

    /// `cargo bench --bench ladder` shows what these come to. Expert's is only for its first move.
    fn manner(self, game: &Game) -> Manner {
        let (oversight, fancy, candidates, depth) = match (self, game.rules().size()) {
            // Any reading at all would solve 3×3, and a fork is all there is to overlook.
            (Self::Beginner, 3) => (100, 3000, 1, 0),
            (Self::Easy, 3) => (100, 10_000, 1, 0),
            (Self::Medium, 3) if game.moves().len() < OPENING_PLIES => (0, 600, 1, 0),
            (Self::Medium, 3) => (0, 30, 1, 0),
            (Self::Beginner, _) => (25, 200, 1, 0),
            (Self::Easy, _) => (8, 100, 1, 0),
            (Self::Medium, _) => (1, 80, 6, 1),
            (Self::Hard, _) => (0, 100, 5, 3),
            (Self::Expert, _) => (0, 100, 3, 10),
        };
        // Reading would lead to the same few openings in every game.
        let depth =
            if self < Self::Expert && game.moves().len() < 2 * OPENING_PLIES { 0 } else { depth };
        let plays_weak_squares = self == Self::Beginner && game.rules().size() == 3;
        Manner {
            is_beginner: self == Self::Beginner,
            plays_weak_squares,
            oversight,
            fancy,
            candidates,
            depth,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        })
    }
}

/// The move that `level` makes with nothing remembered: always the same for one seed and game.
pub fn choose(game: &Game, level: Level, seed: u64, stop: &dyn Fn() -> bool) -> Option<Square> {
    level.choose(&mut Engine::default(), game, seed, stop)
}

/// The best move. Of several that are proved equal, one that leaves most room to go wrong.
fn best(
    engine: &mut Engine,
    game: &Game,
    milliseconds: u64,
    rng: &mut Rng,
    stop: &dyn Fn() -> bool,
) -> Option<Square> {
    let pick = |roots: &mut RootMoves| {
        let cells = roots.best_by_length();
        let (solver, is_alone) = (&mut roots.solver, cells.len() == 1);
        solver.clock.stage(1.0);
        let mut merit = |cell| {
            (
                if is_alone { 0 } else { losing_replies(solver, cell) },
                solver.board.promise(cell),
                rng.u32(..),
            )
        };
        let cell = cells.into_iter().max_by_key(|&cell| merit(cell))?;
        Some(solver.board.square(cell))
    };
    if let Some(square) = forced_move(game) {
        return Some(square);
    }
    let info = choose_best(engine, game, &node_budget(game.rules(), milliseconds, stop), pick)?;
    // Against two threats every move loses alike, but a person would still block one.
    let blocks = (info.score == Score::Loss(2)).then(|| Position::new(game));
    let block =
        blocks.and_then(|position| Some(position.square(defences(&position)?.iter().next()?)));
    Some(block.unwrap_or(info.best))
}

/// How many of the opponent's replies to `cell` would lose.
fn losing_replies(solver: &mut Solver, cell: Cell) -> usize {
    let mover = solver.board.turn();
    if solver.clock.stage_is_over() || solver.board.completes(cell, mover) {
        return 0;
    }
    solver.after(cell, |solver| {
        let board = &solver.board;
        let replies: Vec<_> =
            board.empty_cells().filter(|&reply| !board.completes(reply, board.turn())).collect();
        let loses = |&reply: &Cell| {
            solver.after(reply, |solver| solver.settle(mover, TRAP_NODES)) == Some(true)
        };
        replies.into_iter().filter(loses).count()
    })
}
