//! The engine's order of preference among moves.

use std::cmp::Reverse;

use gomoku_engine::{Line, Query};
use gomoku_rules::{Game, Outcome, Point};

use super::budget::Judge;
use crate::stone::after;

const NODES_TO_LIST: u64 = 30_000;
const NODES_TO_COMPARE: u64 = 2_500;
const NODES_TO_RATE: u64 = 15_000;
/// How many moves the engine lists.
pub const SHORTLIST: usize = 10;

/// A legal move, and what the engine makes of the position after it.
#[derive(Clone, Copy)]
pub struct Ranked {
    pub point: Point,
    /// For the mover, on the scale of [`Line::score`].
    pub score: i32,
}

/// A chance as a whole percent. An opinion is never certain.
pub fn percent(chance: f32) -> u8 {
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

impl Judge {
    /// The engine's best moves, and the legal ones of `suggested`, best first.
    pub async fn rank(&mut self, game: &Game, suggested: &[Point]) -> Vec<Ranked> {
        self.begin(game, Query::analyse(SHORTLIST), NODES_TO_LIST);
        let listed = |line: Line| Ranked {
            point: line.moves[0],
            score: line.score,
        };
        let mut moves = Vec::from_iter(
            self.think_until(u64::MAX)
                .await
                .0
                .lines
                .into_iter()
                .map(listed),
        );
        for &point in suggested {
            if moves.iter().all(|ranked| ranked.point != point) {
                moves.extend(self.weigh(game, point, NODES_TO_COMPARE).await);
            }
        }
        moves.sort_by_key(|ranked| Reverse(ranked.score));
        moves
    }

    /// One move's score after a longer look. An illegal move has the lowest.
    pub async fn rate(&mut self, game: &Game, point: Point) -> i32 {
        let ranked = self.weigh(game, point, NODES_TO_RATE).await;
        ranked.map_or(i32::MIN, |ranked| ranked.score)
    }

    /// Searches the position after a move, if it is legal.
    async fn weigh(&mut self, game: &Game, point: Point, nodes: u64) -> Option<Ranked> {
        let next = after(game, point)?;
        let reply = self.search(&next, nodes).await;
        let score = match next.outcome() {
            Some(Outcome::Five { .. }) => i32::MAX,
            _ => reply.map_or(0, |reply| -reply.score),
        };
        Some(Ranked { point, score })
    }
}
