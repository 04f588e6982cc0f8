//! A match between two nets at equal nodes, which gives the same score on any machine.

use fastrand::Rng;
use gomoku_engine::{Engine, Level, Net};
use gomoku_rules::{Color, Game};
use rayon::prelude::*;

use crate::{
    progress::progress,
    self_play::{LONGEST_GAME, opening},
};

const NODES: u64 = 5_000;

/// The challenger's share of the points.
pub fn score(challenger: Option<Net>, holder: Option<Net>, pairs: usize, seed: u64) -> f64 {
    let progress = progress(pairs, "pairs of games");
    // Not the seed of the games that were trained on.
    let mut rng = Rng::with_seed(!seed);
    let rngs: Vec<_> = (0..pairs).map(|_| rng.fork()).collect();
    let points = rngs.into_par_iter().enumerate().map(|(number, mut rng)| {
        let opening = opening(number, &mut rng);
        let as_black = blacks_points(opening.clone(), [&challenger, &holder]);
        let as_white = 2 - blacks_points(opening, [&holder, &challenger]);
        progress.inc(1);
        as_black + as_white
    });
    f64::from(points.sum::<u32>()) / (4 * pairs.max(1)) as f64
}

/// 2 for a win and 1 for a draw.
fn blacks_points(mut game: Game, nets: [&Option<Net>; 2]) -> u32 {
    let mut engines = nets.map(|net| Engine::new(16 << 20).with_net(net.clone()));

    while game.moves().len() < LONGEST_GAME {
        let engine = &mut engines[game.position().turn() as usize];
        match engine.think(&game, Level::STRONGEST, 0, NODES) {
            Some(report) if game.play(report.best).is_ok() => {}
            _ => break,
        }
    }
    match game.outcome().and_then(|outcome| outcome.winner()) {
        Some(Color::Black) => 2,
        Some(Color::White) => 0,
        None => 1,
    }
}
