//! A fixed piece of work, for timing builds and for telling whether two of them search alike.

use gomoku_rules::{Game, Position, RuleSet, parse_moves};

use crate::{Engine, Level};

/// Positions from the engine's own games, each searched under all three rule sets.
const POSITIONS: [&str; 4] = ["h8i9j7", "h8h9j10i9g9i7", "d4e6f5g4c7", "k11j9l8i10h12"];

/// Searches twelve fixed positions for `nodes_each` nodes and returns the nodes searched in all.
/// A search overshoots a little, so the total is also a fingerprint, the same on every platform.
///
/// ```
/// assert_eq!(gomoku_engine::bench(500), gomoku_engine::bench(500));
/// ```
pub fn bench(nodes_each: u64) -> u64 {
    Engine::new(16 << 20).bench(nodes_each)
}

impl Engine {
    /// [`bench`] with this engine's net.
    pub fn bench(&mut self, nodes_each: u64) -> u64 {
        let cases = RuleSet::ALL
            .into_iter()
            .flat_map(|rules| POSITIONS.map(|moves| (rules, moves)));
        let reports = cases.filter_map(|(rules, moves)| {
            let game = Game::replay(Position::new(rules), &parse_moves(moves).ok()?).ok()?;
            self.think(&game, Level::STRONGEST, 0, nodes_each)
        });
        reports.map(|report| report.nodes).sum()
    }
}
