//! Games of the playing search against itself, with its score for each move.

use std::fs;

use anyhow::Context;
use fastrand::Rng;
use tictactoe::computer::{self, Engine, Level, Limits};
use tictactoe::game::{Game, Mark, Outcome, Square};

/// In half of the games, `easy` makes this share of the moves. A search meets bad moves too, as does a review.
const SLIPS: f32 = 0.15;

/// A move that the search chose.
pub(crate) struct Searched {
    pub square: Square,
    /// The points that its player expected, and those that the game gave.
    pub expected: f32,
    result: f32,
}

impl Searched {
    pub(crate) fn label(&self, result_share: f32) -> f32 {
        self.expected + result_share * (self.result - self.expected)
    }
}

/// A few marks in a random part of the board, which a short search finds not too uneven.
fn opening(empty: &Game, rng: &mut Rng, engine: &mut Engine) -> Game {
    loop {
        let (mut game, span) = (empty.clone(), rng.u8(4..=9));
        let (top, left) = (rng.u8(..=15 - span), rng.u8(..=15 - span));
        for _ in 0..rng.u8(2..=7) {
            let square = Square::new(top + rng.u8(..span), left + rng.u8(..span));
            if let Some(square) = square {
                _ = game.play(square);
            }
        }
        let info = engine.search(&game, Limits::new(&|nodes| nodes as f64 / 1000.0));
        if info.is_some_and(|info| (info.score.expectation() - 0.5).abs() < 0.25) {
            return game;
        }
    }
}

/// X's points, and then each move. One that was searched has the mover's expectation after a colon.
pub(crate) fn self_play(empty: &Game, rng: &mut Rng, nodes: f64) -> anyhow::Result<String> {
    let mut engine = Engine::default();
    let mut game = opening(empty, rng, &mut engine);
    let mut words: Vec<_> = game.moves().iter().map(Square::to_string).collect();
    let slips = if rng.bool() { SLIPS } else { 0.0 };
    // A game this long is all but drawn.
    while let Some(info) = engine.search(&game, Limits::new(&|spent| spent as f64 / nodes))
        && words.len() < 120
    {
        if rng.f32() < slips
            && let Some(square) = computer::choose(&game, Level::Easy, rng.u64(..), &|| false)
        {
            words.push(square.to_string());
            game.play(square)?;
        } else {
            words.push(format!("{}:{:.3}", info.best, info.score.expectation()));
            game.play(info.best)?;
        }
    }
    let points = match game.outcome() {
        Some(Outcome::Win(winner)) => f32::from(winner == Mark::X),
        _ => 0.5,
    };
    Ok(format!("{points} {}", words.join(" ")))
}

/// Calls `visitor` with each position that was searched in `files` of such games.
pub(crate) fn read(
    empty: &Game,
    files: &[String],
    mut visitor: impl FnMut(&Game, Searched),
) -> anyhow::Result<()> {
    for file in files {
        for line in fs::read_to_string(file)?.lines() {
            let (points, moves) = line.split_once(' ').context("a game without moves")?;
            let (points, mut game) = (points.parse::<f32>()?, empty.clone());
            for word in moves.split(' ') {
                let (square, expected) = word.split_once(':').unwrap_or((word, ""));
                let square = square.parse()?;
                if let Ok(expected) = expected.parse() {
                    let result = if game.turn() == Mark::X { points } else { 1.0 - points };
                    visitor(&game, Searched { square, expected, result });
                }
                game.play(square)?;
            }
        }
    }
    Ok(())
}
