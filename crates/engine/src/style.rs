//! What makes one level play differently from another.

use std::time::Duration;

use crate::{Level, score::Score, search::Budget};

/// Bounds on a search, on top of its level's. The first ply is always searched in full.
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

/// Level 8 begins no new depth after the first of these times, and stops at the second.
const FULL_STRENGTH_CLOCK: Clock = Clock {
    wind_down: Duration::from_millis(1200),
    stop: Duration::from_millis(2900),
};

/// When a search must end.
#[derive(Clone, Copy)]
pub struct Clock {
    pub wind_down: Duration,
    pub stop: Duration,
}

/// A level's strength and failings.
#[derive(Clone, Copy)]
pub struct Style {
    pub budget: Budget,
    pub clock: Clock,
    pub uses_net: bool,
    /// The most that chance adds to a move's score.
    pub whim: Score,
    /// In percent, how readily it overlooks an opposing three.
    pub misses_threes: u32,
    /// In percent, how readily it overlooks any other opposing stone.
    pub misses_stones: u32,
}

impl Style {
    pub fn new(level: Level, limits: Limits) -> Self {
        let (nodes, depth, fours_plies, whim, misses_threes, misses_stones) = match level.number() {
            1 => (100, 1, 0, 450, 55, 35),
            2 => (100, 1, 0, 300, 15, 15),
            3 => (200, 2, 0, 200, 0, 8),
            4 => (400, 3, 7, 140, 0, 0),
            5 => (1_200, 60, 11, 80, 0, 0),
            6 => (4_500, 60, 21, 50, 0, 0),
            7 => (20_000, 60, 41, 25, 0, 0),
            _ => (u64::MAX, u32::MAX, 41, 0, 0, 0),
        };
        let budget = Budget {
            nodes: limits.nodes.map_or(nodes, |limit| limit.min(nodes)),
            depth: limits.depth.map_or(depth, |limit| limit.min(depth)),
            fours_plies,
        };
        let clock = match limits.time {
            None if budget.is_open_ended() => FULL_STRENGTH_CLOCK,
            None => Clock {
                wind_down: Duration::MAX,
                stop: Duration::MAX,
            },
            Some(stop) => Clock {
                wind_down: stop,
                stop,
            },
        };
        Self {
            budget,
            clock,
            uses_net: level == Level::STRONGEST,
            whim,
            misses_threes,
            misses_stones,
        }
    }
}
