//! `gomoku-train tune`: the search's margins, by simultaneous perturbation (SPSA).
//!
//! Two engines play a pair of games. One has every margin nudged up or down at random, and the other
//! has each nudged the opposite way. The margins then move a little towards the winner's.

use std::{collections::BTreeMap, path::PathBuf, time::Duration};

use anyhow::{Context, Result};
use fastrand::Rng;
use gomoku_engine::{
    Limits, Net,
    fitting::sparring::{self, MARGINS},
};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{duel, files, progress::progress, trial};

/// Pairs that are played from the same margins, on any number of cores.
const PAIRS_PER_STEP: usize = 16;
/// The share of a nudge that one half-point moves a margin at first. It falls to nothing at the end.
const FIRST_RATE: f64 = 0.02;

/// Tune the search's margins with the net on, and print them for crates/engine/src/search/margins.rs
#[derive(clap::Args)]
pub struct Args {
    /// Pairs of games to play in all
    #[arg(long, default_value_t = 10_000)]
    pairs: usize,
    /// Nodes to search for each move
    #[arg(long, default_value_t = 8_000)]
    nodes: u64,
    /// Processor time for each move, in place of nodes. No two such runs end alike
    #[arg(long, conflicts_with = "nodes")]
    time_ms: Option<u64>,
    /// The most pairs in the sequential test of the new margins against the engine's
    #[arg(long, default_value_t = 3_000)]
    trial_pairs: usize,
    /// The net to play with
    #[arg(long, default_value = "crates/engine/net.bin")]
    net: PathBuf,
    /// Where the margins so far are kept. A run that was stopped goes on from there
    #[arg(long, default_value = "training/margins.json")]
    state: PathBuf,
    /// The same seed gives the same margins
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    /// Nodes give the same games on any machine. Time also counts that some nodes cost more.
    fn limits(&self) -> Limits {
        let on_the_clock = |time| Limits {
            time: Some(Duration::from_millis(time)),
            ..Limits::default()
        };
        self.time_ms
            .map_or(Limits::of_nodes(self.nodes), on_the_clock)
    }
}

#[derive(Default, Serialize, Deserialize)]
struct State {
    pairs: usize,
    margins: BTreeMap<String, f64>,
}

pub fn run(args: &Args) -> Result<()> {
    let net = files::read_net(&args.net)?
        .with_context(|| format!("{} is missing", args.net.display()))?;
    let state = files::read(&args.state, |bytes| Ok(serde_json::from_slice(bytes)?))?;
    let mut state: State = state.unwrap_or_default();
    for &(name, value, _) in MARGINS {
        state.margins.entry(name.into()).or_insert(value.into());
    }
    let progress = progress(args.pairs.saturating_sub(state.pairs), "pairs of games");
    while state.pairs < args.pairs {
        let numbers = state.pairs..args.pairs.min(state.pairs + PAIRS_PER_STEP);
        let play = |number| slopes(args, &net, &state, number);
        let results: Vec<_> = numbers.into_par_iter().with_max_len(1).map(play).collect();
        let rate = FIRST_RATE * (1.0 - state.pairs as f64 / args.pairs as f64);
        for (name, slope) in results.iter().flatten() {
            *state.margins.entry(name.to_string()).or_default() += rate * slope;
        }
        state.pairs += results.len();
        files::write(&args.state, &serde_json::to_vec_pretty(&state)?)?;
        progress.inc(results.len() as u64);
    }
    progress.finish_and_clear();
    for (name, was, _) in MARGINS {
        println!("{name}: {:.0}, from {was}", state.margins[*name]);
    }
    let engine = |index: usize| {
        let tuned = |name: &str| (index == 0).then(|| state.margins[name].round() as i32);
        sparring::engine(Some(net.clone()), tuned)
    };
    trial::is_better(engine, args.limits(), args.trial_pairs, args.seed);
    Ok(())
}

/// Plays a pair, and returns each margin's nudge times the half-points that it gained.
fn slopes(args: &Args, net: &Net, state: &State, number: usize) -> BTreeMap<&'static str, f64> {
    let mut rng = Rng::with_seed(args.seed.rotate_left(32) ^ number as u64).fork();
    let signed = |&(name, _, nudge): &(_, _, i32)| {
        (name, f64::from(if rng.bool() { nudge } else { -nudge }))
    };
    let mut nudges = BTreeMap::from_iter(MARGINS.iter().map(signed));
    // Rounding at random lets a fraction count.
    let dither = rng.f64();
    let engine = |index: usize| {
        let value = |name: &str| state.margins[name] + nudges[name] * [1.0, -1.0][index];
        sparring::engine(Some(net.clone()), |name| {
            Some((value(name) + dither).floor() as i32)
        })
    };
    let gain = f64::from(duel::pair(engine, number, args.limits(), &mut rng)) - 2.0;
    nudges.values_mut().for_each(|nudge| *nudge *= gain);
    nudges
}

#[cfg(test)]
mod tests {
    use super::*;

    fn args(folder: &tempfile::TempDir, pairs: usize) -> Args {
        Args {
            pairs,
            nodes: 200,
            time_ms: None,
            trial_pairs: 0,
            net: concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/net.bin").into(),
            state: folder.path().join("margins.json"),
            seed: 1,
        }
    }

    fn state(args: &Args) -> State {
        serde_json::from_slice(&std::fs::read(&args.state).unwrap()).unwrap()
    }

    #[test]
    fn a_run_goes_on_from_its_file_and_mends_a_crippled_margin() {
        let folder = tempfile::tempdir().unwrap();
        let args = args(&folder, 1_000);
        // Every move then costs next to no depth, or a few sixteenths more.
        std::fs::write(
            &args.state,
            r#"{"pairs": 840, "margins": {"quiet_step": 4}}"#,
        )
        .unwrap();
        run(&args).unwrap();
        let tuned = state(&args);
        assert_eq!((tuned.pairs, tuned.margins.len()), (1_000, MARGINS.len()));
        assert!(
            (4.01..5.0).contains(&tuned.margins["quiet_step"]),
            "{:?}",
            tuned.margins
        );
    }

    #[test]
    fn a_damaged_file_is_named_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let args = args(&folder, 1);
        std::fs::write(&args.state, "{").unwrap();
        assert!(run(&args).unwrap_err().to_string().contains("margins.json"));
        assert_eq!(std::fs::read(&args.state).unwrap(), b"{");
    }
}
