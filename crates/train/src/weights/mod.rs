//! `gomoku-train weights`: fits the evaluation and the move scores that levels 1 to 7 use.

mod model;
mod sample;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use gomoku_engine::fitting::{Features, terms};
use gomoku_rules::Game;
use model::Model;
use sample::Sample;

use crate::{epochs, loss::Loss, samples};

const BATCH: usize = 2048;
const FIRST_RATE: f32 = 0.01;

/// Fit the evaluation and the move scores to files of games. That changes levels 1 to 7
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
    let along = |game: &Game| {
        let counts = 0..game.moves().len();
        Vec::from_iter(counts.map(|count| Features::of(&game.truncated(count))))
    };
    let mut samples = samples::read(&args.games, along, Sample::new)?;
    let mut rng = fastrand::Rng::with_seed(args.seed);
    rng.shuffle(&mut samples.training);
    let mut model = Model::new(terms(), &samples.training);
    let measure = |batch: &[Sample], rate| {
        let (weights, mut loss) = (model.weights(), Loss::default());
        let mut gradient = vec![0.0; weights.len()];
        for sample in batch {
            sample.measure(&weights, &mut gradient, &mut loss);
        }
        if let Some(rate) = rate {
            model.step(&gradient, batch.len(), rate);
        }
        loss
    };
    epochs::run(samples, args.epochs, BATCH, FIRST_RATE, 1.0, rng, measure);
    fs::write(&args.out, model.to_bytes())
        .with_context(|| format!("cannot write {}", args.out.display()))
}
