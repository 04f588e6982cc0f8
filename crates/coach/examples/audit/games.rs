//! Seeded games between mixed levels, under each rule set in turn.

use std::time::Duration;

use fastrand::Rng;
use gomoku_engine::{Engine, Level, Limits};
use gomoku_rules::{Game, RuleSet};

/// Level 8 is cut short here, so that its games repeat and take little time.
const MOST_NODES: u64 = 100_000;

/// The game with this seed, each side at a random level up to `strongest`.
pub fn seeded(seed: u64, strongest: u8) -> Game {
    let mut rng = Rng::with_seed(seed);
    let levels = [(); 2].map(|()| Level::ALL[usize::from(rng.u8(..strongest))]);
    let mut game = Game::new(RuleSet::ALL[(seed % 3) as usize]);
    let mut engine = Engine::new(0);
    let limits = Limits::of_nodes(MOST_NODES);
    loop {
        engine.start_within(&game, levels[game.moves().len() % 2], seed, limits);
        match engine.finish(|| Duration::ZERO) {
            Some(report) => game.play(report.best).expect("the engine plays legally"),
            None => return game,
        }
    }
}
