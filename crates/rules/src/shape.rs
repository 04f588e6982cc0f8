//! Threes and fours, found by trying moves rather than by matching patterns.

use serde::{Deserialize, Serialize};

use crate::{Board, Color, Direction, Point, RuleSet, foul};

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

/// One line of the board, seen from one of its stones.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub rules: RuleSet,
    pub stone: Point,
    pub color: Color,
    pub direction: Direction,
}

impl Line {
    /// The fours through the stone. One line can hold two, as in `X.XXX.X`.
    pub fn fours(self, board: &Board) -> Vec<Shape> {
        let mut fours: Vec<Shape> = Vec::new();
        for end in self.five_points(board) {
            let stones = self.joined_by(board, end);
            match fours.first_mut() {
                Some(four) if four.stones == stones => {
                    four.kind = ShapeKind::OpenFour;
                    four.completions.push(end);
                }
                _ => fours.push(self.shape(ShapeKind::Four, stones, vec![end])),
            }
        }
        fours
    }

    /// The three through the stone, if a legal move can make it an open four.
    pub fn three(self, board: &Board) -> Option<Shape> {
        if !self.five_points(board).is_empty() {
            return None;
        }
        let mut completions = self.ends(board);
        completions.retain(|&end| self.opens_four(board, end) && self.may_extend(board, end));
        let stones = self.joined_by(board, *completions.first()?);
        let kind = match board.run_length(self.stone, self.direction, self.color) {
            3 => ShapeKind::OpenThree,
            _ => ShapeKind::BrokenThree,
        };
        Some(self.shape(kind, stones, completions))
    }

    /// Only a move at an end of the stone's run can join it into anything longer.
    fn ends(self, board: &Board) -> Vec<Point> {
        board.open_ends(self.stone, self.direction, self.color)
    }

    fn five_points(self, board: &Board) -> Vec<Point> {
        let mut ends = self.ends(board);
        ends.retain(|&end| {
            let length = board.run_length(end, self.direction, self.color);
            self.rules.wins(self.color, length)
        });
        ends
    }

    fn opens_four(self, board: &Board, end: Point) -> bool {
        board.run_length(end, self.direction, self.color) == 4
            && self.five_points(&board.with(end, self.color)).len() == 2
    }

    /// Renju counts no three whose open four would be a foul, or a five on another line.
    fn may_extend(self, board: &Board, end: Point) -> bool {
        !self.rules.restricts(self.color)
            || !(foul::makes_five(board, end) || foul::at(board, end).is_some())
    }

    fn joined_by(self, board: &Board, end: Point) -> Vec<Point> {
        let mut stones = board.run(end, self.direction, self.color);
        stones.retain(|&stone| stone != end);
        stones
    }

    fn shape(self, kind: ShapeKind, stones: Vec<Point>, completions: Vec<Point>) -> Shape {
        Shape {
            kind,
            direction: self.direction,
            stones,
            completions,
        }
    }
}
