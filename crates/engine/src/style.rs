//! What makes one level play differently from another.

use std::time::Duration;

use crate::{Level, Limits, score::Score, search::Budget};

/// How far ahead the strongest levels see wins by fours.
pub const LONGEST_FOURS: usize = 41;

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
            7 => (20_000, 60, LONGEST_FOURS, 25, 0, 0),
            _ => (u64::MAX, u32::MAX, LONGEST_FOURS, 0, 0, 0),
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
