//! Positions for the unit tests.

use gomoku_rules::{Game, Point, Position, RuleSet, parse_moves};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

pub fn game(rules: RuleSet, moves: &str) -> Game {
    Game::replay(Position::new(rules), &parse_moves(moves).unwrap()).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..Config::default()
    }
}

/// An unfinished game packed into a 9×9 patch, edges included, where threats and fouls abound.
pub fn crowded_game() -> impl Strategy<Value = Game> {
    let rules = prop::sample::select(&RuleSet::ALL[..]);
    let offsets = prop::collection::vec((0..9, 0..9), 0..70);
    (rules, 0..7, 0..7, offsets).prop_map(|(rules, left, bottom, offsets)| {
        let mut game = Game::new(rules);
        for (right, up) in offsets {
            let mut next = game.clone();
            let point = Point::new(left + right, bottom + up).unwrap();
            if next.play(point).is_ok() && next.outcome().is_none() {
                game = next;
            }
        }
        game
    })
}

/// The lines of a data file kept beside the repository, or none where it is absent.
pub fn shared_cases<T: serde::de::DeserializeOwned>(name: &str) -> Vec<T> {
    let path = format!("{}/../../../shared/data/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).inspect_err(|_| eprintln!("skipped: no {path}"));
    text.unwrap_or_default()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
