//! The fitted numbers, as `gomoku-train` writes them: little-endian `i16`s in the order of the
//! fields below, once for each [`Profile`].

use std::sync::OnceLock;

use gomoku_rules::{Color, RuleSet};

use crate::{
    board::CROSS_CODES,
    policy::{DISPLACEMENTS, offset_class},
};

/// Cases of [`holdings`](crate::evaluation::holdings).
pub const HOLDINGS: usize = 1024;
/// Room for every [`offset_class`].
pub const OFFSETS: usize = 32;
/// Numbers in one [`PolicyWeights`].
pub const POLICY_LENGTH: usize = 2 * CROSS_CODES + 2 * OFFSETS;
/// Numbers in one [`Weights`].
pub const PROFILE_LENGTH: usize = 2 * CROSS_CODES + HOLDINGS + 2 * POLICY_LENGTH;

pub static FILE: &[u8; 2 * 3 * PROFILE_LENGTH] = include_bytes!("../weights.bin");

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
    /// When free to move, and when answering a threat.
    pub policies: [PolicyWeights; 2],
}

/// The terms of a move's score.
pub struct PolicyWeights {
    /// By what the move makes.
    pub attack: [i16; CROSS_CODES],
    /// By what it denies the opponent.
    pub defence: [i16; CROSS_CODES],
    /// By where it lies from the latest move, and from the one before. The file has one number
    /// for each class of displacement.
    pub offsets: [[i16; DISPLACEMENTS]; 2],
}

impl Weights {
    pub fn of(rules: RuleSet, mover: Color) -> &'static Self {
        static PROFILES: [OnceLock<Box<Weights>>; 3] = [const { OnceLock::new() }; 3];
        let profile = Profile::of(rules, mover) as usize;
        PROFILES[profile].get_or_init(|| {
            let mut reader = Reader(profile * PROFILE_LENGTH);
            Box::new(Self {
                own_cells: reader.take(),
                other_cells: reader.take(),
                holdings: reader.take(),
                policies: std::array::from_fn(|_| PolicyWeights {
                    attack: reader.take(),
                    defence: reader.take(),
                    offsets: [reader.take(), reader.take()].map(|classes: [i16; OFFSETS]| {
                        std::array::from_fn(|displacement| classes[offset_class(displacement)])
                    }),
                }),
            })
        })
    }
}

/// A place in the file, counted in numbers.
struct Reader(usize);

impl Reader {
    fn take<const N: usize>(&mut self) -> [i16; N] {
        let bytes = &FILE[2 * self.0..];
        self.0 += N;
        std::array::from_fn(|index| i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]))
    }
}
