//! The guide's four common mistakes.

#[cfg(test)]
mod tests;

use gomoku_rules::{Point, Position, SIZE, Shape, ShapeKind};
use serde::{Deserialize, Serialize};

use crate::{Stone, Win};

/// A stone this many lines from the edge, or fewer, has drifted.
const RIM: i32 = 1;
/// From this many lines in, a stone has open space around it.
const OPEN_SPACE: i32 = 3;

/// A mistake that the guide has a name for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mistake {
    /// The move blocked this three at one end and lost, and the better move is at the other end.
    WrongEnd(Shape),
    /// The move made this four and nothing else, blocked nothing, and the better move is no four.
    LoneFour(Shape),
    /// The move left this three or four with a gap alone, and the opponent wins by filling it.
    BrokenLine(Shape),
    /// With no three or four to answer, the move went to the outer two lines and made nothing,
    /// and the better move is in open space.
    Edge,
}

impl Mistake {
    /// `allowed` is the opponent's win after `played`.
    pub(crate) fn of(
        before: &Position,
        played: &Stone,
        better: &Stone,
        allowed: Option<&Win>,
    ) -> Option<Self> {
        let threats = before.shapes(!before.turn());
        (allowed.and(wrong_end(played, better)).map(Self::WrongEnd))
            .or_else(|| broken_line(&threats, played, &allowed?.key).map(Self::BrokenLine))
            .or_else(|| lone_four(&threats, played, better).map(Self::LoneFour))
            .or_else(|| (threats.is_empty() && drifts(played, better)).then_some(Self::Edge))
    }
}

fn wrong_end(played: &Stone, better: &Stone) -> Option<Shape> {
    // Points on one line are ordered along it.
    let ends = [played.point, better.point];
    let is_between = |&stone: &Point| (ends[0] < stone) != (ends[1] < stone);
    let mut both_stop = played.blocks.iter().filter(|&s| better.blocks.contains(s));
    both_stop
        .find(|shape| !shape.kind.is_four() && shape.stones.iter().all(is_between))
        .cloned()
}

fn broken_line(threats: &[Shape], played: &Stone, key: &Stone) -> Option<Shape> {
    let is_ignored = |shape: &&Shape| {
        let has_gap_at_key = shape.completions.contains(&key.point)
            && shape.stones.iter().any(|&stone| stone < key.point)
            && shape.stones.iter().any(|&stone| stone > key.point);
        has_gap_at_key && !played.blocks.contains(shape)
    };
    // A four is a fair answer to a three, and whoever blocks one threat of two has not ignored any.
    let broken = threats.iter().find(is_ignored)?;
    let is_answer = played.makes_four() || !played.blocks.is_empty();
    (broken.kind.is_four() || !is_answer).then(|| broken.clone())
}

fn lone_four(threats: &[Shape], played: &Stone, better: &Stone) -> Option<Shape> {
    let ignores_a_four = threats.iter().any(|shape| shape.kind.is_four());
    let is_needless = played.blocks.is_empty() && !better.makes_four() && !better.makes_five;
    match &played.makes[..] {
        [four] if four.kind == ShapeKind::Four && is_needless && !ignores_a_four => {
            Some(four.clone())
        }
        _ => None,
    }
}

fn drifts(played: &Stone, better: &Stone) -> bool {
    let lines_in = |stone: &Stone| {
        let (column, row) = (stone.point.column(), stone.point.row());
        column.min(row).min(SIZE as i32 - 1 - column.max(row))
    };
    played.makes.is_empty() && lines_in(played) <= RIM && lines_in(better) >= OPEN_SPACE
}
