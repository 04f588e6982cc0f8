//! How promising a move looks, with no search.

use crate::{
    board::{Board, Cell},
    weights::{OFFSETS, PolicyWeights, Weights},
};

/// A move that scores this much more than another is *e* times as likely to be the best.
pub const POLICY_PER_NAT: i32 = 64;

/// Scores the moves of one position.
pub struct Policy<'a> {
    board: &'a Board,
    weights: &'static PolicyWeights,
}

impl<'a> Policy<'a> {
    pub fn new(board: &'a Board, threatened: bool) -> Self {
        let weights = &Weights::of(board.rules(), board.turn()).policies[usize::from(threatened)];
        Self { board, weights }
    }

    #[inline]
    pub fn score(&self, cell: Cell) -> i32 {
        let Self { board, weights } = self;
        let [latest, previous] = board.recent();
        i32::from(weights.attack[board.pattern(cell, board.turn()).code()])
            + i32::from(weights.defence[board.pattern(cell, !board.turn()).code()])
            + i32::from(weights.offsets[0][offset_class(cell, latest)])
            + i32::from(weights.offsets[1][offset_class(cell, previous)])
    }
}

/// Where one cell lies from another, up to symmetry. Six or more steps are all alike.
pub fn offset_class(cell: Cell, from: Cell) -> usize {
    static CLASSES: [u8; 1024] = {
        let mut classes = [0; 1024];
        let mut index = 0;
        while index < classes.len() {
            let (across, up) = ((index % 32).abs_diff(16), (index / 32).abs_diff(16));
            let (near, far) = if across < up {
                (across, up)
            } else {
                (up, across)
            };
            if far < 6 {
                classes[index] = (far * (far + 1) / 2 + near) as u8;
            }
            index += 1;
        }
        classes
    };
    let spread = |cell: Cell| cell.row() * 32 + cell.column();
    usize::from(CLASSES[(16 * 33 + spread(cell) - spread(from)) % 1024]) % OFFSETS
}
