//! The fitted numbers, as `gomoku-train` writes them: little-endian `i16`s in the order of the
//! fields below, for each [`Profile`] when it is free and when it is pressed.

use std::sync::OnceLock;

use gomoku_rules::{Color, RuleSet};

use crate::{
    board::CROSS_CODES,
    offset::{DISPLACEMENTS, offset_class},
};

/// Cases of [`holdings`](super::Tracker::holdings).
pub const HOLDINGS: usize = 1024;
/// Room for every [`offset_class`].
pub const OFFSETS: usize = 32;
/// Numbers in the file for one [`Weights`].
pub const LENGTH: usize = 4 * CROSS_CODES + HOLDINGS + 2 * OFFSETS;

pub static FILE: &[u8; 2 * 3 * 2 * LENGTH] = include_bytes!("../../weights.bin");

/// The sides that play differently enough to be fitted apart.
#[derive(Clone, Copy)]
pub enum Profile {
    /// Either colour in freestyle and standard.
    Even,
    RenjuBlack,
    RenjuWhite,
}

impl Profile {
    pub const fn of(rules: RuleSet, color: Color) -> Self {
        match (rules, color) {
            (RuleSet::Renju, Color::Black) => Self::RenjuBlack,
            (RuleSet::Renju, Color::White) => Self::RenjuWhite,
            _ => Self::Even,
        }
    }
}

/// How the side to move sees a position.
pub struct Weights {
    /// An empty cell, by what the mover would make there.
    pub own_cells: [i16; CROSS_CODES],
    /// An empty cell, by what the opponent would make there.
    pub other_cells: [i16; CROSS_CODES],
    /// The kinds of threat that the two sides hold.
    pub holdings: [i16; HOLDINGS],
    /// A move, by what it makes.
    pub attack: [i16; CROSS_CODES],
    /// A move, by what it denies the opponent.
    pub defence: [i16; CROSS_CODES],
    /// A move, by where it lies from the latest one and from the one before. The file has one
    /// number for each class of displacement.
    pub offsets: [[i16; DISPLACEMENTS]; 2],
}

impl Weights {
    /// For when the mover is free, and when it [is pressed](crate::board::Board::is_pressed).
    pub fn of(rules: RuleSet, mover: Color) -> &'static [Self; 2] {
        static PROFILES: [OnceLock<Box<[Weights; 2]>>; 3] = [const { OnceLock::new() }; 3];
        let profile = Profile::of(rules, mover) as usize;
        PROFILES[profile].get_or_init(|| {
            let rest = &mut &FILE[4 * profile * LENGTH..];
            Box::new(std::array::from_fn(|_| Self {
                own_cells: take(rest),
                other_cells: take(rest),
                holdings: take(rest),
                attack: take(rest),
                defence: take(rest),
                offsets: [take(rest), take(rest)].map(|classes: [i16; OFFSETS]| {
                    std::array::from_fn(|displacement| classes[offset_class(displacement)])
                }),
            }))
        })
    }
}

/// The next numbers of the file.
fn take<const N: usize>(rest: &mut &[u8]) -> [i16; N] {
    let numbers = rest.as_chunks().0;
    *rest = &rest[2 * N..];
    std::array::from_fn(|index| i16::from_le_bytes(numbers[index]))
}
