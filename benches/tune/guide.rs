//! Fits the prover's guide to what short searches of the prover find with the present one.

use std::{array, thread};

use fastrand::Rng;
use tictactoe::computer::tuning::{
    self, BIAS, HIDDEN, KINDS, ONE, OUTPUT, ProofSample, USUAL_DOUBLINGS,
};
use tictactoe::computer::{self, Level};
use tictactoe::game::Game;

use crate::descent::{Model, POLICY_SCALE, Table, policy_gradient};

/// A row has a weight for each hidden unit, and then its policy.
const ROW: usize = HIDDEN + 1;
/// The share of a game's positions that are searched, and the most plies that it is played for.
const ROOT_SHARE: f32 = 0.4;
const LONGEST_GAME: usize = 70;
/// The nodes that it takes to work off one unit of cost.
const NODES_PER_COST: f32 = 12.0;
/// Labels are doublings of the nodes, up to this many. A guess is rough, so it is then scaled down.
const MOST_DOUBLINGS: f32 = 18.0;
const TRUST: f32 = 0.58;
const EPOCHS: usize = 6;
const RATE: f32 = 0.01;

struct Sample {
    /// Each row of the position, and how often it counts.
    inputs: Vec<(usize, f32)>,
    label: f32,
    moves: Vec<(f32, [usize; 4])>,
}

/// Prints the weights that are fitted to so many `games`.
pub(crate) fn fit(empty: &Game, games: u64) {
    let gather = |first| {
        let samples = (first..games).step_by(2).flat_map(|seed| samples_of_a_game(empty, seed));
        Vec::from_iter(samples.map(|found| (found.is_attacking, Sample::new(found))))
    };
    let samples = on_two_threads([0, 1], gather).into_iter().flatten();
    let (attacks, defences) = samples.partition::<Vec<_>, _>(|&(is_attacking, _)| is_attacking);
    eprintln!("{} attacks and {} defences", attacks.len(), defences.len());
    let halves = on_two_threads([attacks, defences], |mut samples| {
        model().descend(&mut samples, EPOCHS, RATE, |(_, sample), table, gradient| {
            sample.work_gradient(table, gradient) + policy_gradient(&sample.moves, table, gradient)
        })
    });

    println!(
        "# Made by benches/tune/ from the prover's own searches. Each line has a weight for each"
    );
    println!(
        "# hidden unit, and then a policy. src/computer/search/prover/guide.rs names the lines."
    );
    for [hidden @ .., policy] in halves.concat().as_chunks::<ROW>().0 {
        let weights =
            hidden.iter().map(|weight| weight * ONE as f32).chain([policy * POLICY_SCALE]);
        let words = Vec::from_iter(weights.map(|weight| (weight.round() as i16).to_string()));
        println!("{}", words.join(" "));
    }
}

fn on_two_threads<T: Send, R: Send>(tasks: [T; 2], work: impl Fn(T) -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let threads = tasks.map(|task| scope.spawn(|| work(task)));
        threads.into_iter().flat_map(|thread| thread.join()).collect()
    })
}

/// From a game between two of the lower levels.
fn samples_of_a_game(empty: &Game, seed: u64) -> Vec<ProofSample> {
    let (mut game, mut rng) = (empty.clone(), Rng::with_seed(seed));
    let players = [(); 2].map(|()| rng.choice([Level::Beginner, Level::Easy, Level::Medium]));
    let (game_seed, mut samples) = (rng.u64(..), Vec::new());
    for level in players.into_iter().flatten().cycle().take(LONGEST_GAME) {
        let Some(square) = computer::choose(&game, level, game_seed, &|| false) else { break };
        if rng.f32() < ROOT_SHARE {
            samples.extend(tuning::proof_samples(&game, &mut rng));
        }
        _ = game.play(square);
    }
    samples
}

/// The weights of a kind of square are made of parameters for its strongest pattern, for its two
/// strongest, and for all three.
fn model() -> Model {
    let (mut model, mut rng) = (Model::default(), Rng::with_seed(0));
    for (row, unit) in (0..KINDS).flat_map(|row| (0..ROW).map(move |unit| (row, unit))) {
        let start = match (row, unit) {
            (BIAS, ..HIDDEN) => 0.5,
            (OUTPUT, ..HIDDEN) if unit % 2 == 0 => 0.3,
            (OUTPUT, ..HIDDEN) => -0.3,
            _ => 0.0,
        };
        model.push(vec![vec![row, unit]], || start);
    }
    for ([third, second, first], side) in tuning::kinds().flat_map(|kind| [(kind, 0), (kind, 1)]) {
        for unit in 0..ROW {
            let name = [side, unit, first, second, third];
            let names = (3..=5).map(|length| name.into_iter().take(length).collect());
            // Hidden units that start alike would stay alike.
            model.push(names.collect(), || (rng.f32() - 0.5) / 50.0);
        }
    }
    model
}

impl Sample {
    fn new(ProofSample { mut inputs, nodes, cost, moves, .. }: ProofSample) -> Self {
        inputs.sort_unstable();
        let count = |same: &[usize]| Some((*same.first()?, same.len() as f32));
        let slots = |(policy, rows): (i32, [usize; 4])| {
            (policy as f32 / POLICY_SCALE, rows.map(|row| row * ROW + HIDDEN))
        };
        let doublings = (nodes as f32 + NODES_PER_COST * cost).log2().min(MOST_DOUBLINGS);
        Self {
            inputs: inputs.chunk_by(usize::eq).filter_map(count).chain([(BIAS, 1.0)]).collect(),
            label: TRUST * doublings - USUAL_DOUBLINGS as f32,
            moves: moves.into_iter().map(slots).collect(),
        }
    }

    /// Least squares for the guess at the work. It adds to `gradient`, and returns the loss.
    fn work_gradient(&self, table: &Table, gradient: &mut Table) -> f32 {
        let row = |number: usize| table.as_chunks().0.get(number).copied().unwrap_or([0.0; ROW]);
        let mut add_to_row = |number: usize, amounts: [f32; HIDDEN], factor: f32| {
            let sums = gradient.as_chunks_mut::<ROW>().0.get_mut(number);
            for (sum, amount) in sums.into_iter().flatten().zip(amounts) {
                *sum += factor * amount;
            }
        };
        let mut hidden = [0.0_f32; HIDDEN];
        for &(number, count) in &self.inputs {
            for (sum, weight) in hidden.iter_mut().zip(row(number)) {
                *sum += count * weight;
            }
        }
        let hidden = hidden.map(|sum| sum.max(0.0));
        let units = || hidden.into_iter().zip(row(OUTPUT));
        let error = units().map(|(sum, weight)| sum * weight).sum::<f32>() - self.label;
        let mut slopes = units().map(|(sum, weight)| if sum > 0.0 { weight } else { 0.0 });
        let slopes = array::from_fn(|_| slopes.next().unwrap_or(0.0));
        add_to_row(OUTPUT, hidden, error);
        for &(number, count) in &self.inputs {
            add_to_row(number, slopes, error * count);
        }
        error * error
    }
}
