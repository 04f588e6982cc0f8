use crate::Point;

/// A square in the middle of the board, which limits where a stone of an opening goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    /// How many lines it reaches from H8.
    reach: i32,
    is_barred: bool,
}

impl Square {
    pub(super) const fn within(reach: usize) -> Self {
        let (reach, is_barred) = (reach as i32, false);
        Self { reach, is_barred }
    }

    pub(super) const fn outside(reach: usize) -> Self {
        let (reach, is_barred) = (reach as i32, true);
        Self { reach, is_barred }
    }

    /// Whether the stone must stay out of it, and not in it.
    pub const fn is_barred(self) -> bool {
        self.is_barred
    }

    /// Its points, from the lowest on the left to the highest on the right.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let lines = move || 7 - self.reach..=7 + self.reach;
        lines().flat_map(move |row| lines().filter_map(move |column| Point::new(column, row)))
    }

    pub(super) fn allows(self, point: Point) -> bool {
        self.points().any(|it| it == point) != self.is_barred
    }
}
