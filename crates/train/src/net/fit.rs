//! Trains a net from nothing.

use bytemuck::zeroed_box;
use fastrand::Rng;
use fearless_simd::{Level, dispatch};
use gomoku_engine::fitting::net::Inputs;
use rayon::prelude::*;

use super::{
    model::{Model, Weights},
    pass::Pass,
};
use crate::{
    epochs,
    loss::Loss,
    samples::{Samples, Target},
};

const BATCH: usize = 1024;
/// A batch is split this many ways on any machine, so that its sums round alike on all.
const SHARDS: usize = 4;
const TOP_RATE: f32 = 0.006;
const WARM_UP_STEPS: f32 = 50.0;

pub type Sample = (Inputs, Target);

/// The net's file, and each epoch's training and held-out loss.
pub fn fit(mut samples: Samples<Sample>, epochs: usize, seed: u64) -> (Vec<u8>, Vec<[Loss; 2]>) {
    let mut rng = Rng::with_seed(seed);
    let mut model = Model::new(samples.training.len(), &mut rng);
    let mut gradients: [Box<Weights>; SHARDS] = std::array::from_fn(|_| zeroed_box());
    rng.shuffle(&mut samples.training);
    let learn = |batch: &[Sample], rate| {
        let loss = measure_in_shards(&model.weights, batch, &mut gradients);
        if let Some(rate) = rate {
            dispatch!(Level::new(), _ => model.step(&gradients[0], batch.len(), rate));
        }
        loss
    };
    let losses = epochs::run(samples, epochs, BATCH, TOP_RATE, WARM_UP_STEPS, rng, learn);
    (model.weights.quantized(), losses)
}

/// Leaves the whole gradient in the first of `gradients`.
fn measure_in_shards(
    weights: &Weights,
    samples: &[Sample],
    gradients: &mut [Box<Weights>],
) -> Loss {
    let length = samples.len().div_ceil(SHARDS).max(1);
    let shards = samples.par_chunks(length).zip(&mut *gradients);
    let losses: Vec<_> = shards
        .map(|(shard, gradient)| measure(weights, shard, gradient))
        .collect();
    let mut total = Loss::default();
    if let [sums, others @ ..] = &mut gradients[..losses.len()] {
        for other in others {
            for (sum, slope) in sums.numbers().iter_mut().zip(other.numbers()) {
                *sum += *slope;
            }
        }
    }
    losses.into_iter().for_each(|loss| total.add(loss));
    total
}

/// The loss, with its slope in each weight.
pub fn measure(weights: &Weights, samples: &[Sample], gradient: &mut Weights) -> Loss {
    let (mut pass, mut loss) = (Pass::new(), Loss::default());
    gradient.numbers().fill(0.0);
    dispatch!(Level::new(), _ => {
        for (position, target) in samples {
            pass.forward(weights, position);
            let value_slope = pass.judge(position, *target, &mut loss);
            pass.backward(weights, position, value_slope, gradient);
        }
    });
    loss
}
