//! What a caller can ask of a search.

use std::time::Duration;

/// Bounds on a search, on top of its level's. The first ply is always searched in full.
///
/// ```
/// use std::time::Duration;
///
/// use gomoku_engine::{Engine, Level, Limits, balanced_opening};
/// use gomoku_rules::RuleSet;
///
/// let game = balanced_opening(RuleSet::Renju, 3, 7);
/// let mut engine = Engine::new(16 << 20);
/// let mut search = || {
///     engine.start_within(&game, Level::STRONGEST, 1, Limits::of_nodes(5_000));
///     engine.finish(|| Duration::ZERO).expect("the game is not over")
/// };
/// let report = search();
/// assert!(!report.is_decided() && report.winning_chance() > 0.0);
/// assert_eq!(search(), report);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// Stop after this long. For level 8 it replaces the usual three seconds.
    pub time: Option<Duration>,
    /// Stop after this many nodes. Level 8 then forgets earlier searches, so that the result
    /// depends on the game and the seed alone, and has no time limit unless it is given one.
    pub nodes: Option<u64>,
    /// Stop after this many plies. The same holds as for `nodes`.
    pub depth: Option<u32>,
}

impl Limits {
    /// A bound on the nodes, and no other.
    pub const fn of_nodes(nodes: u64) -> Self {
        Self {
            time: None,
            nodes: Some(nodes),
            depth: None,
        }
    }
}
