//! What the weights make of a [`Cross`], from tables.

use std::{array::from_fn, sync::OnceLock};

use gomoku_rules::{Color, RuleSet};

use super::weights::{Profile, Weights};
use crate::board::{CROSS_CODES, Cross, Shape};

/// A cross's code, and above it a bit for [`Pattern::has_more`].
#[derive(Clone, Copy)]
pub struct Pattern(u16);

impl Pattern {
    /// By [`Cross::packed`].
    pub fn all() -> &'static [Self; 1 << 16] {
        static ALL: OnceLock<Box<[Pattern; 1 << 16]>> = OnceLock::new();
        ALL.get_or_init(|| {
            let mut all = Box::new([Self(0); 1 << 16]);
            for cross in Cross::all() {
                let has_more = cross.count(|shape| shape >= Shape::NarrowTwo) > 1;
                let bits = cross.code() + CROSS_CODES * usize::from(has_more);
                all[usize::from(cross.packed())] = Self(bits as u16);
            }
            all
        })
    }

    pub const fn code(self) -> usize {
        self.0 as usize % CROSS_CODES
    }

    /// Whether a four here has an open two or a closed three beside it, so that more may follow.
    pub const fn has_more(self) -> bool {
        self.0 as usize >= CROSS_CODES
    }
}

/// What one side's cells are worth to the side to move, whichever that is and whether or not it is
/// pressed. The four numbers share a word, so one addition keeps them all current.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worth(u64);

impl Worth {
    pub const ZERO: Self = Self(0);

    /// By [`Cross::code`], for the cells of this colour.
    pub fn of_codes(rules: RuleSet, color: Color) -> &'static [Self; CROSS_CODES] {
        static TABLES: [OnceLock<Box<[Worth; CROSS_CODES]>>; 3] = [const { OnceLock::new() }; 3];
        TABLES[Profile::of(rules, color) as usize].get_or_init(|| {
            let [moving, waiting] = [color, !color].map(|it| Weights::of(rules, it).each_ref());
            Box::new(from_fn(|code| {
                Self::new(
                    moving.map(|weights| weights.own_cells[code]),
                    waiting.map(|weights| weights.other_cells[code]),
                )
            }))
        })
    }

    fn new([a, b]: [i16; 2], [c, d]: [i16; 2]) -> Self {
        let push = |word: u64, lane: i16| (word << 16).wrapping_add(lane as u64);
        Self([d, c, b, a].into_iter().fold(0, push))
    }

    pub const fn replace(&mut self, old: Self, new: Self) {
        self.0 = self.0.wrapping_add(new.0).wrapping_sub(old.0);
    }

    /// With the cells' owner to move.
    pub const fn moving(self, pressed: bool) -> i32 {
        self.lane(pressed as u32)
    }

    /// With the other side to move.
    pub const fn waiting(self, pressed: bool) -> i32 {
        self.lane(2 + pressed as u32)
    }

    /// The bias keeps a negative lane from borrowing from the one above.
    const fn lane(self, index: u32) -> i32 {
        (self.0.wrapping_add(0x8000_8000_8000_8000) >> (16 * index) & 0xFFFF) as i32 - 0x8000
    }
}
