//! What the coach answers. The worker has already put it into words, so the page only shows it.

use gomoku_coach::Standing;
use gomoku_rules::{Color, Point};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    Review(Report),
    /// Whether a move that was tried works, and why.
    Ruling(bool, Remark),
    /// What to look for, and then the point and the reason.
    Hint(String, Remark),
    Analysis(Lines),
    /// A move in a puzzle. The line of a right one is the reply and one way to finish.
    Graded(Grade, Remark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    Right,
    Wrong,
    /// Not accepted, but not held against the player.
    Excused,
}

/// Why a point is ringed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ring {
    Better,
    Played,
    Hint,
    /// One of the best moves, counted from 1.
    Rank(u8),
}

/// Words, and the position that they are about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    pub words: String,
    /// The line in words, and how far it was proved.
    pub small_print: String,
    /// How many of the game's moves are on the board.
    pub at: usize,
    /// What would follow, drawn as numbered stones.
    pub line: Vec<Point>,
    pub rings: Vec<(Point, Ring)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Positions judged, out of `standings.len()`.
    pub done: usize,
    pub is_finished: bool,
    pub standings: Vec<Option<Standing>>,
    pub insights: Vec<Insight>,
    /// The step of the insight that explains the result.
    pub main: Option<usize>,
    /// The graph in words.
    pub summary: String,
}

/// A key moment, or the evaluation's opinion of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Insight {
    /// The number of its move. No two share one.
    pub step: usize,
    pub title: String,
    pub is_proved: bool,
    pub remark: Remark,
    /// The id and title of the guide's topic on the mistake.
    pub topic: Option<(String, String)>,
    /// What the worker needs to judge another move here, if one can be tried. Only it reads this.
    pub challenge: Option<String>,
    /// Whose mistake it was, and the puzzle that it makes.
    pub puzzle: Option<(Color, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lines {
    pub round: usize,
    pub is_finished: bool,
    /// How deep the search has gone.
    pub note: String,
    /// Each move, what it promises, and what may follow.
    pub moves: Vec<(Point, String, String)>,
}
