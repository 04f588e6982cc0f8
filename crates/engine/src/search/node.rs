//! The question that the search puts to a position.

use crate::{board::Cell, score::Score};

/// Depth is counted in fractions of a ply, so that reductions can be fine.
pub const PLY: i32 = 16;

/// What is asked of a position.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: Score,
    pub beta: Score,
    pub depth: i32,
    pub expects_cut: bool,
    /// A move to leave out, to see how good the rest are.
    pub excluded: Cell,
}

impl Node {
    pub const fn new(alpha: Score, beta: Score, depth: i32) -> Self {
        Self {
            alpha,
            beta,
            depth,
            expects_cut: false,
            excluded: Cell::NONE,
        }
    }

    pub const fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question from the other side of the board.
    pub const fn flipped(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            expects_cut: !self.expects_cut,
            ..self
        }
    }
}
