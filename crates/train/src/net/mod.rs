//! `gomoku-train net`: one generation of the net. Each stage leaves a file in the work folder, and
//! a run that was stopped goes on from those.

mod arithmetic;
mod fit;
mod model;
mod pass;
mod plot;
#[cfg(test)]
mod tests;
mod trial;

use std::{
    fs::{self, File},
    io::ErrorKind,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use gomoku_engine::{Net, fitting::net::Inputs};

use crate::{samples, self_play};

/// Play games with the current net, train a new one on all games so far, and keep it if it is better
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
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    /// Openings in the match, each played with both colours
    #[arg(long, default_value_t = 200)]
    pairs: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let folder = &args.folder;
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let file = |name, generation, ending| folder.join(format!("{name}-{generation}.{ending}"));
    let seed = args.self_play.seed.wrapping_add(args.generation);
    let current = read_net(&args.net)?;

    let games = self_play::Args {
        seed,
        ..args.self_play
    };
    play_remaining(
        &file("games", args.generation, "jsonl"),
        games,
        current.as_ref(),
    )?;

    let trained = file("net", args.generation, "bin");
    if read_net(&trained)?.is_none() {
        let paths = (1..=args.generation).map(|generation| file("games", generation, "jsonl"));
        let paths: Vec<_> = paths.filter(|path| path.exists()).collect();
        let (bytes, losses) = fit::fit(
            samples::read(&paths, Inputs::of, |sample| sample)?,
            args.epochs,
            seed,
        );
        write(
            &file("loss", args.generation, "svg"),
            plot::losses(&losses).as_bytes(),
        )?;
        write(&trained, &bytes)?;
    }

    let score = trial::score(read_net(&trained)?, current, args.pairs, seed);
    println!(
        "{} scored {:.1}% in {} games",
        trained.display(),
        100.0 * score,
        2 * args.pairs
    );
    if score > 0.5 {
        write(&args.net, &fs::read(&trained)?)?;
        println!("{} is replaced", args.net.display());
    }
    Ok(())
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

fn read_net(path: &Path) -> Result<Option<Net>> {
    let context = || format!("cannot read {}", path.display());
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => Net::from_bytes(&bytes.with_context(context)?)
            .map(Some)
            .with_context(context),
    }
}

/// Writes all of a file or none.
fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    let written = fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
