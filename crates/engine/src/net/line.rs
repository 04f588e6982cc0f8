//! The eight neighbours of a cell along a line, as one number.
//!
//! Each half of a line is up to four cells before the edge: a number in base 3, nearest cell
//! lowest, after all the numbers of shorter halves. A new stone therefore only adds a constant.

use std::{array::from_fn, sync::LazyLock};

use gomoku_rules::{Color, Point};

use crate::board::Cell;

const SIGHT: usize = 4;
/// The first number of a half with this many cells.
const FIRST_HALF: [usize; SIGHT + 2] = [0, 1, 4, 13, 40, 121];
const HALVES: usize = FIRST_HALF[SIGHT + 1];
/// How many lines there are.
pub const LINES: usize = HALVES * HALVES;
/// How many are left when a line and its mirror image count as one.
pub const CLASSES: usize = HALVES * (HALVES + 1) / 2;

const DIRECTIONS: [[i32; 2]; 4] = [[1, 0], [0, 1], [1, 1], [1, -1]];

/// A cell's line that passes through some stone.
#[derive(Clone, Copy)]
pub struct CellLine {
    /// Four times the cell, plus the direction.
    pub place: u16,
    /// What a black stone adds to the line. A white one adds twice as much.
    pub weight: u16,
}

impl CellLine {
    pub const fn cell(self) -> Cell {
        Cell((self.place / 4) as u8)
    }
}

/// The lines of every cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineCodes(pub [[u16; 4]; 256]);

impl LineCodes {
    pub const EMPTY: Self = TABLES.1;

    #[inline(always)]
    pub fn add(&mut self, stone: Cell, color: Color) {
        for line in lines_through(stone) {
            *self.code(line.place) += line.weight << color as u16;
        }
    }

    pub fn remove(&mut self, stone: Cell, color: Color) {
        for line in lines_through(stone) {
            *self.code(line.place) -= line.weight << color as u16;
        }
    }

    #[inline(always)]
    pub const fn code(&mut self, place: u16) -> &mut u16 {
        &mut self.0.as_flattened_mut()[place as usize % (4 * 256)]
    }
}

/// Padded with cells off the board, so that every stone has as many.
pub fn lines_through(stone: Cell) -> &'static [CellLine; 8 * SIGHT] {
    static THROUGH: [[CellLine; 8 * SIGHT]; 256] = TABLES.0;
    &THROUGH[stone.index()]
}

const TABLES: ([[CellLine; 8 * SIGHT]; 256], LineCodes) = {
    let padding = CellLine {
        place: 0,
        weight: 0,
    };
    let (mut lines, mut empty) = ([[padding; 8 * SIGHT]; 256], [[0; 4]; 256]);
    let mut index = 0;
    while index < 256 * 8 * SIGHT {
        let (stone, slot) = (Cell((index / (8 * SIGHT)) as u8), index % (8 * SIGHT));
        let (direction, is_ahead, gap) = (slot / (2 * SIGHT), slot / SIGHT % 2 == 1, slot % SIGHT);
        let steps = if is_ahead { -1 } else { 1 } * (gap as i32 + 1);
        let column = stone.column() as i32 + steps * DIRECTIONS[direction][0];
        let row = stone.row() as i32 + steps * DIRECTIONS[direction][1];
        // Each to its own place in the row above the board, or each would wait for the last.
        lines[stone.index()][slot].place = (4 * 240 + slot) as u16;
        if stone.point().is_some() && Point::new(column, row).is_some() {
            let cell = Cell((16 * row + column) as u8);
            let weight = 3_u16.pow(gap as u32) * if is_ahead { 1 } else { HALVES as u16 };
            // One more cell before the edge adds as much as a black stone on it would.
            empty[cell.index()][direction] += weight;
            let place = (4 * cell.index() + direction) as u16;
            lines[stone.index()][slot] = CellLine { place, weight };
        }
        index += 1;
    }
    (lines, LineCodes(empty))
};

/// The class of a line as `viewer` sees it. Swapping the colours and the viewer changes nothing.
pub fn class(line: usize, viewer: Color) -> usize {
    static SWAPPED: LazyLock<[usize; HALVES]> = LazyLock::new(|| {
        from_fn(|half| {
            let first = FIRST_HALF[stones(half).count()];
            let digits = stones(half).map(|stone| stone.map_or(0, |color| !color as usize + 1));
            first + digits.rev().fold(0, |number, digit| 3 * number + digit)
        })
    });
    let [a, b] = [line / HALVES, line % HALVES].map(|half| match viewer {
        Color::Black => half,
        Color::White => SWAPPED[half],
    });
    a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
}

/// Whether a line holds no stone.
pub fn is_bare(line: usize) -> bool {
    [line / HALVES, line % HALVES]
        .iter()
        .all(|half| FIRST_HALF.contains(half))
}

/// Both halves of a line, each from the cell outwards.
pub fn halves(line: usize) -> [Vec<Option<Color>>; 2] {
    [line / HALVES, line % HALVES].map(|half| stones(half).collect())
}

fn stones(half: usize) -> impl DoubleEndedIterator<Item = Option<Color>> {
    let length = FIRST_HALF.partition_point(|&first| first <= half) - 1;
    let digit = move |place| (half - FIRST_HALF[length]) / 3_usize.pow(place) % 3;
    (0..length as u32)
        .map(move |place| [None, Some(Color::Black), Some(Color::White)][digit(place)])
}
