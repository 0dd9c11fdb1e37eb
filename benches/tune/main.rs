//! Fits the weights in `assets/` to the engine's own games. `docs/engine.md` has the commands.
//!
//! `play WIN SEED GAMES NODES` prints games of self-play, and `fit WIN FILE...` prints the weights for them.

use std::collections::HashMap;
use std::{env, fs};

use anyhow::{Context, bail};
use fastrand::Rng;
use tictactoe::computer::tuning::{self, Features, GRAIN};
use tictactoe::computer::{Engine, Limits, SCALE};
use tictactoe::game::{Game, Mark, Outcome, Rules, Square};

/// A policy weight of this much makes a move e times as likely.
const POLICY_SCALE: f32 = 64.0;
/// How much of a position's label is the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.4;
/// How strongly a parameter with little evidence is pulled towards nothing.
const DECAY: f32 = 0.00003;
const EPOCHS: usize = 30;
const BATCH: usize = 512;

fn main() -> anyhow::Result<()> {
    let args: Vec<_> = env::args().skip(1).collect();
    match args.as_slice() {
        [play, win, seed, games, nodes] if play == "play" => {
            let mut rng = Rng::with_seed(seed.parse()?);
            for _ in 0..games.parse()? {
                println!("{}", self_play(&new_game(win)?, &mut rng, nodes.parse()?)?);
            }
        }
        [command, win, files @ ..] if command == "fit" => fit(&new_game(win)?, files)?,
        _ => bail!("usage: tune play WIN SEED GAMES NODES, or tune fit WIN FILE..."),
    }
    Ok(())
}

