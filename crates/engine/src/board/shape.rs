//! What a stone would make along one line, for every arrangement of its neighbours.
//!
//! A side sees nothing past the first enemy stone or edge. Each half of the line is therefore a
//! run of up to five own or empty cells: 63 cases, and 4 KB for both halves together.

use std::sync::OnceLock;

use gomoku_rules::{Color, RuleSet};

use super::cell::REACH;

/// What a stone would make along one line, weakest first. Each open shape is one move from the
/// next open shape, and each closed shape one move from the next closed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Shape {
    /// No room for a five.
    Dead,
    /// An overline, or two fours on this one line, by Black in Renju.
    Foul,
    One,
    OpenOne,
    Two,
    /// At most two moves make it an open three.
    NarrowTwo,
    /// Three moves do.
    OpenTwo,
    /// Four moves do.
    WideTwo,
    Three,
    /// One move makes it an open four.
    OpenThree,
    /// Two moves do.
    WideThree,
    Four,
    /// Two points make five.
    OpenFour,
    Five,
}

impl Shape {
    pub const fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }

    const fn is_open_two(self) -> bool {
        matches!(self, Self::NarrowTwo | Self::OpenTwo | Self::WideTwo)
    }
}

/// What six in a row means to one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overline {
    Wins,
    Idles,
    /// It is a foul, as are double fours and double threes.
    Fouls,
}

impl Overline {
    pub const fn of(rules: RuleSet, color: Color) -> Self {
        if rules.restricts(color) {
            Self::Fouls
        } else if rules.wins(color, 6) {
            Self::Wins
        } else {
            Self::Idles
        }
    }
}

/// The neighbours of a cell along a line as one side sees them: two halves of six bits. In each,
/// nearest first, a set bit is an own stone, and the highest set bit marks the end of the room.
#[derive(Clone, Copy)]
pub struct Neighbours(pub u16);

const CASES: usize = 64 * 64;

impl Neighbours {
    const fn index(self) -> usize {
        self.0 as usize % CASES
    }

    /// Each empty cell that could share a five: its window bit, then the case with an own stone
    /// on it, then the case with an enemy stone on it.
    fn gaps(self) -> impl Iterator<Item = (u16, Self, Self)> {
        [(6, -1), (0, 1)]
            .into_iter()
            .flat_map(move |(shift, sign)| {
                let half = self.0 >> shift & 63;
                let rest = self.0 & !(63 << shift);
                let gaps = (0..half.ilog2().min(4)).filter(move |gap| half >> gap & 1 == 0);
                gaps.map(move |gap| {
                    let bit = 1 << (REACH as i32 + sign * (gap as i32 + 1));
                    let cut = half & ((1 << gap) - 1) | 1 << gap;
                    (
                        bit,
                        Self(self.0 | 1 << (gap + shift)),
                        Self(rest | cut << shift),
                    )
                })
            })
    }

    fn run_length(self) -> u32 {
        let run = |half: u16| half.trailing_ones().min(half.ilog2());
        run(self.0 >> 6) + 1 + run(self.0 & 63)
    }
}

/// Cells of a line that bear on a shape, as windows for [`Cell::along`](super::Cell::along).
#[derive(Clone, Copy, Default)]
pub struct KeyPoints {
    /// An enemy stone here weakens the shape. For a four, this is its block.
    pub spoilers: u16,
    /// An own stone here makes a four or better.
    pub fours: u16,
    /// An own stone here makes an open four.
    pub open_fours: u16,
}

/// Every case of [`Neighbours`] under one meaning of the overline.
pub struct ShapeTable {
    shapes: [Shape; CASES],
    key_points: [KeyPoints; CASES],
}

impl ShapeTable {
    pub fn get(overline: Overline) -> &'static Self {
        static TABLES: [OnceLock<Box<ShapeTable>>; 3] = [const { OnceLock::new() }; 3];
        TABLES[overline as usize].get_or_init(|| Self::build(overline))
    }

    pub const fn shape(&self, neighbours: Neighbours) -> Shape {
        self.shapes[neighbours.index()]
    }

    pub const fn key_points(&self, neighbours: Neighbours) -> KeyPoints {
        self.key_points[neighbours.index()]
    }

    fn build(overline: Overline) -> Box<Self> {
        let mut table = Box::new(Self {
            shapes: [Shape::Dead; CASES],
            key_points: [KeyPoints::default(); CASES],
        });
        let cases = (64..CASES as u16)
            .filter(|case| case % 64 != 0)
            .map(Neighbours);
        // One more stone makes a higher case, so going down finds every successor ready.
        for case in cases.clone().rev() {
            table.shapes[case.index()] = table.derive_shape(case, overline);
        }
        for case in cases {
            table.key_points[case.index()] = table.derive_key_points(case);
        }
        table
    }

    fn derive_shape(&self, case: Neighbours, overline: Overline) -> Shape {
        use Shape::*;
        match (case.run_length(), overline) {
            (5, _) | (6.., Overline::Wins) => return Five,
            (6.., Overline::Idles) => return Dead,
            (6.., Overline::Fouls) => return Foul,
            _ => {}
        }
        let next: Vec<Shape> = case.gaps().map(|(_, own, _)| self.shape(own)).collect();
        let ways = |test: fn(Shape) -> bool| next.iter().filter(|&&shape| test(shape)).count();
        match next.iter().max().unwrap_or(&Dead) {
            Five if ways(|shape| shape == Five) == 1 => Four,
            Five if overline == Overline::Fouls && case.run_length() < 4 => Foul,
            Five => OpenFour,
            OpenFour if ways(|shape| shape == OpenFour) == 1 => OpenThree,
            OpenFour => WideThree,
            Four => Three,
            OpenThree | WideThree => match ways(Shape::is_open_three) {
                ..=2 => NarrowTwo,
                3 => OpenTwo,
                _ => WideTwo,
            },
            Three => Two,
            best if best.is_open_two() => OpenOne,
            Two => One,
            _ => Dead,
        }
    }

    fn derive_key_points(&self, case: Neighbours) -> KeyPoints {
        let mut points = KeyPoints::default();
        for (bit, own, enemy) in case.gaps() {
            let when = |condition| if condition { bit } else { 0 };
            points.spoilers |= when(self.shape(enemy) < self.shape(case));
            points.fours |= when(self.shape(own) >= Shape::Four);
            points.open_fours |= when(self.shape(own) == Shape::OpenFour);
        }
        points
    }
}
