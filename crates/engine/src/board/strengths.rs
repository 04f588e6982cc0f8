//! What a stone would threaten along a line, for all of the line's cells at once.
//!
//! Enemy stones and edges cut a line into stretches, and nothing in one bears on another. A table
//! has every stretch, so a move costs three look-ups a line, and only the few cells whose strength
//! has changed need their threat worked out again.

use std::sync::OnceLock;

use gomoku_rules::{Color, RuleSet, SIZE};

use super::{
    COLORS,
    cell::{Cell, CellSet, REACH, bits},
    lines::locate,
    shape::{Neighbours, Overline, Shape, ShapeTable},
    threat::{Cross, Threat},
};

/// The shapes that threats tell apart. A strength is an index here, and any weaker shape has 0.
const STRENGTHS: [Shape; 6] = [
    Shape::Dead,
    Shape::OpenThree,
    Shape::Four,
    Shape::OpenFour,
    Shape::Five,
    Shape::Foul,
];

/// Four bits for each cell's strength.
type Word = u64;

/// What a stone on a cell would do.
#[derive(Clone, Copy)]
pub struct Effect {
    pub threat: Threat,
    pub may_be_foul: bool,
}

struct Tables {
    /// By a stretch's own stones, with one more bit to mark its length.
    stretches: Box<[Word; 1 << 16]>,
    /// By three bits for each of a cell's four strengths.
    effects: [Effect; 1 << 12],
}

impl Tables {
    fn get(overline: Overline) -> &'static Self {
        static TABLES: [OnceLock<Tables>; 3] = [const { OnceLock::new() }; 3];
        TABLES[overline as usize].get_or_init(|| {
            let shapes = ShapeTable::get(overline);
            let mut stretches: Box<[Word; 1 << 16]> = bytemuck::zeroed_box();
            for stretch in 1..stretches.len() {
                stretches[stretch] = from_shorter(stretch, &*stretches)
                    .unwrap_or_else(|| strengths_of(stretch as u32, shapes));
            }
            let effects = std::array::from_fn(|key| {
                let shape = |line: usize| STRENGTHS[(key >> (3 * line) & 7) % STRENGTHS.len()];
                let (cross, restricted) =
                    (Cross([0, 1, 2, 3].map(shape)), overline == Overline::Fouls);
                Effect {
                    threat: cross.threat(restricted),
                    may_be_foul: restricted && cross.may_be_foul(),
                }
            });
            Self { stretches, effects }
        })
    }

    /// For the cells from `start` up to `end` of a line with these own stones.
    #[inline(always)]
    fn stretch(&self, stones: u32, start: u32, end: u32) -> Word {
        let stretch = (stones & ((1 << end) - 1) | 1 << end) >> start;
        self.stretches[usize::from(stretch as u16)] << (4 * start)
    }
}

/// No cell of a long stretch sees both ends, so each is as in the stretch without its farther one.
fn from_shorter(stretch: usize, words: &[Word]) -> Option<Word> {
    const FIRST_CELLS: Word = (1 << (4 * (REACH + 1))) - 1;
    let length = stretch.ilog2();
    (length >= 2 * (REACH + 1)).then(|| {
        let last = 1 << (length - 1);
        let (without_last, without_first) = (words[last + stretch % last], words[stretch >> 1]);
        without_last & FIRST_CELLS | without_first << 4 & !FIRST_CELLS
    })
}

fn strengths_of(stretch: u32, shapes: &ShapeTable) -> Word {
    let length = stretch.ilog2();
    let reversed = (stretch.reverse_bits() >> 1 >> (31 - length)) | 1 << length;
    let beyond = |stretch: u32, place: u32| match stretch >> (place + 1) {
        half @ ..64 => half as u16,
        half => (half % (1 << REACH) + (1 << REACH)) as u16,
    };
    let gaps = bits((!stretch & ((1 << length) - 1)).into());
    gaps.fold(0, |word, place| {
        let (behind, ahead) = (beyond(reversed, length - 1 - place), beyond(stretch, place));
        let shape = match shapes.shape(Neighbours(behind << 6 | ahead)) {
            Shape::WideThree => Shape::OpenThree,
            shape => shape,
        };
        let strength = STRENGTHS.iter().position(|&it| it == shape).unwrap_or(0);
        word | (strength as Word) << (4 * place)
    })
}

/// One line of the board, for each colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Line {
    words: [Word; 2],
    stones: [u32; 2],
    off_board: u32,
}

