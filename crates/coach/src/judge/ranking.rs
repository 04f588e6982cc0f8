//! The engine's order of preference among moves. It names only its best, so each is searched.

use std::cmp::Reverse;

use gomoku_engine::Report;
use gomoku_rules::{Game, Outcome, Point};

use super::budget::Judge;
use crate::stone::after;

const NODES_TO_SKIM: u64 = 250;
const NODES_TO_COMPARE: u64 = 2_500;
const NODES_TO_RATE: u64 = 15_000;
/// How many moves get the second look.
pub const SHORTLIST: usize = 10;

/// A legal move, and what the engine makes of the position after it.
#[derive(Clone, Copy)]
pub struct Ranked {
    pub point: Point,
    /// For the mover, on the scale of [`Report::score`].
    pub score: i32,
    /// The opponent's search, unless the move ends the game.
    pub reply: Option<Report>,
}

/// A chance as a whole percent. An opinion is never certain.
pub fn percent(chance: f32) -> u8 {
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

impl Judge {
    /// The legal moves near a stone, and those of `suggested`, best first.
    pub async fn rank(&mut self, game: &Game, suggested: &[Point]) -> Vec<Ranked> {
        let mut moves = Vec::new();
        for point in near_stones(game).filter(|point| !suggested.contains(point)) {
            moves.extend(self.weigh(game, point, NODES_TO_SKIM).await);
        }
        moves.sort_by_key(|ranked| Reverse(ranked.score));
        let rest = moves.split_off(SHORTLIST.min(moves.len()));
        let mut shortlist: Vec<Ranked> = Vec::new();
        for point in (suggested.iter().copied()).chain(moves.iter().map(|ranked| ranked.point)) {
            if shortlist.iter().all(|ranked| ranked.point != point) {
                shortlist.extend(self.weigh(game, point, NODES_TO_COMPARE).await);
            }
        }
        shortlist.sort_by_key(|ranked| Reverse(ranked.score));
        shortlist.extend(rest);
        shortlist
    }

    /// One move's score after a longer look. An illegal move has the lowest.
    pub async fn rate(&mut self, game: &Game, point: Point) -> i32 {
        let ranked = self.weigh(game, point, NODES_TO_RATE).await;
        ranked.map_or(i32::MIN, |ranked| ranked.score)
    }

    /// Searches the position after a move, if it is legal.
    pub async fn weigh(&mut self, game: &Game, point: Point, nodes: u64) -> Option<Ranked> {
        let next = after(game, point)?;
        let reply = self.search(&next, nodes).await;
        let score = match next.outcome() {
            Some(Outcome::Five { .. }) => i32::MAX,
            _ => reply.map_or(0, |reply| -reply.score),
        };
        Some(Ranked {
            point,
            score,
            reply,
        })
    }
}

/// The empty points within two steps of a stone, or one step of the centre of an empty board.
fn near_stones(game: &Game) -> impl Iterator<Item = Point> {
    let board = game.position().board();
    let stones: Vec<_> = Point::all().filter(|&p| board.at(p).is_some()).collect();
    let (stones, reach) = match stones[..] {
        [] => (vec![Point::CENTER], 1),
        _ => (stones, 2),
    };
    board.empty_points().filter(move |point| {
        stones.iter().any(|stone| {
            let steps = [stone.column() - point.column(), stone.row() - point.row()];
            steps.iter().all(|step| step.abs() <= reach)
        })
    })
}
