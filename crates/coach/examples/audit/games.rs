//! Seeded games between mixed levels, under each rule set in turn.

use fastrand::Rng;
use gomoku_engine::{Engine, Level};
use gomoku_rules::{Game, RuleSet};

/// Level 8 is cut short here, so that its games repeat and take little time.
const MOST_NODES: u64 = 100_000;

/// The game with this seed, each side at a random level up to `strongest`.
pub fn seeded(seed: u64, strongest: u8) -> Game {
    let mut rng = Rng::with_seed(seed);
    let levels = [(); 2].map(|()| Level::ALL[usize::from(rng.u8(..strongest))]);
    let mut game = Game::new(RuleSet::ALL[(seed % 3) as usize]);
    let mut engine = Engine::new(0);
    while let Some(report) = engine.think(&game, levels[game.moves().len() % 2], seed, MOST_NODES) {
        game.play(report.best).expect("the engine plays legally");
    }
    game
}