/// The strengths of every line, with a stack of what moves have changed.
#[derive(Clone)]
pub struct Strengths {
    lines: [[Line; 32]; 4],
    tables: [&'static Tables; 2],
    earlier: Vec<[[Word; 2]; 4]>,
}

impl Strengths {
    pub fn new(rules: RuleSet) -> Self {
        static EMPTY: OnceLock<[[Line; 32]; 4]> = OnceLock::new();
        let lines = EMPTY.get_or_init(|| {
            let nowhere = Line {
                words: [0; 2],
                stones: [0; 2],
                off_board: u32::MAX,
            };
            let mut all = [[nowhere; 32]; 4];
            for (direction, lines) in all.iter_mut().enumerate() {
                for (line, place) in CellSet::BOARD.into_iter().map(|it| locate(it, direction)) {
                    lines[line].off_board ^= 1 << place;
                }
            }
            all
        });
        Self {
            lines: *lines,
            tables: COLORS.map(|color| Tables::get(Overline::of(rules, color))),
            earlier: Vec::new(),
        }
    }

    /// Adds a stone, and reports each cell whose effect may have changed, before and after.
    #[inline(always)]
    pub fn place(
        &mut self,
        cell: Cell,
        color: Color,
        mut changed: impl FnMut(Cell, usize, Effect, Effect),
    ) {
        let (own, other) = (color as usize, !color as usize);
        let (mut before, mut changes) = ([[0; 2]; 4], [[0; 2]; 4]);
        for direction in 0..4 {
            let (line, place) = locate(cell, direction);
            let line = &mut self.lines[direction][line];
            let bounds = |walls: u32| {
                let walls = walls | line.off_board;
                let start = (walls << 1 & ((2 << place) - 1) | 1).ilog2();
                (start, place + (walls >> place | 1 << SIZE).trailing_zeros())
            };
            let (own_bounds, (start, end)) = (bounds(line.stones[other]), bounds(line.stones[own]));
            let joined = |stones| self.tables[own].stretch(stones, own_bounds.0, own_bounds.1);
            let cut = |start, end| self.tables[other].stretch(line.stones[other], start, end);
            let stones = line.stones[own] | 1 << place;
            changes[direction][own] = joined(line.stones[own]) ^ joined(stones);
            changes[direction][other] = cut(start, end) ^ cut(start, place) ^ cut(place + 1, end);
            (before[direction], line.stones[own]) = (line.words, stones);
        }
        self.earlier.push(before);

        // One loop over all that has changed mispredicts less than one for each line and colour.
        let changes = changes.as_flattened();
        let pending = (changes.iter().rev()).fold(0, |bits, &it| bits << 1 | u64::from(it != 0));
        for index in bits(pending) {
            let (direction, side) = (index as usize / 2 % 4, index as usize % 2);
            let (line, place) = locate(cell, direction);
            let change = changes[2 * direction + side];
            for bit in bits((change | change >> 1 | change >> 2) & 0x1111_1111_1111_1111) {
                let neighbour = cell.step(direction, (bit / 4) as i32 - place as i32);
                let old = self.key(neighbour, side);
                let new = old ^ ((change >> bit & 7) as usize) << (3 * direction);
                let effects = &self.tables[side].effects;
                changed(neighbour, side, effects[old % 4096], effects[new % 4096]);
            }
            self.lines[direction][line].words[side] ^= change;
        }
    }

    /// Takes the latest stone off.
    pub fn undo(&mut self, cell: Cell, color: Color) {
        let Some(earlier) = self.earlier.pop() else {
            return;
        };
        for (direction, words) in earlier.into_iter().enumerate() {
            let (line, place) = locate(cell, direction);
            let line = &mut self.lines[direction][line];
            line.words = words;
            line.stones[color as usize] ^= 1 << place;
        }
    }

    #[inline(always)]
    fn key(&self, cell: Cell, side: usize) -> usize {
        (0..4).fold(0, |key, direction| {
            let (line, place) = locate(cell, direction);
            let strength = self.lines[direction][line].words[side] >> (4 * place) & 7;
            key | (strength as usize) << (3 * direction)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stretch_made_from_shorter_ones_is_as_if_worked_out_whole() {
        for overline in [Overline::Wins, Overline::Idles, Overline::Fouls] {
            let (tables, shapes) = (Tables::get(overline), ShapeTable::get(overline));
            for (stretch, &word) in (0..).zip(tables.stretches.iter()).skip(1) {
                assert_eq!(word, strengths_of(stretch, shapes), "{stretch:b}");
            }
        }
    }
}
