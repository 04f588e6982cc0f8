//! `gomoku-train games`: the engine plays itself.

use std::io::Write;

use anyhow::Result;
use fastrand::Rng;
use gomoku_engine::{Engine, Level, Net, fitting::sparring};
use gomoku_rules::{Color, Game, Point, RuleSet};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::progress::progress;

/// Games between two writes. They are written in order, so the file is the same on any cores.
const GAMES_PER_BATCH: usize = 768;
/// How far from even an opening may look.
const TOLERANCE: i32 = 200;
/// A game this long is a dead draw.
const LONGEST_GAME: usize = 110;
/// One move in this many is level 4's, because a search meets many positions that good play avoids.
const STRAY_ODDS: u32 = 12;
const STRAY_LEVEL: Level = Level::ALL[3];

/// One game of self-play: a line of the file that `gomoku-train games` writes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlayedGame {
    /// The game, as far as it was played.
    pub game: Game,
    /// The search's move and [score](gomoku_engine::Report::score) before each of the last moves. The move
    /// played was sometimes another, for variety.
    pub searches: Vec<(Point, i32)>,
    /// Black's result: 1, 0 or a half.
    pub result: f32,
}

/// Play the engine against itself, and print the games one a line
#[derive(Clone, Copy, clap::Args)]
#[group(skip)]
pub struct Args {
    /// Games to play, shared among the three rule sets
    #[arg(long, default_value_t = 20_000)]
    pub games: usize,
    /// Nodes to search for each move
    #[arg(long, default_value_t = 1_000)]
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
    let progress = progress(args.games.saturating_sub(done), "games");
    let mut rng = Rng::with_seed(args.seed);
    let seeded = (0..args.games).map(|number| (number, rng.fork()));
    for batch in Vec::from_iter(seeded.skip(done)).chunks(GAMES_PER_BATCH) {
        let lines = batch.par_iter().cloned().map(|(number, mut rng)| {
            let mut engine = sparring::engine(net.cloned(), |_| None);
            let opening = opening(&mut engine, number, TOLERANCE, &mut rng);
            progress.inc(1);
            Ok(serde_json::to_string(&play(opening, engine, args.nodes, &mut rng))? + "\n")
        });
        out.write_all(lines.collect::<Result<String>>()?.as_bytes())?;
    }
    Ok(())
}

/// Under each rule set in turn.
pub fn opening(engine: &mut Engine, number: usize, tolerance: i32, rng: &mut Rng) -> Game {
    sparring::opening(engine, RuleSet::ALL[number % 3], tolerance, rng)
}

pub fn play(mut game: Game, mut engine: Engine, nodes: u64, rng: &mut Rng) -> PlayedGame {
    let (mut searches, mut result) = (Vec::new(), 0.5);
    while game.moves().len() < LONGEST_GAME {
        let Some(report) = engine.think(&game, Level::STRONGEST, rng.u64(..), nodes) else {
            break;
        };
        let is_black = game.position().turn() == Color::Black;
        result = if report.is_decided() {
            f32::from((report.score > 0) == is_black)
        } else {
            0.5
        };
        let strays = !report.is_decided() && rng.u32(..STRAY_ODDS) == 0;
        let stray = strays.then(|| Engine::new(0).think(&game, STRAY_LEVEL, rng.u64(..), nodes));
        if game.play(stray.flatten().unwrap_or(report).best).is_err() {
            break;
        }
        searches.push((report.best, report.score));
    }
    PlayedGame {
        game,
        searches,
        result,
    }
}
