//! The files of self-play.

use gomoku_rules::{Game, Point};
use serde::{Deserialize, Serialize};

/// One game of self-play: a line of the file that `gomoku-train games` writes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    /// The game, as far as it was played.
    pub game: Game,
    /// The search's move and [score](gomoku_engine::Report::score) before each of the last moves. The move
    /// played was sometimes another, for variety.
    pub searches: Vec<(Point, i32)>,
    /// Black's result: 1, 0 or a half.
    pub result: f32,
}
