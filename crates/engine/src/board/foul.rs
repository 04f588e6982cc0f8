//! Renju's fouls, from the shape tables.

use gomoku_rules::Color::{self, Black};

use super::{cell::Cell, lines::Lines, shape::Shape, threat::Cross};

impl Lines {
    /// Whether `color` may not play on the empty `cell`, whose shapes are `cross`.
    pub fn forbids(&mut self, cell: Cell, cross: Cross, color: Color) -> bool {
        self.rules().restricts(color)
            && cross.may_be_foul()
            && (cross.is_plain_foul() || self.real_threes(cell, cross) > 1)
    }

    /// How many of Black's threes at the empty `cell` could become an open four by a legal move.
    pub fn real_threes(&mut self, cell: Cell, cross: Cross) -> usize {
        self.toggle(cell, Black);
        let threes = (0..4).filter(|&direction| cross.0[direction].is_open_three());
        let real = threes
            .filter(|&direction| self.can_open(cell, direction))
            .count();
        self.toggle(cell, Black);
        real
    }

    fn can_open(&mut self, cell: Cell, direction: usize) -> bool {
        let ends = self.key_points(cell, direction, Black).open_fours;
        cell.along(direction, ends).any(|end| {
            let cross = self.cross(end, Black);
            !cross.has(Shape::Five) && !self.forbids(end, cross, Black)
        })
    }
}
