//! What the judge can establish.

use gomoku_rules::Point;

/// The most stones, of both colours, in a win that the prover looks for.
pub const DEPTH: u8 = 41;

/// The longest win that a learner can be asked to see coming: five moves.
pub const SHORT_LOSS: u8 = 9;

/// A proved win's main line, up to the five.
#[derive(Clone, Debug)]
pub struct Proof {
    pub line: Vec<Point>,
    /// Whether the winner is known to need nothing but fours and threats.
    pub is_all_threats: bool,
}

impl Proof {
    /// A game that is won already.
    pub const FINISHED: Self = Self::by_threats(Vec::new());

    pub const fn by_threats(line: Vec<Point>) -> Self {
        Self {
            line,
            is_all_threats: true,
        }
    }

    /// The same line, a move of the loser earlier.
    pub fn after_defence(mut self, point: Point) -> Self {
        self.line.insert(0, point);
        self
    }

    /// The same proof, a move of the winner earlier. That move may have been a quiet one.
    pub fn after_attack(mut self, point: Point) -> Self {
        self.is_all_threats = false;
        self.after_defence(point)
    }

    /// The least depth at which "no win" rules out a win like this one.
    pub fn depth(&self) -> u8 {
        self.line.len().min(DEPTH.into()) as u8
    }
}

/// What becomes of a move.
#[derive(Clone, Debug)]
pub enum Safety {
    /// The opponent has no win by fours or threats within this depth, and none was found beyond.
    Holds(u8),
    /// The opponent's win, from the position after the move.
    Loses(Proof),
    Unknown,
}

/// What the side to move can do.
#[derive(Clone, Debug)]
pub enum Defence {
    Holds {
        point: Point,
        depth: u8,
    },
    /// Every legal move loses. The line starts with one of them.
    Lost(Proof),
    Unknown,
}
