//! The stones, one word for each line of the board, and what follows from them alone.

use gomoku_rules::{Color, RuleSet};

use super::{
    cell::{Cell, CellSet, REACH},
    shape::{KeyPoints, Neighbours, Overline, Shape, ShapeTable},
    threat::Cross,
};

/// Two bits a cell: 0 is empty, 1 black, 2 white and 3 off the board.
type Word = u64;

const HALF_BITS: u32 = 2 * REACH;
const HALF_CASES: usize = 1 << HALF_BITS;

/// Five cells of a line as each colour's half of [`Neighbours`], behind a cell and ahead of it.
static HALVES: [[[u16; 2]; HALF_CASES]; 2] = {
    let mut halves = [[[0; 2]; HALF_CASES]; 2];
    let mut index = 0;
    while index < 4 * HALF_CASES {
        let (cells, ahead, color) = (index / 4, index / 2 % 2, index % 2);
        let (mut half, mut room) = (0, 0);
        while room < REACH {
            let place = if ahead == 1 { room } else { REACH - 1 - room };
            match cells >> (2 * place) & 3 {
                0 => {}
                stone if stone == color + 1 => half |= 1 << room,
                _ => break,
            }
            room += 1;
        }
        halves[ahead][cells][color] = (half | 1 << room) << (6 - 6 * ahead);
        index += 1;
    }
    halves
};

/// Eleven cells of a line, centred on the one of interest.
#[derive(Clone, Copy)]
pub struct Window(pub Word);

impl Window {
    pub fn neighbours(self, color: Color) -> Neighbours {
        let behind = HALVES[0][self.0 as usize % HALF_CASES];
        let ahead = HALVES[1][(self.0 >> (HALF_BITS + 2)) as usize % HALF_CASES];
        Neighbours(behind[color as usize] | ahead[color as usize])
    }
}

/// The stones and the rules. Placing a stone here costs four instructions, and a shape one look-up.
#[derive(Clone)]
pub struct Lines {
    words: [[Word; 32]; 4],
    tables: [&'static ShapeTable; 2],
    rules: RuleSet,
}

impl Lines {
    pub fn new(rules: RuleSet) -> Self {
        let mut words = [[Word::MAX; 32]; 4];
        for cell in CellSet::BOARD {
            for (direction, lines) in words.iter_mut().enumerate() {
                let (line, place) = locate(cell, direction);
                lines[line] ^= 3 << (2 * place + 2 * HALF_BITS);
            }
        }
        let table = |color| ShapeTable::get(Overline::of(rules, color));
        Self {
            words,
            tables: [Color::Black, Color::White].map(table),
            rules,
        }
    }

    pub const fn rules(&self) -> RuleSet {
        self.rules
    }

    /// Puts a stone on an empty cell, or takes that stone off again.
    pub fn toggle(&mut self, cell: Cell, color: Color) {
        for direction in 0..4 {
            let (line, place) = locate(cell, direction);
            self.words[direction][line] ^= (color as Word + 1) << (2 * place + 2 * HALF_BITS);
        }
    }

    pub fn stone(&self, cell: Cell) -> Option<Color> {
        match self.span(cell, 0) >> (2 * HALF_BITS) & 3 {
            1 => Some(Color::Black),
            2 => Some(Color::White),
            _ => None,
        }
    }

    /// The line through a cell, starting ten cells behind it: enough for its neighbours' windows.
    pub fn span(&self, cell: Cell, direction: usize) -> Word {
        let (line, place) = locate(cell, direction);
        // Rotating brings the margin at the low end round to stand for the far edge too.
        self.words[direction][line].rotate_right(2 * place)
    }

    pub fn table(&self, color: Color) -> &'static ShapeTable {
        self.tables[color as usize]
    }

    pub fn shape(&self, cell: Cell, direction: usize, color: Color) -> Shape {
        self.table(color)
            .shape(self.neighbours(cell, direction, color))
    }

    pub fn key_points(&self, cell: Cell, direction: usize, color: Color) -> KeyPoints {
        self.table(color)
            .key_points(self.neighbours(cell, direction, color))
    }

    pub fn cross(&self, cell: Cell, color: Color) -> Cross {
        Cross(std::array::from_fn(|direction| {
            self.shape(cell, direction, color)
        }))
    }

    /// The cells where an enemy stone would weaken the shapes of at least `least` at `cell`.
    pub fn spoilers(&self, cell: Cell, color: Color, least: Shape) -> CellSet {
        let mut spoilers = CellSet::EMPTY;
        for direction in 0..4 {
            if self.shape(cell, direction, color) >= least {
                let window = self.key_points(cell, direction, color).spoilers;
                spoilers.extend(cell.along(direction, window));
            }
        }
        spoilers
    }

    /// The lines through `cell` on which a stone there would make at least `least`.
    pub fn lines_with(&self, cell: Cell, color: Color, least: Shape) -> CellSet {
        let strong = (0..4).filter(|&direction| self.shape(cell, direction, color) >= least);
        strong.fold(CellSet::EMPTY, |lines, direction| {
            lines | cell.line(direction)
        })
    }

    /// The point that makes five after the four at `cell`, whose shapes are `cross`.
    pub fn five_point(&self, cell: Cell, cross: Cross, color: Color) -> Option<Cell> {
        let direction = cross.0.iter().position(|&shape| shape == Shape::Four)?;
        cell.along(direction, self.key_points(cell, direction, color).spoilers)
            .next()
    }

    fn neighbours(&self, cell: Cell, direction: usize, color: Color) -> Neighbours {
        Window(self.span(cell, direction) >> HALF_BITS).neighbours(color)
    }
}

/// Which line of a direction holds a cell, and how far along it.
pub const fn locate(cell: Cell, direction: usize) -> (usize, u32) {
    let (column, row) = (cell.column(), cell.row());
    let (line, place) = match direction {
        0 => (row, column),
        1 => (column, row),
        2 => (15 + column - row, column),
        _ => (column + row, column),
    };
    (line % 32, place as u32)
}
