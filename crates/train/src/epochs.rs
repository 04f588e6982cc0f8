//! The passes over the positions, for both trainers.

use fastrand::Rng;

use crate::{adam, loss::Loss, progress::progress, samples::Samples};

/// Each epoch's training and held-out loss. `measure` gives a batch's loss, and learns from it if it
/// is given a rate, which rises over `warm_up_steps` towards `top_rate` and falls to nothing at the
/// end. The training positions arrive shuffled, and are shuffled again after each epoch.
pub fn run<T>(
    mut samples: Samples<T>,
    epochs: usize,
    batch_size: usize,
    top_rate: f32,
    warm_up_steps: f32,
    mut rng: Rng,
    mut measure: impl FnMut(&[T], Option<f32>) -> Loss,
) -> Vec<[Loss; 2]> {
    let steps = epochs * samples.training.len().div_ceil(batch_size);
    let progress = progress(steps, "steps");
    let (mut number, mut losses) = (0, Vec::new());
    for epoch in 1..=epochs {
        let mut loss = Loss::default();
        for batch in samples.training.chunks(batch_size) {
            let left = 1.0 - number as f32 / steps as f32;
            number += 1;
            let pace = left * (number as f32 / warm_up_steps).min(1.0);
            let rate = top_rate * pace * adam::correction(number);
            loss.add(measure(batch, Some(rate)));
            progress.inc(1);
        }
        let held_out = measure(&samples.held_out, None);
        progress.suspend(|| println!("epoch {epoch}: {loss}; held out: {held_out}"));
        losses.push([loss, held_out]);
        rng.shuffle(&mut samples.training);
    }
    losses
}
