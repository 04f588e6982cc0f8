//! What the net is told of a position, besides its lines.

use std::array::from_fn;

use gomoku_rules::POINTS;

use super::dimensions::FACTS;
use crate::{
    board::{Board, Cell},
    evaluation::holdings,
    score::Score,
    weights::Profile,
};

/// A fact's 1.
pub const FACT_UNIT: i16 = 512;

pub fn case(board: &Board) -> usize {
    2 * Profile::of(board.rules(), board.turn()) as usize + usize::from(board.is_pressed())
}

#[inline(always)]
pub fn facts(board: &Board, fitted: Score) -> [i16; FACTS] {
    let held = holdings(board) as i16;
    let mut facts = from_fn(|bit| (held >> bit & 1) * FACT_UNIT);
    facts[FACTS - 2] = fitted.clamp(-1024, 1024) as i16;
    facts[FACTS - 1] = 8 * (POINTS - board.empty_cells().len()) as i16;
    facts
}

#[inline(always)]
pub fn region(cell: Cell) -> usize {
    static REGION: [u8; 256] = {
        let (mut regions, mut cell) = ([0; 256], 0);
        while cell < 256 {
            regions[cell] = (cell / 16 / 3 * 5 + cell % 16 / 3) as u8;
            cell += 1;
        }
        regions
    };
    REGION[cell.index()].into()
}
