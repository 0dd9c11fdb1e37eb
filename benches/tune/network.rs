//! A network with one hidden layer over the kinds of square, as a table of weights that can be fitted.

use std::array;

use fastrand::Rng;
use tictactoe::computer::tuning::{self, HIDDEN, ONE};

use crate::descent::{Model, Table};

/// With larger steps, hidden units are switched off for good.
pub(crate) const RATE: f32 = 0.0015;

/// The rows of the table. Then come two for each kind: as the mover sees it, and as the opponent does.
const BIAS: usize = 0;
const OUTPUT: usize = 1;
const FIRST_KIND: usize = 2;

type Layer = [f32; HIDDEN];

/// Each row that a position adds to the hidden layer, and how often.
pub(crate) struct Inputs(Vec<(u16, u16)>);

impl Inputs {
    pub(crate) fn new(kinds: &[[usize; 2]]) -> Self {
        let rows =
            |[own, theirs]: &[usize; 2]| [2 * own, 2 * theirs + 1].map(|row| FIRST_KIND + row);
        let mut rows = Vec::from_iter(kinds.iter().flat_map(rows).chain([BIAS]));
        rows.sort_unstable();
        let count = |same: &[usize]| Some((*same.first()? as u16, same.len() as u16));
        Self(rows.chunk_by(usize::eq).filter_map(count).collect())
    }

    /// Adds to `gradient`, and returns the loss. `error_of` tells how far out an answer is.
    pub(crate) fn gradient(
        &self,
        table: &Table,
        gradient: &mut Table,
        error_of: impl Fn(f32) -> f32,
    ) -> f32 {
        let row = |number: usize| table.as_chunks().0.get(number).copied().unwrap_or_default();
        let mut add_to_row = |number: usize, amounts: Layer, factor: f32| {
            if let Some(sums) = gradient.as_chunks_mut().0.get_mut(number) {
                add(sums, amounts, factor);
            }
        };
        let mut hidden = Layer::default();
        for &(number, count) in &self.0 {
            add(&mut hidden, row(number.into()), count.into());
        }
        let hidden = hidden.map(|sum| sum.max(0.0));
        let units = || hidden.into_iter().zip::<Layer>(row(OUTPUT));
        let error = error_of(units().map(|(sum, weight)| sum * weight).sum());
        let mut slopes = units().map(|(sum, weight)| if sum > 0.0 { weight } else { 0.0 });
        let slopes = array::from_fn(|_| slopes.next().unwrap_or(0.0));
        add_to_row(OUTPUT, hidden, error);
        for &(number, count) in &self.0 {
            add_to_row(number.into(), slopes, error * f32::from(count));
        }
        error * error
    }
}

fn add(sums: &mut Layer, amounts: Layer, factor: f32) {
    for (sum, amount) in sums.iter_mut().zip(amounts) {
        *sum += factor * amount;
    }
}

pub(crate) fn model() -> Model {
    let (mut model, mut rng) = (Model::default(), Rng::with_seed(0));
    for unit in 0..HIDDEN {
        model.push(vec![vec![BIAS, unit]], || 0.3);
    }
    for unit in 0..HIDDEN {
        model.push(vec![vec![OUTPUT, unit]], || if unit % 2 == 0 { 0.2 } else { -0.2 });
    }
    // Hidden units that start alike would stay alike.
    push_kinds(&mut model, HIDDEN, || (rng.f32() - 0.5) / 50.0);
    model
}

/// Adds two rows of this `width` for each kind of square. A weight is made of parameters for the
/// strongest pattern, for the two strongest, and for all three.
pub(crate) fn push_kinds(model: &mut Model, width: usize, mut start: impl FnMut() -> f32) {
    for ([third, second, first], side) in tuning::kinds().flat_map(|kind| [(kind, 0), (kind, 1)]) {
        for unit in 0..width {
            let name = [side, unit, first, second, third];
            let names = (3..=5).map(|length| name.into_iter().take(length).collect());
            model.push(names.collect(), &mut start);
        }
    }
}

pub(crate) fn print(table: &Table) {
    print_rows(table, HIDDEN, ONE as f32);
}

/// Prints the weights as whole numbers, after multiplying them by `scale`.
pub(crate) fn print_rows(table: &Table, width: usize, scale: f32) {
    for row in table.chunks(width) {
        let words = row.iter().map(|weight| ((weight * scale).round() as i16).to_string());
        println!("{}", Vec::from_iter(words).join(" "));
    }
}
