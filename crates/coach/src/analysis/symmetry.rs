//! Mirror images, so that an opening's three best moves are not one move three times.

use gomoku_rules::{Board, Point, SIZE};

/// The turns and flips that leave a board as it is.
pub struct Symmetries(Vec<u8>);

impl Symmetries {
    pub fn of(board: &Board) -> Self {
        let keeps_board = |&way: &u8| Point::all().all(|p| board.at(p) == board.at(image(p, way)));
        Self((0..8).filter(keeps_board).collect())
    }

    pub fn are_same_move(&self, one: Point, other: Point) -> bool {
        self.0.iter().any(|&way| image(one, way) == other)
    }
}

/// The three bits of `way` flip the columns, flip the rows, and swap the two.
fn image(point: Point, way: u8) -> Point {
    let flip = |line, bit: u8| match way & bit {
        0 => line,
        _ => SIZE as i32 - 1 - line,
    };
    let (column, row) = (flip(point.column(), 1), flip(point.row(), 2));
    match way & 4 {
        0 => Point::new(column, row),
        _ => Point::new(row, column),
    }
    .unwrap_or(point)
}
