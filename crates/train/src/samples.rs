//! What each position of self-play teaches.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use gomoku_engine::fitting::{SCORE_PER_LOGIT, winning_chance};
use gomoku_rules::{Color, Game, Point};
use rayon::prelude::*;

use crate::self_play::PlayedGame;

/// One game in this many is kept back, to show whether a fit carries over.
const HELD_OUT: usize = 20;
/// How much of a position's target is the next position's; the rest is its own search's score.
const HINDSIGHT: f32 = 0.92;
/// In a position this far gone every move loses, and the one chosen teaches nothing.
const HOPELESS: f32 = 0.02;

/// What is to be learned of one position.
#[derive(Clone, Copy)]
pub struct Target {
    /// The mover's chance of winning.
    pub chance: f32,
    /// The search's own score, in log-odds.
    pub searched: f32,
    /// The search's choice, unless it had none that mattered.
    pub best: Option<Point>,
}

pub struct Samples<T> {
    pub training: Vec<T>,
    pub held_out: Vec<T>,
}

/// Every position in the files that `inputs` takes, made into a `sample` with its target. `inputs`
/// gives the position before each move of a game.
pub fn read<T, S: Send>(
    paths: &[PathBuf],
    inputs: impl Fn(&Game) -> Vec<Option<T>> + Sync,
    sample: impl Fn((T, Target)) -> S + Sync,
) -> Result<Samples<S>> {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for path in paths {
        let name = path.display();
        let text = read_text(path).with_context(|| format!("cannot read {name}"))?;
        let lines = (1..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim().is_empty());
        let lines: Vec<(usize, &str)> = lines.collect();
        let games = lines.par_iter().map(|(number, line)| {
            let played = serde_json::from_str(line)
                .with_context(|| format!("{name}, line {number}, is not a game of self-play"))?;
            let samples = targets(&played, &inputs).into_iter().map(&sample);
            Ok(Vec::from_iter(samples))
        });
        for (index, samples) in games.collect::<Vec<Result<_>>>().into_iter().enumerate() {
            match index % HELD_OUT {
                1 => held_out.extend(samples?),
                _ => training.extend(samples?),
            }
        }
    }
    let (count, held) = (training.len(), held_out.len());
    ensure!(count > 0, "the files hold no position to learn from");
    println!("{count} positions, and {held} held out");
    Ok(Samples { training, held_out })
}

pub fn targets<T>(
    played: &PlayedGame,
    inputs: impl Fn(&Game) -> Vec<Option<T>>,
) -> Vec<(T, Target)> {
    let (moves, first) = (played.game.moves(), played.game.start().turn());
    let positions = inputs(&played.game).into_iter().enumerate().rev();
    let mut black_chance = played.result;
    let samples = positions.zip(played.searches.iter().rev()).filter_map(
        |((count, inputs), &(best, score))| {
            let inputs = inputs?;
            let for_mover = |chance: f32| match [first, !first][count % 2] {
                Color::Black => chance,
                Color::White => 1.0 - chance,
            };
            let searched = winning_chance(score);
            // What came of a stray move says nothing of the position before it.
            let hindsight = if moves[count] == best { HINDSIGHT } else { 0.0 };
            let chance = searched + hindsight * (for_mover(black_chance) - searched);
            black_chance = for_mover(chance);
            let best = (searched > HOPELESS).then_some(best);
            let searched = score as f32 / SCORE_PER_LOGIT as f32;
            Some((
                inputs,
                Target {
                    chance,
                    searched,
                    best,
                },
            ))
        },
    );
    samples.collect()
}

/// PowerShell's `>` writes UTF-16.
fn read_text(path: &Path) -> io::Result<String> {
    let file = File::open(path)?;
    io::read_to_string(DecodeReaderBytesBuilder::new().strip_bom(true).build(file))
}
