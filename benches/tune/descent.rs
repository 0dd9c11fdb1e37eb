//! Gradient descent, for any table of weights.

use fastrand::Rng;

use crate::shapes::factors;

/// How strongly a parameter with little evidence is pulled towards nothing.
const DECAY: f32 = 0.00003;
const EPOCHS: usize = 30;
const BATCH: usize = 512;

/// A weight for each shape and side. The tempo is one more, at the end.
pub(crate) type Table = Vec<f32>;

pub(crate) fn weight(table: &Table, slot: u16) -> f32 {
    table.get(usize::from(slot)).copied().unwrap_or(0.0)
}

pub(crate) fn add(table: &mut Table, slot: u16, amount: f32) {
    if let Some(sum) = table.get_mut(usize::from(slot)) {
        *sum += amount;
    }
}

/// Minimises the loss over `samples` with Adam, and returns the weights.
pub(crate) fn descend<T>(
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
