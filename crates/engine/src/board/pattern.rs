//! Everything the search wants to know about a [`Cross`], in one word.

use std::sync::OnceLock;

use gomoku_rules::{Color, RuleSet};

use super::threat::{CROSS_CODES, Cross};
use crate::weights::{Profile, Weights};

const LANE_BITS: u32 = 24;
const CODE_SHIFT: u32 = 2 * LANE_BITS;
const FOUL_SHIFT: u32 = 60;
const THREAT_SHIFT: u32 = 61;

/// From the low end: the cell's worth with its owner to move, its worth with the other side to
/// move, the cross's code, whether it may be a foul, and its threat. Patterns add up lane by lane,
/// so one addition keeps both evaluations current.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pattern(u64);

/// A [`Pattern`] for each [`Cross::packed`].
pub type PatternTable = [Pattern; 1 << 16];

impl Pattern {
    pub fn table(rules: RuleSet, color: Color) -> &'static PatternTable {
        static TABLES: [OnceLock<Box<PatternTable>>; 3] = [const { OnceLock::new() }; 3];
        TABLES[Profile::of(rules, color) as usize].get_or_init(|| {
            let mut table = vec![Self::default(); 1 << 16];
            for cross in Cross::all() {
                table[usize::from(cross.packed())] = Self::new(cross, rules, color);
            }
            table.try_into().expect("the table was made this long")
        })
    }

    fn new(cross: Cross, rules: RuleSet, color: Color) -> Self {
        let code = cross.code();
        let restricted = rules.restricts(color);
        let moving = i64::from(Weights::of(rules, color).own_cells[code]);
        let waiting = i64::from(Weights::of(rules, !color).other_cells[code]);
        let worth = (moving + (waiting << LANE_BITS)) as u64 % (1 << CODE_SHIFT);
        Self(
            worth
                | (code as u64) << CODE_SHIFT
                | u64::from(restricted && cross.may_be_foul()) << FOUL_SHIFT
                | (cross.threat(restricted) as u64) << THREAT_SHIFT,
        )
    }

    pub const fn code(self) -> usize {
        (self.0 >> CODE_SHIFT) as usize % CROSS_CODES
    }

    pub const fn may_be_foul(self) -> bool {
        self.0 >> FOUL_SHIFT & 1 != 0
    }

    /// The cell's [`Threat`](super::Threat), as an index.
    pub const fn threat(self) -> usize {
        (self.0 >> THREAT_SHIFT) as usize
    }
}

/// The sum of one side's patterns over the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Worth(u64);

impl Worth {
    pub const fn replace(&mut self, old: Pattern, new: Pattern) {
        self.0 = self.0.wrapping_add(new.0).wrapping_sub(old.0);
    }

    /// What the side's cells are worth to it when it is to move.
    pub const fn moving(self) -> i32 {
        lane(self.0)
    }

    /// What they are worth to the other side when that is to move.
    pub const fn waiting(self) -> i32 {
        lane(self.0.wrapping_sub(self.moving() as u64) >> LANE_BITS)
    }
}

const fn lane(word: u64) -> i32 {
    (word as i32) << (32 - LANE_BITS) >> (32 - LANE_BITS)
}
