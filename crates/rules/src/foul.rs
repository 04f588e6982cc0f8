//! Renju's limits on Black.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Board, Color::Black, Direction, Point, RuleSet, shape::Line};

/// The three fouls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FoulKind {
    /// Six or more in a row.
    Overline,
    /// Two fours at once, on two lines or on one.
    DoubleFour,
    /// Two threes at once that could each become an open four by a legal move.
    DoubleThree,
}

impl fmt::Display for FoulKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}

/// Why a point is forbidden to Black.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foul {
    /// Which foul it is.
    pub kind: FoulKind,
    /// The overline, fours or threes that the move would make, each with the move among its stones.
    pub lines: Vec<(Direction, Vec<Point>)>,
}

pub(crate) fn makes_five(board: &Board, point: Point) -> bool {
    Direction::ALL
        .iter()
        .any(|&direction| board.run_length(point, direction, Black) == 5)
}

/// The foul that a black stone on the empty `point` would be. Five outranks every foul.
pub(crate) fn at(board: &Board, point: Point) -> Option<Foul> {
    if makes_five(board, point) {
        return None;
    }
    let foul = |kind, lines: Vec<_>, least| (lines.len() >= least).then_some(Foul { kind, lines });
    let after = board.with(point, Black);
    let lines = Direction::ALL.map(|direction| Line {
        rules: RuleSet::Renju,
        stone: point,
        color: Black,
        direction,
    });
    let overlines = Direction::ALL
        .into_iter()
        .filter(|&direction| board.run_length(point, direction, Black) > 5)
        .map(|direction| (direction, board.run(point, direction, Black)));
    let fours = lines.iter().flat_map(|line| line.fours(&after));
    let fours = fours.map(|four| (four.direction, four.stones));
    let threes = lines.iter().filter_map(|line| line.three(&after));
    let threes = threes.map(|three| (three.direction, three.stones));

    foul(FoulKind::Overline, overlines.collect(), 1)
        .or_else(|| foul(FoulKind::DoubleFour, fours.collect(), 2))
        .or_else(|| foul(FoulKind::DoubleThree, threes.collect(), 2))
}
