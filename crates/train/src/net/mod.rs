//! `gomoku-train net`: one generation of the net. Each stage leaves a file in the work folder, and
//! a run that was stopped goes on from those.

mod arithmetic;
mod dense;
mod fit;
mod lines;
mod model;
mod muon;
mod pass;
mod plot;
#[cfg(test)]
mod tests;
mod weights;

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gomoku_engine::{
    Limits, Net,
    fitting::{net::Inputs, sparring},
};
use model::Model;
use weights::Weights;

use crate::{
    files::{self, read_net, write},
    samples, self_play, trial,
};

const TRIAL_LIMITS: Limits = Limits::of_nodes(5_000);

/// Play games with the current net, train it further on all games so far, and keep it if it is better
#[derive(clap::Args)]
pub struct Args {
    /// Its number, from 1. It is added to the seed
    generation: u64,
    /// Where games, nets and loss plots are kept
    #[arg(long, default_value = "training")]
    folder: PathBuf,
    /// The current net, which a better one replaces. With no such file, the fitted evaluation plays
    #[arg(long, default_value = "crates/engine/net.bin")]
    net: PathBuf,
    #[command(flatten)]
    self_play: self_play::Args,
    /// Passes over the positions
    #[arg(long, default_value_t = 2)]
    epochs: usize,
    /// The highest learning rate. A lower one keeps more of what the current net knows
    #[arg(long, default_value_t = 0.005, value_parser = rate)]
    rate: f32,
    /// Positions that the current net has learned from and the folder lacks. They count against
    /// pulling its rare lines towards 0
    #[arg(long, default_value_t = 0)]
    learned: u32,
    /// The most openings in the sequential test, each played with both colours
    #[arg(long, default_value_t = 3_000)]
    pairs: usize,
}

impl Args {
    fn file(&self, name: &str, generation: u64, ending: &str) -> PathBuf {
        self.folder.join(format!("{name}-{generation}.{ending}"))
    }
}

fn rate(text: &str) -> Result<f32> {
    let rate = text.parse()?;
    ensure!(rate > 0.0 && rate < 1.0, "a rate is between 0 and 1");
    Ok(rate)
}

pub fn run(args: &Args) -> Result<()> {
    let folder = &args.folder;
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let seed = args.self_play.seed.wrapping_add(args.generation);
    let current = read_net(&args.net)?;

    let games = self_play::Args {
        seed,
        ..args.self_play
    };
    play_remaining(
        &args.file("games", args.generation, "jsonl"),
        games,
        current.as_ref(),
    )?;

    let trained = args.file("net", args.generation, "bin");
    if read_net(&trained)?.is_none() {
        write(&trained, &train(args, seed)?)?;
    }
    let nets = [read_net(&trained)?, current];
    let engine = |index: usize| sparring::engine(nets[index].clone(), |_| None);
    if trial::is_better(engine, TRIAL_LIMITS, args.pairs, seed) {
        write(&args.net, &fs::read(&trained)?)?;
        println!("{} is replaced", args.net.display());
    }
    Ok(())
}

/// Trains on the games of every generation, starting from the current net if there is one.
fn train(args: &Args, seed: u64) -> Result<Vec<u8>> {
    let paths = (1..=args.generation).map(|generation| args.file("games", generation, "jsonl"));
    let paths = Vec::from_iter(paths.filter(|path| path.exists()));
    let samples = samples::read(&paths, Inputs::along, |sample| sample)?;
    let mut rng = Rng::with_seed(seed);
    let mut model = Model::new(samples.training.len() + args.learned as usize, &mut rng);
    if let Some(weights) = files::read(&args.net, |bytes| Ok(Weights::read(bytes)?))? {
        model.adopt(weights);
    }
    let plot = plot::losses(&fit::fit(&mut model, samples, args.epochs, args.rate, rng));
    write(&args.file("loss", args.generation, "svg"), plot.as_bytes())?;
    Ok(model.weights.quantized())
}

/// Drops a last line that was cut short, and adds the games that the file lacks.
fn play_remaining(path: &Path, games: self_play::Args, net: Option<&Net>) -> Result<()> {
    let opened = File::options().create(true).append(true).open(path);
    let mut file = opened.with_context(|| format!("cannot write {}", path.display()))?;
    let bytes = fs::read(path)?;
    let ends = (1..).zip(bytes).filter(|&(_, byte)| byte == b'\n');
    let ends: Vec<u64> = ends.map(|(end, _)| end).collect();
    file.set_len(ends.last().copied().unwrap_or(0))?;
    self_play::write(games, net, ends.len(), &mut file)
}
