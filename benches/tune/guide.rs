//! Fits the prover's guide to what short searches of the prover find with the present one.

use std::thread;

use fastrand::Rng;
use tictactoe::computer::tuning::{self, OFFSET_SLOTS, ProofSample, USUAL_DOUBLINGS};
use tictactoe::computer::{self, Level};
use tictactoe::game::Game;

use crate::descent::{Model, POLICY_SCALE, Table, policy_gradient};
use crate::network::{self, Inputs};

/// The share of a game's positions that are searched, and the most plies that it is played for.
const ROOT_SHARE: f32 = 0.4;
const LONGEST_GAME: usize = 70;
/// The nodes that it takes to work off one unit of cost.
const NODES_PER_COST: f32 = 12.0;
/// Labels are doublings of the nodes, up to this many. A guess is rough, so it is then scaled down.
const MOST_DOUBLINGS: f32 = 18.0;
const TRUST: f32 = 0.58;
const EPOCHS: usize = 12;
const POLICY_RATE: f32 = 0.01;

struct Sample {
    is_attacking: bool,
    inputs: Inputs,
    label: f32,
    moves: Vec<(f32, [usize; 4])>,
}

/// Prints the weights that are fitted to so many `games`.
pub(crate) fn fit(empty: &Game, games: u64) {
    let gather = |first| {
        let samples = (first..games).step_by(2).flat_map(|seed| samples_of_a_game(empty, seed));
        Vec::from_iter(samples.map(Sample::new))
    };
    let samples = on_two_threads([0, 1], gather).into_iter().flatten();
    let (attacks, defences) = samples.partition::<Vec<_>, _>(|sample| sample.is_attacking);
    eprintln!("{} attacks and {} defences", attacks.len(), defences.len());
    println!(
        "# Made by benches/tune/ from the prover's own searches. src/computer/search/prover/guide.rs reads it."
    );
    for (work, policy) in on_two_threads([attacks, defences], fit_one_side) {
        network::print(&work);
        network::print_rows(&policy, 2, POLICY_SCALE);
    }
}

/// The network that guesses the work, and the policy.
fn fit_one_side(mut samples: Vec<Sample>) -> (Table, Table) {
    let work =
        network::model().descend(&mut samples, EPOCHS, network::RATE, |sample, table, gradient| {
            sample.inputs.gradient(table, gradient, |answer| answer - sample.label)
        });
    let mut model = Model::default();
    for offset in 0..OFFSET_SLOTS {
        model.push(vec![vec![offset]], || 0.0);
    }
    network::push_kinds(&mut model, 1, || 0.0);
    let policy = model.descend(&mut samples, EPOCHS, POLICY_RATE, |sample, table, gradient| {
        policy_gradient(&sample.moves, table, gradient)
    });
    (work, policy)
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

impl Sample {
    fn new(ProofSample { is_attacking, kinds, nodes, cost, moves }: ProofSample) -> Self {
        let doublings = (nodes as f32 + NODES_PER_COST * cost).log2().min(MOST_DOUBLINGS);
        let scale = |(policy, slots)| (policy as f32 / POLICY_SCALE, slots);
        Self {
            is_attacking,
            inputs: Inputs::new(&kinds),
            label: TRUST * doublings - USUAL_DOUBLINGS as f32,
            moves: moves.into_iter().map(scale).collect(),
        }
    }
}
