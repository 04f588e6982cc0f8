//! The net in floating point.

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut, zeroed_box};
use gomoku_engine::BadNet;
use gomoku_engine::fitting::net::{
    CASES, CHANNELS, CLASSES, DEEPER, HIDDEN, INPUTS, LOCAL, OFFSETS, UNITS, WEIGHT_UNIT, decode,
    encode,
};

use super::dense::Dense;

/// The channels of both sides.
pub const BOTH: usize = 2 * CHANNELS;
pub type Units = [f32; UNITS];

/// The fields are in the order of the engine's file.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Head {
    pub window: Dense<{ BOTH + 1 }, LOCAL>,
    pub hidden: Dense<{ INPUTS + 1 }, HIDDEN>,
    pub deeper: Dense<{ HIDDEN + 1 }, DEEPER>,
    /// The mover's even units and odd ones, and then the opponent's.
    pub moves: Dense<{ HIDDEN + 1 }, { 2 * UNITS }>,
    pub local_moves: Dense<{ LOCAL + 1 }, BOTH>,
    /// For the value, and for the unrest.
    pub outputs: [[f32; HIDDEN + DEEPER]; 2],
    pub offsets: [[f32; OFFSETS]; 2],
}

pub type Heads = [Head; CASES];

/// A class's units are kept with the even ones first, so that a channel is a sum of two halves.
pub struct Weights {
    pub classes: Box<[[i8; UNITS]; CLASSES]>,
    pub heads: Box<Heads>,
}

impl Weights {
    /// From the engine's file.
    pub fn read(bytes: &[u8]) -> Result<Self, BadNet> {
        let (classes, head) = decode(bytes)?;
        let mut weights = Self::zeroed();
        for (class, units) in weights.classes.iter_mut().zip(classes.chunks(UNITS)) {
            (0..UNITS).for_each(|unit| class[place(unit)] = units[unit]);
        }
        for (number, weight) in numbers_mut(&mut *weights.heads).iter_mut().zip(head) {
            *number = f32::from(weight) / f32::from(WEIGHT_UNIT);
        }
        Ok(weights)
    }

    pub fn zeroed() -> Self {
        Self {
            classes: zeroed_box(),
            heads: zeroed_box(),
        }
    }

    /// The engine's file.
    pub fn quantized(&self) -> Vec<u8> {
        let in_turn =
            |units: &[i8; UNITS]| -> [i8; UNITS] { std::array::from_fn(|unit| units[place(unit)]) };
        let classes = Vec::from_iter(self.classes.iter().flat_map(in_turn));
        let rounded = |weight: &f32| (weight * f32::from(WEIGHT_UNIT)).round() as i16;
        encode(
            &classes,
            &Vec::from_iter(numbers(&*self.heads).iter().map(rounded)),
        )
    }
}

const fn place(unit: usize) -> usize {
    unit % 2 * CHANNELS + unit / 2
}

/// A loss's slope in each weight.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Gradient {
    pub classes: [Units; CLASSES],
    pub heads: Heads,
}

pub fn numbers(whole: &impl Pod) -> &[f32] {
    cast_slice(std::slice::from_ref(whole))
}

pub fn numbers_mut(whole: &mut impl Pod) -> &mut [f32] {
    cast_slice_mut(std::slice::from_mut(whole))
}
