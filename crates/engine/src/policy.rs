//! How promising a move looks, with no search.

use crate::{
    board::{Board, Cell},
    offset::displacement,
    weights::Weights,
};

/// A move that scores this much more than another is *e* times as likely to be the best.
pub const POLICY_PER_NAT: i32 = 64;

/// Scores the moves of one position.
pub struct Policy<'a> {
    board: &'a Board,
    weights: &'static Weights,
}

impl<'a> Policy<'a> {
    pub fn new(board: &'a Board, threatened: bool) -> Self {
        let weights = &Weights::of(board.rules(), board.turn())[usize::from(threatened)];
        Self { board, weights }
    }

    #[inline]
    pub fn score(&self, cell: Cell) -> i32 {
        let Self { board, weights } = self;
        let [latest, previous] = board.recent();
        i32::from(weights.attack[board.pattern(cell, board.turn()).code()])
            + i32::from(weights.defence[board.pattern(cell, !board.turn()).code()])
            + i32::from(weights.offsets[0][displacement(cell, latest)])
            + i32::from(weights.offsets[1][displacement(cell, previous)])
    }
}
