//! What makes one level play differently from another.

use std::time::Duration;

use crate::{Level, Query, score::Score, search::Budget};

/// How far ahead the strongest levels see wins by fours.
pub const LONGEST_FOURS: usize = 41;

/// Level 8's [`Style::usual_time`] and [`Style::stop`], unless it is given others.
const FULL_STRENGTH_MILLIS: [u64; 2] = [1200, 2900];

/// A level's strength and failings.
#[derive(Clone, Copy)]
pub struct Style {
    pub budget: Budget,
    /// The time that a move takes as a rule, if there is any point in saving some.
    pub usual_time: Option<Duration>,
    /// The search ends at this time.
    pub stop: Duration,
    pub uses_net: bool,
    /// The most that chance adds to a move's score.
    pub noise: Score,
    /// In percent, how readily it overlooks an opposing three.
    pub misses_threes: u32,
    /// In percent, how readily it overlooks any other opposing stone.
    pub misses_stones: u32,
}

impl Style {
    pub fn new(query: &Query) -> Self {
        let Query { level, limits, .. } = *query;
        let (nodes, depth, fours_plies, noise, misses_threes, misses_stones) = match level.number()
        {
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
            discounts_fours: false,
        };
        let [usual, longest] = FULL_STRENGTH_MILLIS.map(Duration::from_millis);
        let (usual_time, stop) = match limits.time {
            None if budget.is_open_ended() => (Some(usual), longest),
            time => (None, time.unwrap_or(Duration::MAX)),
        };
        Self {
            budget,
            usual_time: query.usual_time.or(usual_time),
            stop,
            uses_net: level == Level::STRONGEST,
            noise,
            misses_threes,
            misses_stones,
        }
    }
}
