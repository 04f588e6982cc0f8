//! Threes and fours.

use serde::{Deserialize, Serialize};

use crate::{Direction, Point};

/// The kinds of threat, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum ShapeKind {
    /// Three stones with a gap, one move from an open four.
    BrokenThree,
    /// Three stones side by side, one move from an open four.
    OpenThree,
    /// One move from five, on one point.
    Four,
    /// Four stones side by side that make five at either end.
    OpenFour,
}

impl ShapeKind {
    /// Whether it is one move from five.
    pub const fn is_four(self) -> bool {
        matches!(self, Self::Four | Self::OpenFour)
    }
}

/// A three or a four on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    /// How close it is to five.
    pub kind: ShapeKind,
    /// The line it lies on.
    pub direction: Direction,
    /// Its stones, in order along the line.
    pub stones: Vec<Point>,
    /// The points that turn a four into five, or a three into an open four.
    pub completions: Vec<Point>,
}
