//! Openings that favour neither side.

use std::time::Duration;

use fastrand::Rng;
use gomoku_rules::{Game, Point, RuleSet, SIZE};

use crate::{Engine, Level, Limits, score::Score};

/// A quick look turns most draws down, and a longer one confirms the rest.
const LOOKS: [(u64, Score); 2] = [(1_000, 150), (12_000, 70)];
const DRAWS: usize = 60;
const MOST_STONES: usize = 12;

/// A seeded opening of `stones` moves, up to twelve, close together anywhere on the board, in which
/// a short search sees both sides' chances near even. Three stones make a Swap2 proposal.
pub fn balanced_opening(rules: RuleSet, stones: usize, seed: u64) -> Game {
    let mut rng = Rng::with_seed(seed);
    // Without the net, a seed gives the same opening in every build and generation.
    let mut engine = Engine::new(0).with_net(None);
    let mut best = (Score::MAX, Game::new(rules));
    for _ in 0..DRAWS {
        let game = scatter(rules, stones.min(MOST_STONES), &mut rng);
        let mut tilt = Score::MAX;
        let is_level = LOOKS.iter().all(|&(nodes, tolerance)| {
            let limits = Limits::of_nodes(nodes);
            engine.start_within(&game, Level::STRONGEST, 0, limits);
            tilt = engine
                .finish(|| Duration::ZERO)
                .map_or(Score::MAX, |found| found.score.abs());
            tilt <= tolerance
        });
        if is_level {
            return game;
        }
        if tilt < best.0 {
            best = (tilt, game);
        }
    }
    best.1
}

/// Random moves within a 7×7 patch.
fn scatter(rules: RuleSet, stones: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    let [column, row] = [(); 2].map(|()| rng.i32(2..SIZE as i32 - 2));
    while game.moves().len() < stones && game.outcome().is_none() {
        if let Some(point) = Point::new(column + rng.i32(-3..=3), row + rng.i32(-3..=3)) {
            // A taken or forbidden point changes nothing, and another is drawn.
            let _ = game.play(point);
        }
    }
    game
}
