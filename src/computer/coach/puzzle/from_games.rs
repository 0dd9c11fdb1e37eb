//! Makes puzzles of a player's own mistakes.

use super::feedback::Ruling;
use super::position::{Goal, Motif, Puzzle};
use crate::computer::budget::Effort;
use crate::computer::coach::Stop;
use crate::computer::coach::check::{self, quickest_win};
use crate::computer::engine::Engine;
use crate::game::{Game, Mark, Square};

/// The most moves of a win that counts as short.
const SHORT: u8 = 3;

/// The first short win that `mark` missed in `game`, and the last short loss that it walked into.
pub fn from_game(game: &Game, mark: Mark, stop: Stop) -> Vec<Puzzle> {
    let moves = || {
        let own = game.moves().iter().enumerate().filter(|&(ply, _)| game.mover(ply) == mark);
        own.map(|(ply, &square)| (game.rewound_to(ply), square))
    };
    let win = moves().find_map(|(before, played)| missed_win(before, played, stop));
    let loss = moves().rev().find_map(|(before, played)| avoidable_loss(before, played, stop));
    win.into_iter().chain(loss).collect()
}

fn missed_win(game: Game, played: Square, stop: Stop) -> Option<Puzzle> {
    let (moves, answer) = quickest_win(&game, SHORT, stop)?;
    let goal = Goal::Win(moves);
    let puzzle = Puzzle { motif: Motif::OwnGame, goal, game, answer };
    match puzzle.judge(played, stop)?.ruling {
        Ruling::Wrong(_) => Some(puzzle),
        Ruling::Slower if moves == 1 => Some(puzzle),
        _ => None,
    }
}

fn avoidable_loss(game: Game, played: Square, stop: Stop) -> Option<Puzzle> {
    quickest_win(&game.after(played)?, SHORT, stop)?;
    // With a win to be had, it is no puzzle of defence.
    if quickest_win(&game, SHORT, stop).is_some() {
        return None;
    }
    let best = check::look(&mut Engine::default(), &game, Effort::Check, stop)?;
    let puzzle = Puzzle { motif: Motif::OwnGame, goal: Goal::Hold, game, answer: best.best };
    (check::holds(best.score) && is_solved_by_its_answers(&puzzle, stop)).then_some(puzzle)
}

fn is_solved_by_its_answers(puzzle: &Puzzle, stop: Stop) -> bool {
    match puzzle.judge(puzzle.answer, stop).map(|feedback| feedback.ruling) {
        Some(Ruling::GoesOn(rest)) => is_solved_by_its_answers(&rest, stop),
        ruling => ruling == Some(Ruling::Solved),
    }
}
