//! Renju's limits on Black.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Direction, Point};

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
