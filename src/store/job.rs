//! What the computer is asked, and what it answers.

use std::rc::Rc;

use gomoku_coach::Puzzle;
use gomoku_engine::Level;
use gomoku_rules::{Game, Point};
use serde::{Deserialize, Serialize};

use super::Turn;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Move,
    /// Swap2: place the first three stones.
    Propose,
    /// Swap2: take a colour.
    Choose,
    Review,
    /// Judge a move tried at the key moment that this challenge stands for.
    Judge(String, Point),
    Hint,
    Analyse,
    /// Judge the last of these moves in a puzzle.
    Grade(Rc<Puzzle>, Vec<Point>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    /// Rises with every change of position or task. A reply with any other ticket is dropped.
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
