//! `gomoku-train weights`: fits the evaluation and the move scores that every level uses.

mod model;
mod sample;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use gomoku_engine::fitting::{Features, terms};
use model::Model;
use sample::Sample;

use crate::{loss::Loss, samples};

const BATCH: usize = 2048;
const FIRST_RATE: f32 = 0.01;

/// Fit the evaluation and the move scores to files of games. The net must then be trained anew
#[derive(clap::Args)]
pub struct Args {
    /// Files of games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Where to write the weights
    #[arg(long, default_value = "crates/engine/weights.bin")]
    out: PathBuf,
    /// Passes over the positions
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    /// Decides the order of the positions
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let samples = samples::read(&args.games, Features::of)?;
    let [mut training, held_out] = [samples.training, samples.held_out]
        .map(|samples| Vec::from_iter(samples.into_iter().map(Sample::new)));
    let mut rng = fastrand::Rng::with_seed(args.seed);
    rng.shuffle(&mut training);
    let mut model = Model::new(terms(), &training);
    let steps = args.epochs * training.len().div_ceil(BATCH);
    let progress = crate::progress(steps, "steps");
    let mut step = 0;
    for epoch in 1..=args.epochs {
        let mut loss = Loss::default();
        for batch in training.chunks(BATCH) {
            let gradient = measure(&model, batch, &mut loss);
            let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
            model.step(&gradient, batch.len(), rate);
            step += 1;
            progress.inc(1);
        }
        let mut held_out_loss = Loss::default();
        measure(&model, &held_out, &mut held_out_loss);
        progress.suspend(|| println!("epoch {epoch}: {loss}; held out: {held_out_loss}"));
        rng.shuffle(&mut training);
    }
    progress.finish_and_clear();
    fs::write(&args.out, model.to_bytes())
        .with_context(|| format!("cannot write {}", args.out.display()))
}

/// Adds to `loss`, and returns its slope in each weight.
fn measure(model: &Model, samples: &[Sample], loss: &mut Loss) -> Vec<f32> {
    let weights = model.weights();
    let mut gradient = vec![0.0; weights.len()];
    for sample in samples {
        sample.measure(&weights, &mut gradient, loss);
    }
    gradient
}
