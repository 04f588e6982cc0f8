//! Fits the engine's weights to games from `gomoku self-play`.

mod model;
mod sample;

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use encoding_rs_io::DecodeReaderBytesBuilder;
use gomoku_engine::fitting::{Record, terms};
use indicatif::ProgressBar;

use crate::{
    model::Model,
    sample::{Loss, Sample},
};

const BATCH: usize = 2048;
const FIRST_RATE: f32 = 0.01;
/// One game in this many is kept back, to show whether the fit carries over.
const HELD_OUT: usize = 20;

/// Fits the engine's evaluation and move scores to games from `gomoku self-play`
#[derive(Parser)]
#[command(version)]
struct Args {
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

fn main() -> Result<()> {
    let args = Args::parse();
    let (mut training, held_out) = read_samples(&args.games)?;
    ensure!(
        !training.is_empty(),
        "the files hold no position to learn from"
    );
    println!(
        "{} positions, and {} held out",
        training.len(),
        held_out.len()
    );

    let mut rng = fastrand::Rng::with_seed(args.seed);
    rng.shuffle(&mut training);
    let mut model = Model::new(terms(), &training);
    let steps = args.epochs * training.len().div_ceil(BATCH);
    let progress = ProgressBar::new(steps as u64);
    for epoch in 1..=args.epochs {
        let mut loss = Loss::default();
        for batch in training.chunks(BATCH) {
            let gradient = measure(&model, batch, &mut loss);
            let rate = FIRST_RATE * (1.0 - progress.position() as f32 / steps as f32);
            model.step(&gradient, batch.len(), rate);
            progress.inc(1);
        }
        let mut held_out_loss = Loss::default();
        measure(&model, &held_out, &mut held_out_loss);
        let ([value, moves], [held_value, held_moves]) = (loss.means(), held_out_loss.means());
        progress.suspend(|| {
            println!(
                "epoch {epoch}: evaluation loss {value:.4} ({held_value:.4} held out), \
                 move loss {moves:.4} ({held_moves:.4} held out)"
            );
        });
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

/// The positions to train on, and those held out.
fn read_samples(paths: &[PathBuf]) -> Result<(Vec<Sample>, Vec<Sample>)> {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for path in paths {
        let name = path.display();
        let text = read_text(path).with_context(|| format!("cannot read {name}"))?;
        for (number, line) in (1..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim().is_empty())
        {
            let record: Record = serde_json::from_str(line).with_context(|| {
                format!("{name}, line {number}, is not a game from `gomoku self-play`")
            })?;
            let samples = if number % HELD_OUT == 0 {
                &mut held_out
            } else {
                &mut training
            };
            samples.extend(Sample::all_of(&record));
        }
    }
    Ok((training, held_out))
}

/// PowerShell's `>` writes UTF-16.
fn read_text(path: &Path) -> io::Result<String> {
    let file = File::open(path)?;
    io::read_to_string(DecodeReaderBytesBuilder::new().strip_bom(true).build(file))
}
