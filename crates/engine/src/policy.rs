//! How promising a move looks, with no search.

use crate::{
    board::{Board, Cell},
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

/// Room for every [`displacement`].
pub const DISPLACEMENTS: usize = 1024;

/// Where one cell lies from another: 32 times the rows plus the columns, each counted from -16.
pub const fn displacement(cell: Cell, from: Cell) -> usize {
    const fn spread(cell: Cell) -> usize {
        cell.row() * 32 + cell.column()
    }
    (16 * 33 + spread(cell) - spread(from)) % DISPLACEMENTS
}

/// A displacement up to symmetry. Six or more steps are all alike.
pub fn offset_class(displacement: usize) -> usize {
    let [across, up] = [displacement % 32, displacement / 32].map(|place| place.abs_diff(16));
    match (across.min(up), across.max(up)) {
        (near, far @ ..6) => far * (far + 1) / 2 + near,
        _ => 0,
    }
}
