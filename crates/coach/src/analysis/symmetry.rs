//! Mirror images, so that an opening's three best moves are not one move three times.

use gomoku_rules::{Board, Point};

/// The turns and flips that leave a board as it is.
pub struct Symmetries(Vec<u8>);

impl Symmetries {
    pub fn of(board: &Board) -> Self {
        let keeps_board = |&way: &u8| Point::all().all(|p| board.at(p) == board.at(p.image(way)));
        Self((0..8).filter(keeps_board).collect())
    }

    pub fn are_same_move(&self, one: Point, other: Point) -> bool {
        self.0.iter().any(|&way| one.image(way) == other)
    }
}
