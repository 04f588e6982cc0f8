//! The result of a search.

use gomoku_rules::Point;

use crate::score::{Score, is_decided, winning_chance};

/// What a finished search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// The move.
    pub best: Point,
    /// For the side to move, 200 times the log-odds of winning, within ±6,000. A win that the
    /// search sees is 30,000 less the stones up to the five, and a loss is its negative.
    pub score: Score,
    /// Plies searched in full.
    pub depth: u32,
    /// Stones placed while searching.
    pub nodes: u64,
}

impl Report {
    /// The score as the mover's chance of winning, from 0 to 1, a draw counting half.
    pub fn winning_chance(&self) -> f32 {
        winning_chance(self.score)
    }

    /// Whether the search saw the game through to a win or a loss.
    pub const fn is_decided(&self) -> bool {
        is_decided(self.score)
    }
}
