//! What the computer is asked, and what it finds.

use std::rc::Rc;

use gomoku_coach::{Analysis, Answer, Debrief, Hint, Moment, Puzzle, Ruling};
use gomoku_engine::Level;
use gomoku_rules::{Color, Game, OpeningRule, Point, Turn};
use serde::{Deserialize, Serialize};

/// A job is its own ticket: a finding for any other than the one that the state calls for is dropped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub task: Task,
    pub game: Game,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Play {
        level: Level,
        seed: u64,
        /// The milliseconds that it can spare, if it is on the clock.
        time: Option<u32>,
    },
    Hint,
    /// For the player of this colour, or else for the loser.
    Review(Option<Color>),
    /// Judge a move tried at a key moment.
    Judge(Rc<Moment>, Point),
    Analyse,
    /// Judge the last of these moves in a puzzle.
    Rule(Rc<Puzzle>, Vec<Point>),
    /// Take the next step of an opening, after these turns.
    Open {
        rule: OpeningRule,
        turns: Vec<Turn>,
        level: Level,
        seed: u64,
    },
}

/// A review and an analysis come in parts, each with whether it is the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    Turns(Vec<Turn>),
    Hint(Rc<Hint>),
    Review(Rc<Debrief>, bool),
    Answer(Rc<Answer>),
    Analysis(Rc<Analysis>, bool),
    Ruling(Ruling),
}