fn new_game(win: &str) -> anyhow::Result<Game> {
    Ok(Game::new(Rules::new(15, win.parse()?)?, Mark::X))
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
fn self_play(empty: &Game, rng: &mut Rng, nodes: f64) -> anyhow::Result<String> {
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

/// A weight for each shape and side. The tempo is one more, at the end.
type Table = Vec<f32>;

fn slot([own, theirs]: [u16; 2]) -> [u16; 2] {
    [2 * own, 2 * theirs + 1]
}

/// How often each weight counts in a position, and the points that the mover can expect.
struct ValueSample(Vec<(u16, i16)>, f32);

/// The weights of each move that could be made, the one that was made coming first.
struct PolicySample(Vec<[u16; 2]>);

fn fit(empty: &Game, files: &[String]) -> anyhow::Result<()> {
    let tempo = 2 * tuning::shapes().len() as u16;
    let (mut values, mut policies) = (Vec::new(), Vec::new());
    for file in files {
        for line in fs::read_to_string(file)?.lines() {
            let (points, moves) = line.split_once(' ').context("a game without moves")?;
            let (points, mut game) = (points.parse::<f32>()?, empty.clone());
            for word in moves.split(' ') {
                let (square, expected) = word.split_once(':').unwrap_or((word, ""));
                let square = square.parse()?;
                if let (Ok(expected), Some(features)) =
                    (expected.parse::<f32>(), tuning::features(&game))
                {
                    let result = if game.turn() == Mark::X { points } else { 1.0 - points };
                    values.push(value_sample(
                        &features,
                        tempo,
                        expected + RESULT_SHARE * (result - expected),
                    ));
                    // In a lost position the best move only puts off the end.
                    policies.extend(policy_sample(&features, square).filter(|_| expected > 0.0));
                }
                game.play(square)?;
            }
        }
    }
    eprintln!("{} positions", values.len());
    let value = descend(&mut values, 0.002, value_gradient);
    let policy = descend(&mut policies, 0.02, policy_gradient);

    println!(
        "# Made by benches/tune/ from the engine's own games: the score of the empty board, and then"
    );
    println!(
        "# each shape's value with and without the move, and its policy as the mover's and the opponent's."
    );
    let round = |weight: f32| (weight * SCALE as f32 * GRAIN as f32).round() as i16;
    let ValueSample(counts, _) =
        value_sample(&tuning::features(empty).unwrap_or_default(), tempo, 0.0);
    println!("{}", round(sum(&counts, &value)));
    let value: Vec<_> = value.into_iter().map(round).collect();
    for (value, policy) in value.chunks_exact(2).zip(policy.chunks_exact(2)) {
        let policy = policy.iter().map(|weight| (weight * POLICY_SCALE).round() as i16);
        println!(
            "{}",
            Vec::from_iter(value.iter().copied().chain(policy).map(|weight| weight.to_string()))
                .join(" ")
        );
    }
    Ok(())
}

fn value_sample(features: &[Features], tempo: u16, label: f32) -> ValueSample {
    let mut slots: Vec<_> =
        features.iter().flat_map(|square| slot(square.shapes)).chain([tempo]).collect();
    slots.sort_unstable();
    let count = |same: &[u16]| {
        same.first().map(|&slot| (slot, same.len() as i16 * if slot % 2 == 0 { 1 } else { -1 }))
    };
    ValueSample(slots.chunk_by(u16::eq).filter_map(count).collect(), label)
}

fn policy_sample(features: &[Features], played: Square) -> Option<PolicySample> {
    let chosen = features.iter().find(|square| square.square == played)?;
    let others = features.iter().filter(|square| square.is_candidate && square.square != played);
    Some(PolicySample(
        [chosen].into_iter().chain(others).map(|square| slot(square.shapes)).collect(),
    ))
}

fn weight(table: &Table, slot: u16) -> f32 {
    table.get(usize::from(slot)).copied().unwrap_or(0.0)
}

fn sum(counts: &[(u16, i16)], table: &Table) -> f32 {
    counts.iter().map(|&(slot, count)| weight(table, slot) * f32::from(count)).sum()
}

fn add(table: &mut Table, slot: u16, amount: f32) {
    if let Some(sum) = table.get_mut(usize::from(slot)) {
        *sum += amount;
    }
}

/// Logistic regression. It adds to `gradient`, and returns the loss.
fn value_gradient(
    ValueSample(counts, label): &ValueSample,
    table: &Table,
    gradient: &mut Table,
) -> f32 {
    let error = 1.0 / (1.0 + (-sum(counts, table)).exp()) - label;
    for &(slot, count) in counts {
        add(gradient, slot, error * f32::from(count));
    }
    error * error
}

/// The same over the moves, by softmax.
fn policy_gradient(PolicySample(moves): &PolicySample, table: &Table, gradient: &mut Table) -> f32 {
    let odds: Vec<_> = moves
        .iter()
        .map(|&[own, theirs]| (weight(table, own) + weight(table, theirs)).exp())
        .collect();
    let total: f32 = odds.iter().sum();
    for (place, (slots, odds)) in moves.iter().zip(&odds).enumerate() {
        for &slot in slots {
            add(gradient, slot, odds / total - f32::from(place == 0));
        }
    }
    -(odds.first().unwrap_or(&total) / total).ln()
}

/// For each slot, the parameters that add up to its weight: one for each of its patterns, each
/// pair and triple of them, and the whole. So a rare shape learns from its common relatives.
fn factors() -> (Vec<Vec<u16>>, usize) {
    let (mut numbers, mut factors) = (HashMap::new(), Vec::new());
    for (patterns, side) in
        tuning::shapes().into_iter().flat_map(|patterns| [(patterns, 0), (patterns, 1)])
    {
        let parts = (1..16).map(|chosen: u8| {
            // Dead lines, pattern 0, add nothing.
            let part = (0..4).zip(patterns).filter(|(place, _)| chosen >> place & 1 == 1);
            Vec::from_iter(part.map(|(_, pattern)| pattern))
        });
        let parts = parts.filter(|part| !part.contains(&0)).map(|part| {
            let next = numbers.len() as u16;
            *numbers.entry((part, side)).or_insert(next)
        });
        factors.push(parts.collect());
    }
    factors.push(vec![numbers.len() as u16]);
    (factors, numbers.len() + 1)
}

/// Minimises the loss over `samples` with Adam, and returns the weights.
fn descend<T>(
    samples: &mut [T],
    rate: f32,
    gradient_of: fn(&T, &Table, &mut Table) -> f32,
) -> Table {
    let (factors, count) = factors();
    let (mut parameters, mut moments) = (vec![0.0; count], vec![(0.0_f32, 0.0_f32); count]);
    let table = |parameters: &Table| {
        Table::from_iter(
            factors
                .iter()
                .map(|parts| parts.iter().map(|&part| weight(parameters, part)).sum::<f32>()),
        )
    };
    let (mut rng, held_out) = (Rng::with_seed(0), samples.len() / 20);
    let (training, check) = samples.split_at_mut(samples.len() - held_out);
    let decay = 1.0 / training.len() as f32 / (rate * rate) * DECAY;
    for epoch in 0..EPOCHS {
        rng.shuffle(training);
        let rate = rate * (1.0 - epoch as f32 / EPOCHS as f32).powi(2);
        for batch in training.chunks(BATCH) {
            let (weights, mut by_slot, mut gradient) =
                (table(&parameters), vec![0.0; factors.len()], vec![0.0; count]);
            for sample in batch {
                _ = gradient_of(sample, &weights, &mut by_slot);
            }
            for (parts, amount) in factors.iter().zip(by_slot).filter(|&(_, amount)| amount != 0.0)
            {
                for &part in parts {
                    add(&mut gradient, part, amount / BATCH as f32);
                }
            }
            for ((parameter, (mean, square)), gradient) in
                parameters.iter_mut().zip(&mut moments).zip(gradient)
            {
                let gradient = gradient + decay * *parameter;
                (*mean, *square) =
                    (0.9 * *mean + 0.1 * gradient, 0.999 * *square + 0.001 * gradient * gradient);
                // A parameter that counts on a hundred squares at once must take far smaller steps.
                *parameter -= rate * *mean / (square.sqrt() + 1e-5 + 100.0 * *square);
            }
        }
    }
    let (weights, mut unused) = (table(&parameters), vec![0.0; factors.len()]);
    let loss = |samples: &[T], unused: &mut Table| {
        samples.iter().map(|sample| f64::from(gradient_of(sample, &weights, unused))).sum::<f64>()
            / samples.len() as f64
    };
    eprintln!(
        "loss {:.5}, and {:.5} on the games held out",
        loss(training, &mut unused),
        loss(check, &mut unused)
    );
    weights
}
