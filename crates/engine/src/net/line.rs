//! The eight neighbours of a cell along a line, as one number.
//!
//! Each half of a line is up to four cells before the edge: a number in base 3, nearest cell
//! lowest, after all the numbers of shorter halves. A new stone therefore only adds a constant.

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
    pub cell: Cell,
    pub direction: u8,
    /// What a black stone adds to the line. A white one adds twice as much.
    pub weight: u16,
}

/// The lines of every cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineCodes(pub [[u16; 4]; 256]);

impl LineCodes {
    pub const EMPTY: Self = TABLES.1;

    pub fn add(&mut self, stone: Cell, color: Color) {
        for line in lines_through(stone) {
            *self.code(line) += line.weight << color as u16;
        }
    }

    pub fn remove(&mut self, stone: Cell, color: Color) {
        for line in lines_through(stone) {
            *self.code(line) -= line.weight << color as u16;
        }
    }

    pub const fn code(&mut self, line: &CellLine) -> &mut u16 {
        &mut self.0[line.cell.index()][line.direction as usize % 4]
    }
}

/// Padded with cells off the board, so that every stone has as many.
pub fn lines_through(stone: Cell) -> &'static [CellLine; 8 * SIGHT] {
    static THROUGH: [[CellLine; 8 * SIGHT]; 256] = TABLES.0;
    &THROUGH[stone.index()]
}

const TABLES: ([[CellLine; 8 * SIGHT]; 256], LineCodes) = {
    let padding = CellLine {
        cell: Cell::NONE,
        direction: 0,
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
        if stone.point().is_some() && Point::new(column, row).is_some() {
            let cell = Cell((16 * row + column) as u8);
            let weight = 3_u16.pow(gap as u32) * if is_ahead { 1 } else { HALVES as u16 };
            // One more cell before the edge adds as much as a black stone on it would.
            empty[cell.index()][direction] += weight;
            lines[stone.index()][slot] = CellLine {
                cell,
                direction: direction as u8,
                weight,
            };
        }
        index += 1;
    }
    (lines, LineCodes(empty))
};

/// The class of a line as `viewer` sees it. Swapping the colours and the viewer changes nothing.
pub fn class(line: usize, viewer: Color) -> usize {
    let [a, b] = [line / HALVES, line % HALVES].map(|half| match viewer {
        Color::Black => half,
        Color::White => {
            let first = FIRST_HALF[stones(half).count()];
            let digits = stones(half).map(|stone| stone.map_or(0, |color| !color as usize + 1));
            first + digits.rev().fold(0, |number, digit| 3 * number + digit)
        }
    });
    a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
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
