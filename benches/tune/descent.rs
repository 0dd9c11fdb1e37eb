//! Gradient descent, for any table of weights.

use std::collections::HashMap;

use fastrand::Rng;

/// A policy weight of this much makes a move e times as likely.
pub(crate) const POLICY_SCALE: f32 = 64.0;
/// How strongly a parameter with little evidence is pulled towards nothing.
const DECAY: f32 = 0.00003;
const BATCH: usize = 512;
/// The rate rises over so many batches. Full steps from the start would switch hidden units off for good.
const WARM_UP: f32 = 300.0;

pub(crate) type Table = Vec<f32>;

pub(crate) fn weight(table: &Table, slot: usize) -> f32 {
    table.get(slot).copied().unwrap_or(0.0)
}

pub(crate) fn add(table: &mut Table, slot: usize, amount: f32) {
    if let Some(sum) = table.get_mut(slot) {
        *sum += amount;
    }
}

pub(crate) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Softmax regression over moves, of which the first was best. Each has a logarithm of its odds, to
/// which the weights in its slots are added. It adds to `gradient`, and returns the loss.
pub(crate) fn policy_gradient<const SLOTS: usize>(
    moves: &[(f32, [usize; SLOTS])],
    table: &Table,
    gradient: &mut Table,
) -> f32 {
    let odds = Vec::from_iter(moves.iter().map(|(base, slots)| {
        (base + slots.iter().map(|&slot| weight(table, slot)).sum::<f32>()).exp()
    }));
    let total: f32 = odds.iter().sum();
    for (place, ((_, slots), odds)) in moves.iter().zip(&odds).enumerate() {
        for &slot in slots {
            add(gradient, slot, odds / total - f32::from(place == 0));
        }
    }
    odds.first().map_or(0.0, |best| -(best / total).ln())
}

/// Each weight of a table is a sum of parameters, so that a rare one learns from its common relatives.
#[derive(Default)]
pub(crate) struct Model {
    /// For each weight, the places of its parameters.
    factors: Vec<Vec<usize>>,
    parameters: Table,
    /// The place of the parameter with each name.
    places: HashMap<Vec<usize>, usize>,
}

impl Model {
    /// Adds a weight, made of the parameters with these `names`. Any that are new get a `start` value.
    pub(crate) fn push(&mut self, names: Vec<Vec<usize>>, mut start: impl FnMut() -> f32) {
        let places = names.into_iter().map(|name| {
            *self.places.entry(name).or_insert_with(|| {
                self.parameters.push(start());
                self.parameters.len() - 1
            })
        });
        self.factors.push(places.collect());
    }

    fn weights(&self) -> Table {
        let sum = |parts: &Vec<usize>| -> f32 {
            parts.iter().map(|&part| weight(&self.parameters, part)).sum()
        };
        self.factors.iter().map(sum).collect()
    }

    /// Minimises the loss over `samples` with Adam, and returns the weights.
    pub(crate) fn descend<T>(
        mut self,
        samples: &mut [T],
        epochs: usize,
        rate: f32,
        gradient_of: fn(&T, &Table, &mut Table) -> f32,
    ) -> Table {
        let (slots, count) = (self.factors.len(), self.parameters.len());
        let mut moments = vec![(0.0_f32, 0.0_f32); count];
        let (mut rng, held_out) = (Rng::with_seed(0), samples.len() / 20);
        let (training, check) = samples.split_at_mut(samples.len() - held_out);
        let decay = 1.0 / training.len() as f32 / (rate * rate) * DECAY;
        let mut batches = 0.0;
        for epoch in 0..epochs {
            rng.shuffle(training);
            let rate = rate * (1.0 - epoch as f32 / epochs as f32).powi(2);
            for batch in training.chunks(BATCH) {
                batches += 1.0;
                let rate = rate * (batches / WARM_UP).min(1.0);
                let (weights, mut by_slot, mut gradient) =
                    (self.weights(), vec![0.0; slots], vec![0.0; count]);
                for sample in batch {
                    _ = gradient_of(sample, &weights, &mut by_slot);
                }
                for (parts, amount) in self.factors.iter().zip(by_slot) {
                    for &part in parts {
                        add(&mut gradient, part, amount / BATCH as f32);
                    }
                }
                for ((parameter, (mean, square)), gradient) in
                    self.parameters.iter_mut().zip(&mut moments).zip(gradient)
                {
                    let gradient = gradient + decay * *parameter;
                    (*mean, *square) = (
                        0.9 * *mean + 0.1 * gradient,
                        0.999 * *square + 0.001 * gradient * gradient,
                    );
                    // A parameter that counts on a hundred squares at once must take far smaller steps.
                    *parameter -= rate * *mean / (square.sqrt() + 1e-5 + 100.0 * *square);
                }
            }
        }
        let (weights, mut unused) = (self.weights(), vec![0.0; slots]);
        let mut loss = |samples: &[T]| {
            let losses = samples.iter().map(|sample| gradient_of(sample, &weights, &mut unused));
            losses.map(f64::from).sum::<f64>() / samples.len() as f64
        };
        eprintln!("loss {:.5}, and {:.5} on the games held out", loss(training), loss(check));
        weights
    }
}
