//! What the net is told of a position, besides its lines.

use gomoku_rules::{POINTS, RuleSet};

use super::dimensions::{FACT_UNIT, FACTS};
use crate::{
    board::{Board, Cell, Threat},
    fitted::weights::Profile,
};

#[inline(always)]
pub fn case(board: &Board) -> usize {
    2 * Profile::of(board.rules(), board.turn()) as usize + usize::from(board.is_pressed())
}

#[inline(always)]
pub fn facts(board: &Board) -> [u8; FACTS] {
    use Threat::*;
    let mut facts = [0; FACTS];
    let sides = facts.as_chunks_mut().0.iter_mut();
    for (facts, color) in sides.zip([board.turn(), !board.turn()]) {
        let holds = |threat| FACT_UNIT * u8::from(board.holds(color, threat));
        let count = |threat| FACT_UNIT / 8 * board.cells(color, threat).len().min(31) as u8;
        *facts = [
            holds(OpenThree),
            holds(DoubleThree),
            holds(Four),
            holds(FourThree),
            holds(OpenFour),
            count(OpenThree),
            count(Four),
        ];
    }
    facts[FACTS - 2] = (POINTS - board.empty_cells().len()).min(110) as u8;
    facts[FACTS - 1] = FACT_UNIT * u8::from(board.rules() == RuleSet::Standard);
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
