//! Where one extra stone could upset a chain of fours. A defender who plays anywhere else, and
//! makes no four, loses to that same chain, so a proof need not try those moves.

use crate::{
    board::{Board, Cell, CellSet, Shape, Threat},
    tactics::Forced,
};

/// With fewer empty cells, one more stone might leave Renju's Black no legal move, and so a draw.
const ROOM_TO_MOVE: usize = 24;

/// A chain of fours that has been played through.
pub struct CheckedChain {
    pub plies: usize,
    pub zone: CellSet,
}

impl Board {
    /// Plays through a line from [`Board::chain_of_fours`], if it does end in a win.
    pub(super) fn check_chain(&mut self, line: &[Cell]) -> Option<CheckedChain> {
        let (attacker, defender) = (self.turn(), !self.turn());
        let mut zone = CellSet::EMPTY;
        for &cell in line.iter().rev() {
            zone.insert(cell);
            zone |= if self.turn() == defender {
                // A stone on these lines would make the block a four, or a better one.
                self.lines().lines_with(cell, defender, Shape::Three)
            } else if self.may_be_foul(cell, attacker) {
                // Whether a three is real can turn on a distant stone.
                CellSet::BOARD
            } else {
                self.lines().spoilers(cell, attacker, Shape::Four)
            };
            self.play(cell);
        }
        let wins = matches!(self.forced(), Forced::Lost)
            && !self.holds(defender, Threat::Five)
            && self.has_legal_move();
        if self.rules().restricts(defender) {
            let rests_on_a_foul = self.cells(attacker, Threat::Five).len() < 2;
            if rests_on_a_foul || self.empty_cells().len() < ROOM_TO_MOVE {
                zone = CellSet::BOARD;
            }
        }
        line.iter().for_each(|_| self.undo());
        wins.then_some(CheckedChain {
            plies: line.len() + 2,
            zone,
        })
    }

    pub(super) fn has_legal_move(&mut self) -> bool {
        self.empty_cells()
            .into_iter()
            .any(|cell| self.allows(cell, self.turn()))
    }
}
