//! Makes puzzles of a player's own mistakes.

use super::feedback::Ruling;
use super::position::{Goal, Motif, Puzzle};
use crate::computer::budget::Effort;
use crate::computer::coach::{Stop, check};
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

/// The quickest win of at most so many moves for the player to move, and its first move.
pub(super) fn quickest_win(game: &Game, most: u8, stop: Stop) -> Option<(Goal, Square)> {
    let budget = Effort::Check.budget(game.rules(), stop);
    (1..=most).find_map(|moves| Some((Goal::Win(moves), Engine::win_within(game, moves, &budget)?)))
}

fn missed_win(game: Game, played: Square, stop: Stop) -> Option<Puzzle> {
    let (goal, answer) = quickest_win(&game, SHORT, stop)?;
    let puzzle = Puzzle { motif: Motif::OwnGame, goal, game, answer };
    matches!(puzzle.judge(played, stop)?.ruling, Ruling::Wrong(_)).then_some(puzzle)
}

fn avoidable_loss(game: Game, played: Square, stop: Stop) -> Option<Puzzle> {
    quickest_win(&game.after(played)?, SHORT, stop)?;
    // With a win to be had, it is no puzzle of defence.
    if quickest_win(&game, SHORT, stop).is_some() {
        return None;
    }
    let best = check::look(&mut Engine::default(), &game, Effort::Check, stop)?;
    let puzzle = Puzzle { motif: Motif::OwnGame, goal: Goal::Hold, game, answer: best.best };
    let is_fair =
        check::holds(best.score) && puzzle.judge(best.best, stop)?.ruling == Ruling::Solved;
    is_fair.then_some(puzzle)
}
