//! How promising a move looks, with no search.

use super::{pattern::Pattern, weights::Weights};
use crate::{
    board::{Board, Cell},
    offset::displacement,
};

/// Scores the moves of one position.
pub struct Policy<'a> {
    board: &'a Board,
    weights: &'static Weights,
    patterns: &'static [Pattern; 1 << 16],
}

impl<'a> Policy<'a> {
    pub fn new(board: &'a Board, threatened: bool) -> Self {
        Self {
            board,
            weights: &Weights::of(board.rules(), board.turn())[usize::from(threatened)],
            patterns: Pattern::all(),
        }
    }

    #[inline]
    pub fn score(&self, cell: Cell) -> i32 {
        let Self { board, weights, .. } = self;
        let code =
            |color| self.patterns[usize::from(board.lines().cross(cell, color).packed())].code();
        let [latest, previous] = board.recent();
        i32::from(weights.attack[code(board.turn())])
            + i32::from(weights.defence[code(!board.turn())])
            + i32::from(weights.offsets[0][displacement(cell, latest)])
            + i32::from(weights.offsets[1][displacement(cell, previous)])
    }
}
