//! Games of the playing search against itself, with its score for each move.

use fastrand::Rng;
use tictactoe::computer::{Engine, Limits};
use tictactoe::game::{Game, Mark, Outcome, Square};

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
    // A game this long is all but drawn.
    while let Some(info) = engine.search(&game, Limits::new(&|spent| spent as f64 / nodes))
        && words.len() < 120
    {
        words.push(format!("{}:{:.3}", info.best, info.score.expectation()));
        game.play(info.best)?;
    }
    let points = match game.outcome() {
        Some(Outcome::Win(winner)) => f32::from(winner == Mark::X),
        _ => 0.5,
    };
    Ok(format!("{points} {}", words.join(" ")))
}
