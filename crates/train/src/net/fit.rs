//! Trains a net.

use bytemuck::zeroed_box;
use fastrand::Rng;
use fearless_simd::{Level, dispatch};
use gomoku_engine::fitting::net::Inputs;
use rayon::prelude::*;

use super::{
    arithmetic::Arithmetic,
    model::Model,
    pass::Pass,
    weights::{Gradient, Weights, numbers, numbers_mut},
};
use crate::{
    epochs,
    loss::Loss,
    samples::{Samples, Target},
};

const BATCH: usize = 2048;
/// A batch is split this many ways on any machine, so that its sums round alike on all.
const SHARDS: usize = 4;
const WARM_UP_STEPS: f32 = 50.0;

pub type Sample = (Inputs, Target);

/// Returns each epoch's training and held-out loss.
pub fn fit(
    model: &mut Model,
    mut samples: Samples<Sample>,
    epochs: usize,
    top_rate: f32,
    mut rng: Rng,
) -> Vec<[Loss; 2]> {
    let mut gradients: [Box<Gradient>; SHARDS] = std::array::from_fn(|_| zeroed_box());
    rng.shuffle(&mut samples.training);
    let learn = |batch: &[Sample], rate| {
        let loss = measure_in_shards(&model.weights, batch, &mut gradients);
        if let Some(rate) = rate {
            model.step(&mut gradients[0], batch.len(), rate);
        }
        loss
    };
    epochs::run(samples, epochs, BATCH, top_rate, WARM_UP_STEPS, rng, learn)
}

/// Leaves the whole gradient in the first of `gradients`.
fn measure_in_shards(
    weights: &Weights,
    samples: &[Sample],
    gradients: &mut [Box<Gradient>],
) -> Loss {
    let length = samples.len().div_ceil(SHARDS).max(1);
    let shards = samples.par_chunks(length).zip(&mut *gradients);
    let losses: Vec<_> = shards
        .map(|(shard, gradient)| measure(weights, shard, gradient))
        .collect();
    let mut total = Loss::default();
    if let [sums, others @ ..] = &mut gradients[..losses.len()] {
        for other in others {
            dispatch!(Level::new(), v => v.add_to(numbers_mut(&mut **sums), numbers(&**other)));
        }
    }
    losses.into_iter().for_each(|loss| total.add(loss));
    total
}

/// The loss, with its slope in each weight.
pub fn measure(weights: &Weights, samples: &[Sample], gradient: &mut Gradient) -> Loss {
    let (mut pass, mut loss) = (Pass::new(), Loss::default());
    numbers_mut(gradient).fill(0.0);
    dispatch!(Level::new(), v => {
        for (position, target) in samples {
            pass.forward(v, weights, position);
            pass.judge(position, *target, &mut loss);
            pass.backward(v, weights, position.case(), gradient);
        }
    });
    loss
}
