//! The stones that the net has taken in, and the regions' sums that follow from them.

use gomoku_rules::Color;

use super::{
    dimensions::{Channels, REGIONS, UNITS, Units},
    facts::region,
    file::LineTable,
    line::{LineCodes, lines_through},
};
use crate::{
    board::{Board, Cell, CellSet, bits},
    vectors::Vectors,
};

type Views = [[i8; UNITS]; 2];

/// The units of a cell that holds a stone.
const NOTHING: Views = [[0; UNITS]; 2];

pub struct Stones {
    lines: LineCodes,
    is_empty: [bool; 256],
}

impl Stones {
    pub fn of(board: &Board) -> Self {
        let mut stones = Self {
            lines: LineCodes::EMPTY,
            is_empty: [false; 256],
        };
        for cell in CellSet::BOARD {
            match board.lines().stone(cell) {
                Some(color) => stones.lines.add(cell, color),
                None => stones.is_empty[cell.index()] = true,
            }
        }
        stones
    }

    #[inline(always)]
    pub fn sum_regions(
        &self,
        v: impl Vectors,
        table: &LineTable,
        empty: CellSet,
    ) -> [Channels; REGIONS] {
        let mut regions = [Channels::default(); REGIONS];
        for cell in empty {
            replace(
                v,
                &mut regions[region(cell)],
                NOTHING,
                self.units(v, table, cell),
            );
        }
        regions
    }

    #[inline(always)]
    pub fn place(
        &mut self,
        v: impl Vectors,
        table: &LineTable,
        (stone, color): (Cell, Color),
        regions: &mut [Channels; REGIONS],
    ) {
        replace(
            v,
            &mut regions[region(stone)],
            self.units(v, table, stone),
            NOTHING,
        );
        self.is_empty[stone.index()] = false;
        // Marking the empty cells first spares the loop below a branch that is hard to predict.
        let (lines, mut empty) = (lines_through(stone), 0);
        for line in lines.iter().rev() {
            *self.lines.code(line.place) += line.weight << color as u16;
            empty = 2 * empty + u64::from(self.is_empty[line.cell().index()]);
        }
        for line in bits(empty).map(|slot| lines[slot as usize % lines.len()]) {
            let mut code = |turn| *self.lines.code(line.place ^ turn);
            let before = table.get(code(0) - (line.weight << color as u16));
            let (now, partner) = (table.get(code(0)), table.get(code(1)));
            let others = [table.get(code(2)), table.get(code(3))];
            let (old, new) = (
                units(v, [before, partner], others),
                units(v, [now, partner], others),
            );
            replace(v, &mut regions[region(line.cell())], old, new);
        }
    }

    pub fn remove(&mut self, stone: Cell, color: Color) {
        self.lines.remove(stone, color);
        self.is_empty[stone.index()] = true;
    }

    /// A cell's units for Black and for White.
    #[inline(always)]
    pub fn units(&self, v: impl Vectors, table: &LineTable, cell: Cell) -> Views {
        let [a, b, c, d] = self.lines.0[cell.index()];
        units(
            v,
            [table.get(a), table.get(b)],
            [table.get(c), table.get(d)],
        )
    }
}

/// The sums saturate, so row goes with column and diagonal with diagonal: no symmetry parts them.
#[inline(always)]
fn units(v: impl Vectors, [a, b]: [&Units; 2], [c, d]: [&Units; 2]) -> Views {
    [
        v.rectified_sum([a.0[0], b.0[0], c.0[0], d.0[0]]),
        v.rectified_sum([a.0[1], b.0[1], c.0[1], d.0[1]]),
    ]
}

/// Exchanges one cell's part in its region's sums.
#[inline(always)]
fn replace(v: impl Vectors, region: &mut Channels, old: Views, new: Views) {
    for (side, sums) in region.0.iter_mut().enumerate() {
        *sums = v.add(*sums, v.paired_difference(new[side], old[side]));
    }
}
