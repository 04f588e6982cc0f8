//! Openings that favour neither side.

use fastrand::Rng;
use gomoku_rules::{Game, Point, RuleSet, SIZE};

use crate::{Engine, Level, score::Score};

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
        let mut imbalance = Score::MAX;
        let is_even = LOOKS.iter().all(|&(nodes, tolerance)| {
            let report = engine.think(&game, Level::STRONGEST, 0, nodes);
            imbalance = report.map_or(Score::MAX, |report| report.score.abs());
            imbalance <= tolerance
        });
        if is_even {
            return game;
        }
        if imbalance < best.0 {
            best = (imbalance, game);
        }
    }
    best.1
}

/// Random moves within a 7×7 patch.
pub fn scatter(rules: RuleSet, stones: usize, rng: &mut Rng) -> Game {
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
