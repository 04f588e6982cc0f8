//! What an engine can be asked.

use std::time::Duration;

use gomoku_rules::Point;

use crate::{Level, Limits};

/// A question for [`Engine::ask`](crate::Engine::ask).
///
/// ```
/// use std::time::Duration;
///
/// use gomoku_engine::{Engine, Limits, Query, balanced_opening};
/// use gomoku_rules::RuleSet;
///
/// let game = balanced_opening(RuleSet::Standard, 4, 7);
/// let mut engine = Engine::new(16 << 20);
/// engine.ask(&game, &Query::analyse(3).within(Limits::of_nodes(20_000)));
/// engine.finish(|| Duration::ZERO);
/// let lines = engine.analysis().lines;
/// assert!(lines.len() == 3 && lines[0].score >= lines[2].score);
/// ```
#[derive(Clone, Debug)]
pub struct Query {
    pub(crate) level: Level,
    pub(crate) seed: u64,
    pub(crate) lines: Option<usize>,
    pub(crate) limits: Limits,
    pub(crate) usual_time: Option<Duration>,
    pub(crate) excluded: Vec<Point>,
    pub(crate) threads: usize,
}

impl Query {
    /// The move that this level plays.
    pub fn play(level: Level, seed: u64) -> Self {
        Self {
            level,
            seed,
            lines: None,
            limits: Limits::default(),
            usual_time: None,
            excluded: Vec::new(),
            threads: 1,
        }
    }

    /// The best moves at full strength, each with its own line and score. There are fewer than
    /// `lines` if the others lose at once, or if one makes five.
    pub fn analyse(lines: usize) -> Self {
        let lines = Some(lines);
        Self {
            lines,
            ..Self::play(Level::STRONGEST, 0)
        }
    }

    /// With these bounds, on top of the level's.
    #[must_use]
    pub fn within(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Saves time for later moves: it takes about this long, less if the best move is steady, and
    /// more if it is not. The limits still hold.
    #[must_use]
    pub fn usually_taking(self, time: Duration) -> Self {
        let usual_time = Some(time);
        Self { usual_time, ..self }
    }

    /// Chooses none of these points, unless there is no other.
    #[must_use]
    pub fn without(self, points: impl IntoIterator<Item = Point>) -> Self {
        let excluded = points.into_iter().collect();
        Self { excluded, ..self }
    }

    /// At level 8, shares the work among this many threads, or as many as there is memory for. With
    /// more than one, no two searches are quite alike.
    #[must_use]
    pub fn on_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }
}
