//! `gomoku puzzles`: mines the site's puzzles from the engine's own games.

use std::{collections::HashSet, io::Write, time::Duration};

use anyhow::Result;
use fastrand::Rng;
use gomoku_coach::{Aim, Puzzle, Task, mine};
use gomoku_engine::{Engine, Level, Means};
use gomoku_rules::{Color, Game, Point, RuleSet};
use rayon::prelude::*;

use crate::progress;

const GAMES_PER_BATCH: usize = 64;
/// Each kind of puzzle, with its share of the set in percent. The last length takes in longer ones.
const MIX: [(Aim, Means, u8, usize); 15] = [
    (Aim::Win, Means::Fours, 2, 3),
    (Aim::Win, Means::Fours, 3, 9),
    (Aim::Win, Means::Fours, 4, 10),
    (Aim::Win, Means::Fours, 5, 8),
    (Aim::Win, Means::Fours, 6, 6),
    (Aim::Win, Means::Fours, 7, 4),
    (Aim::Win, Means::Fours, 8, 3),
    (Aim::Win, Means::Fours, 9, 1),
    (Aim::Win, Means::Fours, LONG, 1),
    (Aim::Win, Means::Threats, 3, 4),
    (Aim::Win, Means::Threats, 4, 9),
    (Aim::Win, Means::Threats, 5, 11),
    (Aim::Win, Means::Threats, 6, 9),
    (Aim::Win, Means::Threats, 7, 4),
    (Aim::Stop, Means::Threats, 6, 18),
];
const LONG: u8 = 10;

/// Mine puzzles from games between the levels, and print them one a line, easiest first
#[derive(clap::Args)]
pub struct Args {
    /// Puzzles to find
    #[arg(long, default_value_t = 2_100)]
    count: usize,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let progress = progress::bar(args.count as u64, "puzzles");
    let mut quota = MIX.map(|(.., share)| (args.count * share).div_ceil(100));
    let mut rng = Rng::with_seed(args.seed);
    let (mut puzzles, mut positions, mut ids) = (Vec::new(), HashSet::new(), HashSet::new());
    while puzzles.len() < args.count {
        let seeds = [(); GAMES_PER_BATCH].map(|()| rng.u64(..));
        let wanted = move |task| kind(task).is_some_and(|kind| quota[kind] > 0);
        let found = seeds
            .par_iter()
            .flat_map_iter(|&seed| mine(&play(seed), wanted));
        for puzzle in found.collect::<Vec<_>>() {
            if let Some(kind) = kind(puzzle.task).filter(|&kind| quota[kind] > 0)
                && puzzles.len() < args.count
                && positions.insert(canonical_stones(&puzzle))
                && ids.insert(puzzle.label().id)
            {
                quota[kind] -= 1;
                puzzles.push(puzzle);
                progress.inc(1);
            }
        }
    }
    progress.finish_and_clear();
    puzzles.sort_by_cached_key(|puzzle| (puzzle.rating, kind(puzzle.task), puzzle.to_string()));
    let print = |puzzle| writeln!(std::io::stdout(), "{puzzle}");
    Ok(puzzles.iter().try_for_each(print)?)
}

fn kind(task: Task) -> Option<usize> {
    let wanted = (task.aim, task.means, task.moves.min(LONG));
    MIX.iter()
        .position(|&(aim, means, moves, _)| (aim, means, moves) == wanted)
}

/// A game between two of levels 2 to 5: Renju one time in three, and else freestyle.
fn play(seed: u64) -> Game {
    let mut rng = Rng::with_seed(seed);
    let levels = [(); 2].map(|()| Level::ALL[usize::from(rng.u8(1..5))]);
    let rules = [RuleSet::Renju, RuleSet::Freestyle, RuleSet::Freestyle][usize::from(rng.u8(..3))];
    let (mut game, mut engine) = (Game::new(rules), Engine::new(0));
    loop {
        engine.start(&game, levels[game.moves().len() % 2], seed);
        match engine.finish(|| Duration::ZERO) {
            Some(report) if game.play(report.best).is_ok() => {}
            _ => return game,
        }
    }
}

/// The stones, in a form that is the same however they are turned, flipped or shifted.
fn canonical_stones(puzzle: &Puzzle) -> Option<Vec<(i32, i32, bool)>> {
    let board = puzzle.game.position().board();
    let images = (0..8).map(|way| {
        let stones = Point::all().filter_map(|point| Some((point, board.at(point.image(way))?)));
        let stones = stones.map(|(at, color)| (at.column(), at.row(), color == Color::Black));
        let mut stones = stones.peekable();
        let (left, bottom, _) = stones.peek().copied().unwrap_or_default();
        Vec::from_iter(stones.map(|(x, y, is_black)| (x - left, y - bottom, is_black)))
    });
    images.min()
}
