//! Everything the search wants to know about a [`Cross`], from tables.

use std::sync::OnceLock;

use gomoku_rules::{Color, RuleSet};

use super::threat::{CROSS_CODES, Cross};
use crate::weights::{Profile, Weights};

const FOUL_SHIFT: u32 = 12;
const THREAT_SHIFT: u32 = 13;

/// From the low end: a cross's code, whether it may be a foul, and its threat.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pattern(u16);

impl Pattern {
    fn new(cross: Cross, restricted: bool) -> Self {
        Self(
            cross.code() as u16
                | u16::from(restricted && cross.may_be_foul()) << FOUL_SHIFT
                | (cross.threat(restricted) as u16) << THREAT_SHIFT,
        )
    }

    pub const fn code(self) -> usize {
        self.0 as usize % CROSS_CODES
    }

    pub const fn may_be_foul(self) -> bool {
        self.0 >> FOUL_SHIFT & 1 != 0
    }

    /// The cell's [`Threat`](super::Threat), as an index.
    pub const fn threat(self) -> usize {
        (self.0 >> THREAT_SHIFT) as usize
    }
}

/// What crosses mean to one side.
pub struct PatternTable {
    patterns: [Pattern; 1 << 16],
    worths: [Worth; CROSS_CODES],
}

impl PatternTable {
    pub fn get(rules: RuleSet, color: Color) -> &'static Self {
        static TABLES: [OnceLock<Box<PatternTable>>; 3] = [const { OnceLock::new() }; 3];
        TABLES[Profile::of(rules, color) as usize].get_or_init(|| {
            let moving = Weights::of(rules, color).each_ref();
            let waiting = Weights::of(rules, !color).each_ref();
            let mut table = Box::new(Self {
                patterns: [Pattern::default(); 1 << 16],
                worths: std::array::from_fn(|code| {
                    Worth::new(
                        moving.map(|weights| weights.own_cells[code]),
                        waiting.map(|weights| weights.other_cells[code]),
                    )
                }),
            });
            for cross in Cross::all() {
                table.patterns[usize::from(cross.packed())] =
                    Pattern::new(cross, rules.restricts(color));
            }
            table
        })
    }

    /// For a [`Cross::packed`].
    pub const fn pattern(&self, cross: u16) -> Pattern {
        self.patterns[cross as usize]
    }

    pub const fn worth(&self, pattern: Pattern) -> Worth {
        self.worths[pattern.code()]
    }
}

/// What one side's cells are worth to the side to move, whichever that is and whether or not it is
/// pressed. The four numbers share a word, so one addition keeps them all current.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worth(u64);

impl Worth {
    pub const ZERO: Self = Self(0);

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
