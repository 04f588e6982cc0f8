//! What the search has learned of the evaluation's errors. The same two moves recur all over a
//! tree, and the evaluation tends to misjudge them the same way each time.

use super::node::PLY;
use crate::{
    board::{Board, mix},
    score::Score,
};

const ENTRIES: usize = 8192;
const LIMIT: i32 = 8192;
const PER_SCORE: i32 = 55;

/// A running error for each side to move and pair of latest moves.
#[derive(Clone)]
pub struct Corrections(Box<[i16; ENTRIES]>);

impl Default for Corrections {
    fn default() -> Self {
        Self(Box::new([0; ENTRIES]))
    }
}

impl Corrections {
    /// What to add to the board's evaluation.
    pub fn get(&self, board: &Board) -> Score {
        i32::from(self.0[index(board)]) / PER_SCORE
    }

    /// Takes note that a search of this depth found `error` more than the corrected evaluation.
    pub fn learn(&mut self, board: &Board, error: Score, depth: i32) {
        let change = error.clamp(-400, 400) * (depth.max(0) + PLY) / PLY;
        let change = change.clamp(-LIMIT / 4, LIMIT / 4);
        let entry = &mut self.0[index(board)];
        *entry += (change - i32::from(*entry) * change.abs() / LIMIT) as i16;
    }
}

fn index(board: &Board) -> usize {
    let [latest, previous] = board.recent().map(|cell| u64::from(cell.0));
    mix(latest << 9 | previous << 1 | board.turn() as u64) as usize % ENTRIES
}
