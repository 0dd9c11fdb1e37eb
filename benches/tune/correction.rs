//! Fits the network that corrects the sum of the shapes' values.

use tictactoe::computer::{SCALE, tuning};
use tictactoe::game::Game;

use crate::descent::logistic;
use crate::network::{self, Inputs};
use crate::self_play;

/// How much of a position's label is the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.2;
const EPOCHS: usize = 24;

struct Sample {
    inputs: Inputs,
    /// The sum of the shapes' values, as a logarithm of the odds.
    sum: f32,
    label: f32,
}

pub(crate) fn fit(empty: &Game, files: &[String]) -> anyhow::Result<()> {
    let mut samples = Vec::new();
    self_play::read(empty, files, |game, searched| {
        if game.moves().len() < tuning::MOST_MARKS
            && let Some((sum, kinds)) = tuning::network_inputs(game)
        {
            let (inputs, label) = (Inputs::new(&kinds), searched.label(RESULT_SHARE));
            samples.push(Sample { inputs, sum: sum as f32 / SCALE as f32, label });
        }
    })?;
    eprintln!("{} positions", samples.len());
    let table =
        network::model().descend(&mut samples, EPOCHS, network::RATE, |sample, table, gradient| {
            sample
                .inputs
                .gradient(table, gradient, |answer| logistic(sample.sum + answer) - sample.label)
        });
    println!(
        "# Made by benches/tune/ from the engine's own games. src/computer/search/correction.rs reads it."
    );
    network::print(&table);
    Ok(())
}
