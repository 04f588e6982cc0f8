//! Points and sets of points, laid out for speed.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use gomoku_rules::{Point, SIZE};

/// The change of a [`Cell`] in one step along a row, a column and the two diagonals.
const STEPS: [i8; 4] = [1, 16, 17, -15];
/// How far along a line one stone can matter to another: four for a five, one more for a six.
pub const REACH: u32 = 5;

/// A point as `row × 16 + column`, which indexes a 256-entry array with no bounds check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub u8);

impl Cell {
    /// Off the board: no move.
    pub const NONE: Self = Self(u8::MAX);

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn column(self) -> usize {
        self.index() % 16
    }

    pub const fn row(self) -> usize {
        self.index() / 16
    }

    pub const fn point(self) -> Option<Point> {
        Point::new(self.column() as i32, self.row() as i32)
    }

    /// The cell `steps` away, which the caller knows to be on the board.
    pub const fn step(self, direction: usize, steps: i32) -> Self {
        Self((self.0 as i32 + STEPS[direction] as i32 * steps) as u8)
    }

    /// The cells that a window's bits stand for. Bit [`REACH`] is this cell.
    pub fn along(self, direction: usize, window: u16) -> impl Iterator<Item = Self> {
        bits(window.into()).map(move |bit| self.step(direction, bit as i32 - REACH as i32))
    }

    /// The cells that could share a five with this one along a line.
    pub fn line(self, direction: usize) -> CellSet {
        static LINES: [[CellSet; 256]; 4] = [
            around(0, 0b1, 4),
            around(0, 0b10, 4),
            around(0, 0b100, 4),
            around(0, 0b1000, 4),
        ];
        LINES[direction][self.index()]
    }

    /// The cells that a stone here makes worth considering.
    pub fn neighbourhood(self) -> CellSet {
        static NEIGHBOURHOODS: [CellSet; 256] = around(2, 0b1111, 3);
        NEIGHBOURHOODS[self.index()]
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self((point.row() * 16 + point.column()) as u8)
    }
}

/// For each cell, a square around it and rays both ways in the chosen directions.
const fn around(square: i32, directions: u8, ray: i32) -> [CellSet; 256] {
    let mut sets = [CellSet::EMPTY; 256];
    let mut index: i32 = 0;
    while index < 256 * 81 {
        let (cell, right, up) = (index / 81, index % 9 - 4, index / 9 % 9 - 4);
        let direction = match (right, up) {
            (_, 0) => 0b1,
            (0, _) => 0b10,
            _ if right == up => 0b100,
            _ if right == -up => 0b1000,
            _ => 0,
        };
        let reach = if direction & directions != 0 {
            ray
        } else {
            square
        };
        let wanted = right.abs() <= reach && up.abs() <= reach;
        let (column, row) = (cell % 16 + right, cell / 16 + up);
        if wanted && Point::new(column, row).is_some() {
            sets[cell as usize].toggle(Cell((row * 16 + column) as u8));
        }
        index += 1;
    }
    sets
}

/// The places of a word's set bits, lowest first.
pub fn bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// A set of cells, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; 4]);

impl CellSet {
    pub const EMPTY: Self = Self([0; 4]);
    pub const BOARD: Self = {
        let four_rows = ((1 << SIZE) - 1) * 0x0001_0001_0001_0001;
        Self([four_rows, four_rows, four_rows, four_rows >> 16])
    };

    pub const fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.0 % 64);
    }

    pub const fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.0 % 64);
    }

    pub const fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.0 % 64));
    }

    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.0 % 64) & 1 != 0
    }

    pub const fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Faster than the iterator, for a large set.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(Cell)) {
        for (first, word) in [0, 64, 128, 192].into_iter().zip(self.0) {
            bits(word).for_each(|bit| visit(Cell(first + bit as u8)));
        }
    }

    /// How many of the set's cells come before this one.
    #[inline(always)]
    pub fn rank(&self, cell: Cell) -> usize {
        let before = |word: usize| cell.index().saturating_sub(64 * word) as u32;
        (*self
            - Self(std::array::from_fn(|word| {
                u64::MAX.unbounded_shl(before(word))
            })))
        .len()
    }

    pub fn first(&self) -> Option<Cell> {
        self.into_iter().next()
    }
}

/// The cells of a [`CellSet`], in order.
pub struct Cells {
    words: [u64; 4],
    word: u64,
    index: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        while self.word == 0 {
            self.index += 1;
            self.word = *self.words.get(self.index)?;
        }
        let cell = self.index as u32 * 64 + self.word.trailing_zeros();
        self.word &= self.word - 1;
        Some(Cell(cell as u8))
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        // Most sets are empty, and this spares them the walk over the words.
        let index = if self.is_empty() { 3 } else { 0 };
        Cells {
            words: self.0,
            word: self.0[0],
            index,
        }
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(cells);
        set
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self::from_iter([cell])
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
