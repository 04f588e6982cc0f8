//! Engines and openings for self-play.

use fastrand::Rng;
use gomoku_rules::{Game, RuleSet};

use crate::{Engine, Level, Net, opening::scatter, score::Score, search::Margins};

/// Each margin of the search: its name, its value with the net, and how far to nudge it.
pub const MARGINS: &[(&str, i32, i32)] = Margins::TABLE;

/// An engine that keeps its table from move to move even when it counts nodes, as it does in a
/// timed game. `margin` may give any of the [`MARGINS`] another value.
pub fn engine(net: Option<Net>, margin: impl Fn(&str) -> Option<i32>) -> Engine {
    Engine::new(0)
        .with_net(net)
        .sparring(Margins::by_name(margin))
}

/// Two to eight stones at random, that a glance by `engine` scores within `tolerance` of even.
pub fn opening(engine: &mut Engine, rules: RuleSet, tolerance: Score, rng: &mut Rng) -> Game {
    let stones = rng.u8(2..=8).into();
    // A net that has barely been trained may find no opening even.
    let mut tolerance = tolerance;
    loop {
        let game = scatter(rules, stones, rng);
        let report = engine.think(&game, Level::STRONGEST, 0, 100);
        if report.is_some_and(|report| report.score.abs() <= tolerance) {
            return game;
        }
        tolerance += 1;
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{Limits, testing::game};

    #[test]
    fn the_same_search_counts_fewer_nodes_in_self_play_where_there_are_fours_to_try() {
        let game = game(RuleSet::Freestyle, "h8 g8 i8 a1 j8 a15 h9 h7 h10 o1");
        let search = |mut engine: Engine| {
            let limits = Limits {
                depth: Some(2),
                ..Limits::default()
            };
            engine.start_within(&game, Level::STRONGEST, 0, limits);
            engine.finish(|| Duration::ZERO).unwrap()
        };
        let [plain, sparring] = [Engine::new(0), engine(Net::standard(), |_| None)].map(search);
        assert_eq!((sparring.best, sparring.score), (plain.best, plain.score));
        assert!(sparring.nodes < plain.nodes, "{sparring:?} {plain:?}");
    }
}
