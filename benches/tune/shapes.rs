//! Fits each shape's value and policy, for the playing search.

use tictactoe::computer::SCALE;
use tictactoe::computer::tuning::{self, Features, GRAIN};
use tictactoe::game::{Game, Square};

use crate::descent::{Model, POLICY_SCALE, Table, add, logistic, policy_gradient, weight};
use crate::self_play;

/// How much of a position's label is the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.4;
const EPOCHS: usize = 30;

fn slot([own, theirs]: [u16; 2]) -> [u16; 2] {
    [2 * own, 2 * theirs + 1]
}

/// How often each weight counts in a position, and the points that the mover can expect.
struct ValueSample(Vec<(u16, i16)>, f32);

/// The weights of each move that could be made, the one that was made coming first.
type PolicySample = Vec<(f32, [usize; 2])>;

pub(crate) fn fit(empty: &Game, files: &[String]) -> anyhow::Result<()> {
    let tempo = 2 * tuning::shapes().len() as u16;
    let (mut values, mut policies) = (Vec::new(), Vec::new());
    self_play::read(empty, files, |game, searched| {
        let Some(features) = tuning::features(game) else { return };
        values.push(value_sample(&features, tempo, searched.label(RESULT_SHARE)));
        // In a lost position the best move only puts off the end.
        policies
            .extend(policy_sample(&features, searched.square).filter(|_| searched.expected > 0.0));
    })?;
    eprintln!("{} positions", values.len());
    let value = model().descend(&mut values, EPOCHS, 0.002, value_gradient);
    let policy = model().descend(&mut policies, EPOCHS, 0.02, |moves, table, gradient| {
        policy_gradient(moves, table, gradient)
    });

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
    let slots = |square: &Features| (0.0, slot(square.shapes).map(usize::from));
    Some([chosen].into_iter().chain(others).map(slots).collect())
}

fn sum(counts: &[(u16, i16)], table: &Table) -> f32 {
    counts.iter().map(|&(slot, count)| weight(table, slot.into()) * f32::from(count)).sum()
}

/// Logistic regression. It adds to `gradient`, and returns the loss.
fn value_gradient(
    ValueSample(counts, label): &ValueSample,
    table: &Table,
    gradient: &mut Table,
) -> f32 {
    let error = logistic(sum(counts, table)) - label;
    for &(slot, count) in counts {
        add(gradient, slot.into(), error * f32::from(count));
    }
    error * error
}

/// A shape's weight is made of a parameter for each of its patterns, each pair and triple of them,
/// and the whole. The tempo comes last.
fn model() -> Model {
    let mut model = Model::default();
    for (patterns, side) in
        tuning::shapes().into_iter().flat_map(|patterns| [(patterns, 0), (patterns, 1)])
    {
        let parts = (1..16).map(|chosen: u8| {
            let part = (0..4).zip(patterns).filter(|(place, _)| chosen >> place & 1 == 1);
            Vec::from_iter(part.map(|(_, pattern)| pattern))
        });
        // Dead lines, pattern 0, add nothing.
        let names = parts.filter(|part| !part.contains(&0)).map(|part| [part, vec![side]].concat());
        model.push(names.collect(), || 0.0);
    }
    model.push(vec![Vec::new()], || 0.0);
    model
}
