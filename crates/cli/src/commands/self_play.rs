//! `gomoku self-play`: games to fit the evaluation to.

use std::{io::Write, time::Duration};

use anyhow::Result;
use fastrand::Rng;
use gomoku_engine::{Engine, Level, Limits, Report, balanced_opening, fitting::Record};
use gomoku_rules::{Color, Game, RuleSet};
use rayon::prelude::*;

use crate::progress;

/// A balanced opening costs about half a game, so several games start from each.
const GAMES_PER_OPENING: u64 = 8;
/// Openings between two writes. Games are written in order, so the file is the same on any cores.
const OPENINGS_PER_BATCH: usize = 24;
/// A game this long is a dead draw.
const LONGEST_GAME: usize = 110;
/// One move in this many is level 4's, because a search meets many positions that good play avoids.
const STRAY_ODDS: u32 = 12;

/// Play the engine against itself, and print the games for gomoku-train
#[derive(clap::Args)]
pub struct Args {
    /// Games to play, shared among the three rule sets
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// Nodes to search for each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let games = u64::from(args.games);
    let progress = progress::bar(games, "games");
    let mut rng = Rng::with_seed(args.seed);
    let mut firsts = (0..games).step_by(GAMES_PER_OPENING as usize).peekable();
    while firsts.peek().is_some() {
        let batch = firsts.by_ref().take(OPENINGS_PER_BATCH);
        let batch: Vec<_> = batch.map(|first| (first, rng.fork())).collect();
        let records = batch.into_par_iter().flat_map_iter(|(first, mut rng)| {
            let rules = RuleSet::ALL[(first / GAMES_PER_OPENING % 3) as usize];
            let opening = balanced_opening(rules, rng.u8(2..=8).into(), rng.u64(..));
            let count = GAMES_PER_OPENING.min(games - first);
            (0..count).map(move |_| play(opening.clone(), args.nodes, &mut rng))
        });
        for record in records.inspect(|_| progress.inc(1)).collect::<Vec<_>>() {
            writeln!(std::io::stdout(), "{}", serde_json::to_string(&record)?)?;
        }
    }
    progress.finish_and_clear();
    Ok(())
}

fn play(mut game: Game, nodes: u64, rng: &mut Rng) -> Record {
    let mut engine = Engine::new(16 << 20);
    let mut search = |game: &Game, level: usize, seed| -> Option<Report> {
        let limits = Limits {
            nodes: Some(nodes),
            ..Limits::default()
        };
        engine.start_within(game, Level::ALL[level - 1], seed, limits);
        engine.finish(|| Duration::ZERO)
    };
    let (mut searches, mut result) = (Vec::new(), 0.5);
    while game.moves().len() < LONGEST_GAME {
        let Some(report) = search(&game, 8, rng.u64(..)) else {
            break;
        };
        let is_black = game.position().turn() == Color::Black;
        result = if report.is_decided() {
            f32::from((report.score > 0) == is_black)
        } else {
            0.5
        };
        let strays = !report.is_decided() && (searches.len() < 2 || rng.u32(..STRAY_ODDS) == 0);
        let stray = strays.then(|| search(&game, 4, rng.u64(..))).flatten();
        if game.play(stray.unwrap_or(report).best).is_err() {
            break;
        }
        searches.push((report.best, report.score));
    }
    Record {
        game,
        searches,
        result,
    }
}
