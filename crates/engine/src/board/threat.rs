//! A cell's four shapes, merged.

use strum::VariantArray;

use super::shape::Shape;

/// The strongest thing that a stone on a cell would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    OpenThree,
    DoubleThree,
    Four,
    FourThree,
    /// An open four, or two fours.
    OpenFour,
    Five,
}

/// What a stone would make along each of the four lines through a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cross(pub [Shape; 4]);

/// Room for every [`Cross::code`].
pub const CROSS_CODES: usize = 2048;

impl Cross {
    /// Every cross, in every order of its lines.
    pub fn all() -> impl Iterator<Item = Self> {
        let base = Shape::VARIANTS.len();
        let digit = move |number: usize, place| Shape::VARIANTS[number / base.pow(place) % base];
        (0..base.pow(4)).map(move |number| Self([0, 1, 2, 3].map(|place| digit(number, place))))
    }

    /// Four bits a line.
    pub fn packed(self) -> u16 {
        self.0
            .iter()
            .rev()
            .fold(0, |packed, &shape| packed << 4 | shape as u16)
    }

    /// A number that ignores the order of the lines. All fives share one, and dead cells have 0.
    pub fn code(mut self) -> usize {
        self.0.sort_unstable();
        if self.0[3] == Shape::Five {
            return CROSS_CODES - 1;
        }
        // The rank of a multiset in the combinatorial number system.
        let [a, b, c, d] = self.0.map(|shape| shape as usize);
        a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
    }

    pub fn has(self, shape: Shape) -> bool {
        self.0.contains(&shape)
    }

    pub fn fours(self) -> usize {
        self.count(|shape| shape >= Shape::Four)
    }

    pub fn open_threes(self) -> usize {
        self.count(Shape::is_open_three)
    }

    /// Whether Renju forbids it whatever the rest of the board holds.
    pub fn is_plain_foul(self) -> bool {
        !self.has(Shape::Five) && (self.has(Shape::Foul) || self.fours() > 1)
    }

    /// Whether Renju could forbid it. Two threes are a foul only if both are real.
    pub fn may_be_foul(self) -> bool {
        self.is_plain_foul() || (!self.has(Shape::Five) && self.open_threes() > 1)
    }

    /// For a `restricted` side, a cell that [may be a foul](Self::may_be_foul) keeps its fours,
    /// and whoever plays them checks first.
    pub fn threat(self, restricted: bool) -> Threat {
        let (fours, threes) = (self.fours(), self.open_threes());
        if self.has(Shape::Five) {
            Threat::Five
        } else if restricted && (self.is_plain_foul() || (fours == 0 && threes > 1)) {
            Threat::None
        } else if fours > 1 || self.has(Shape::OpenFour) {
            Threat::OpenFour
        } else {
            match (fours, threes) {
                (0, 0) => Threat::None,
                (0, 1) => Threat::OpenThree,
                (0, _) => Threat::DoubleThree,
                (_, 1..) => Threat::FourThree,
                _ => Threat::Four,
            }
        }
    }

    pub fn count(self, test: impl Fn(Shape) -> bool) -> usize {
        self.0.into_iter().filter(|&shape| test(shape)).count()
    }
}
