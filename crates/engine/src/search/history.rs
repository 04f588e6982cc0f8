//! Which moves have lately refuted others, for each side.

use super::margins::Margins;
use crate::{
    board::{Board, Cell, CellSet},
    score::Scored,
};

const LIMIT: i32 = 4096;
const PER_POLICY_UNIT: i32 = 18;

pub struct History {
    merits: [[i16; 256]; 2],
    /// The latest refutation of a move on each cell.
    counters: [[Cell; 256]; 2],
}

impl Default for History {
    fn default() -> Self {
        Self {
            merits: [[0; 256]; 2],
            counters: [[Cell::NONE; 256]; 2],
        }
    }
}

impl History {
    /// Adds what each of `moves` has earned, in the policy's units.
    #[inline(always)]
    pub fn promote(&self, board: &Board, margins: &Margins, moves: &mut [Scored]) {
        let side = board.turn() as usize;
        let (merits, counter) = (
            &self.merits[side],
            self.counters[side][board.recent()[0].index()],
        );
        for scored in moves {
            let merit = i32::from(merits[scored.cell().index()]) * margins.history_share;
            let bonus = margins.counter_bonus * i32::from(scored.cell() == counter);
            *scored = scored.plus(merit / (16 * PER_POLICY_UNIT) + bonus);
        }
    }

    /// Credits the move that failed high, and debits those tried before it.
    pub fn reward(&mut self, board: &Board, best: Cell, tried: CellSet, plies: i32) {
        let side = board.turn() as usize;
        self.counters[side][board.recent()[0].index()] = best;
        let bonus = (60 * plies + 30).min(LIMIT / 4);
        for cell in tried {
            let merit = &mut self.merits[side][cell.index()];
            let change = if cell == best { bonus } else { -bonus };
            *merit += (change - i32::from(*merit) * bonus / LIMIT) as i16;
        }
    }
}
