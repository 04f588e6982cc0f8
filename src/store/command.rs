//! What keys, typed words and the shared buttons ask for. Each activity says what they mean in it.

use gomoku_rules::{Color, Direction, Point, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Turn(Turn),
    Undo,
    Redo,
    New,
    Step(Step),
    Hint,
    Review,
    NextMoment,
    TryAgain,
    Analyse,
    Done,
    Solution,
    Resign,
    Draw,
    Accept,
    Decline,
}

/// A move through the game on the board, which changes nothing in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Back,
    Forward,
    Last,
    /// To the position after this many moves.
    To(usize),
}

impl Step {
    /// How many moves it shows, where `shown` were. That can be past the end.
    pub fn from(self, shown: usize) -> usize {
        match self {
            Self::First => 0,
            Self::Back => shown.saturating_sub(1),
            Self::Forward => shown + 1,
            Self::Last => usize::MAX,
            Self::To(count) => count,
        }
    }
}

/// A question about the board. The answers name stones, never where to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Point(Point),
    Last,
    Around(Point),
    /// All four lines through a point.
    Lines(Point),
    Line(Point, Direction),
    Stones(Color),
    Threats,
    Moves,
    Status,
}
