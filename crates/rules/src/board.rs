use std::{fmt, ops::Not};

use serde::{Deserialize, Serialize};

use crate::{Direction, POINTS, Point};

/// The colour of a stone. `!color` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Color {
    /// Moves first.
    Black,
    /// Moves second.
    White,
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Black => "black",
            Self::White => "white",
        })
    }
}

/// Which stone stands where. It knows no rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board([Option<Color>; POINTS]);

impl Board {
    pub(crate) const EMPTY: Self = Self([None; POINTS]);

    /// The stone on a point.
    pub fn at(&self, point: Point) -> Option<Color> {
        self.0[point.index()]
    }

    /// Every stone of a colour.
    pub fn stones(&self, color: Color) -> impl Iterator<Item = Point> {
        Point::all().filter(move |&point| self.at(point) == Some(color))
    }

    /// Every point with no stone.
    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        Point::all().filter(|&point| self.at(point).is_none())
    }

    /// The unbroken line that a stone of `color` on `point` is, or would be, part of, in order.
    pub fn run(&self, point: Point, direction: Direction, color: Color) -> Vec<Point> {
        let back = self.reach(point, direction, -1, color) as i32;
        let forward = self.reach(point, direction, 1, color) as i32;
        (-back..=forward)
            .filter_map(|steps| point.step(direction, steps))
            .collect()
    }

    /// The length of [`Board::run`].
    pub(crate) fn run_length(&self, point: Point, direction: Direction, color: Color) -> usize {
        self.reach(point, direction, -1, color) + 1 + self.reach(point, direction, 1, color)
    }

    /// The points just past both ends of [`Board::run`], where they are empty.
    pub fn open_ends(&self, point: Point, direction: Direction, color: Color) -> Vec<Point> {
        let past = |sign| {
            point
                .ray(direction, sign)
                .find(|&p| self.at(p) != Some(color))
        };
        let ends = [past(-1), past(1)].into_iter().flatten();
        ends.filter(|&end| self.at(end).is_none()).collect()
    }

    pub(crate) fn with(mut self, point: Point, color: Color) -> Self {
        self.0[point.index()] = Some(color);
        self
    }

    fn reach(&self, point: Point, direction: Direction, sign: i32, color: Color) -> usize {
        let ray = point.ray(direction, sign);
        ray.take_while(|&next| self.at(next) == Some(color)).count()
    }
}
