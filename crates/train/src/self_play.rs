//! `gomoku-train games`: the engine plays itself.

use std::io::Write;

use anyhow::Result;
use fastrand::Rng;
use gomoku_engine::{Engine, Level, Net, balanced_opening};
use gomoku_rules::{Color, Game, Point, RuleSet};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::progress::progress;

/// A balanced opening costs about half a game, so several games start from each.
pub const GAMES_PER_OPENING: usize = 8;
/// Openings between two writes. Games are written in order, so the file is the same on any cores.
const OPENINGS_PER_BATCH: usize = 96;
/// A game this long is a dead draw.
pub const LONGEST_GAME: usize = 110;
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
    let progress = progress(args.games.saturating_sub(done), "games");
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
        for (_, played) in records.inspect(|_| progress.inc(1)).collect::<Vec<_>>() {
            out.write_all((serde_json::to_string(&played)? + "\n").as_bytes())?;
        }
    }

    Ok(())
}

/// Two to eight balanced stones, under each rule set in turn.
pub fn opening(number: usize, rng: &mut Rng) -> Game {
    balanced_opening(RuleSet::ALL[number % 3], rng.u8(2..=8).into(), rng.u64(..))
}

pub fn play(mut game: Game, net: Option<&Net>, nodes: u64, rng: &mut Rng) -> PlayedGame {
    let mut engine = Engine::new(16 << 20).with_net(net.cloned());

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
        let strays = !report.is_decided() && (searches.len() < 2 || rng.u32(..STRAY_ODDS) == 0);
        let stray = strays.then(|| engine.think(&game, STRAY_LEVEL, rng.u64(..), nodes));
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
