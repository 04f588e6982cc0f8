//! What the computer is asked, and what it answers.

use gomoku_engine::Level;
use gomoku_rules::Game;
use serde::{Deserialize, Serialize};

use super::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Move,
    /// Swap2: place the first three stones.
    Propose,
    /// Swap2: take a colour.
    Choose,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    /// Rises with every change of position. A reply with any other ticket is dropped.
    pub ticket: u32,
    pub task: Task,
    pub game: Game,
    pub level: Level,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub ticket: u32,
    pub turns: Vec<Turn>,
}
