//! `gomoku-train games`: the engine plays itself.

use std::{io::Write, time::Duration};

use anyhow::Result;
use fastrand::Rng;
use gomoku_engine::{Engine, Level, Limits, Net, Report, balanced_opening};
use gomoku_rules::{Color, Game, RuleSet};
use rayon::prelude::*;

use crate::record::Record;

/// A balanced opening costs about half a game, so several games start from each.
pub const GAMES_PER_OPENING: usize = 8;
/// Openings between two writes. Games are written in order, so the file is the same on any cores.
const OPENINGS_PER_BATCH: usize = 96;
/// A game this long is a dead draw.
pub const LONGEST_GAME: usize = 110;
/// One move in this many is level 4's, because a search meets many positions that good play avoids.
const STRAY_ODDS: u32 = 12;

/// Play the engine against itself, and print the games one a line
#[derive(Clone, Copy, clap::Args)]
#[group(skip)]
pub struct Args {
    /// Games to play, shared among the three rule sets
    #[arg(long, default_value_t = 20_000)]
    pub games: usize,
    /// Nodes to search for each move
    #[arg(long, default_value_t = 2_000)]
    pub nodes: u64,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 100)]
    pub seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    write(*args, Net::standard().as_ref(), 0, &mut std::io::stdout())
}

/// Writes the games that follow the first `done`.
pub fn write(args: Args, net: Option<&Net>, done: usize, out: &mut impl Write) -> Result<()> {
    let progress = crate::progress(args.games.saturating_sub(done), "games");
    let mut rng = Rng::with_seed(args.seed);
    let firsts = (0..args.games)
        .step_by(GAMES_PER_OPENING)
        .map(|first| (first, rng.fork()));
    let firsts: Vec<_> = firsts.skip(done / GAMES_PER_OPENING).collect();
    for batch in firsts.chunks(OPENINGS_PER_BATCH) {
        let records = batch.par_iter().cloned().flat_map_iter(|(first, mut rng)| {
            let opening = opening(first / GAMES_PER_OPENING, &mut rng);
            let numbers = first..args.games.min(first + GAMES_PER_OPENING);
            let games = numbers
                .map(move |number| (number, play(opening.clone(), net, args.nodes, &mut rng)));
            games.filter(|(number, _)| *number >= done)
        });
        for (_, record) in records.inspect(|_| progress.inc(1)).collect::<Vec<_>>() {
            out.write_all((serde_json::to_string(&record)? + "\n").as_bytes())?;
        }
    }
    progress.finish_and_clear();
    Ok(())
}

/// Two to eight balanced stones, under each rule set in turn.
pub fn opening(number: usize, rng: &mut Rng) -> Game {
    balanced_opening(RuleSet::ALL[number % 3], rng.u8(2..=8).into(), rng.u64(..))
}

pub fn play(mut game: Game, net: Option<&Net>, nodes: u64, rng: &mut Rng) -> Record {
    let mut engine = Engine::new(16 << 20).with_net(net.cloned());
    let mut search = |game: &Game, level: usize, seed| -> Option<Report> {
        let limits = Limits::of_nodes(nodes);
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
